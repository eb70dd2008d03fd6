// Package toss is the scene of a ball that is tossed up.
package toss

import (
	"math"
	"slices"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/scenes/internal/timestage"
	"dtlab/sim"
)

// 1. The declaration. A setting gets its flag, slider and validation from here.
var Scene = comparison.Design{Model: model, Stage: newStage, Thing: "ball", MostRuns: experiment.MostRunsDrawn}.Scene(scene.Scene{
	Name: "toss", Summary: "A long step takes height from a toss",
	Settings: slices.Concat(experiment.StreamSettings("35%"), experiment.LoopSettings(), []setting.Setting{
		experiment.LoopsSetting("balls"), experiment.RunsSetting(experiment.MostRunsDrawn),
		comparison.XRaySetting, comparison.FutureSetting,
		{Name: "toss-speed", Unit: "m/s", Min: 2, Max: 20, Step: 0.5, Default: "10", Main: true, Help: "how fast the ball leaves"},
	}),
})

// 2. The world: what a loop steps, and what is kept of it after each frame.
const (
	height = experiment.Own + iota
	velocity
	drawnHeight
	quantities
)

const gravity = 10

type ball struct {
	sim.State
	previous, startSpeed float64
}

func (b *ball) Step(dt float64) {
	b.previous = b.X
	b.State = sim.SemiImplicit.Step(b.State, dt, func(sim.State) float64 { return -gravity })
}

func (b *ball) Read(into experiment.Sample, blend float64) {
	into[height], into[velocity], into[drawnHeight] = b.X, b.V, sim.Lerp(b.previous, b.X, blend)
	into[experiment.Error] = 100 * ((b.V*b.V+2*gravity*b.X)/(b.startSpeed*b.startSpeed) - 1)
}

func model(v setting.Values, _ []experiment.Loop) experiment.Model {
	speed := v.Number("toss-speed")
	return experiment.Model{
		Length: 2 * speed / gravity, Quantities: quantities,
		Start:   func(*experiment.Loop) experiment.World { return &ball{State: sim.State{V: speed}, startSpeed: speed} },
		Metrics: []experiment.Metric{experiment.FinalEnergyError, experiment.LagMetric},
	}
}

// 3. The picture. Cards, plots, captions, cameras and the x-ray come with the packages.
type stage struct{ timestage.Stage }

func newStage(run *comparison.Run) comparison.Stage {
	speed := run.Values.Number("toss-speed")
	return &stage{timestage.Stage{
		Run: run, Drawn: drawnHeight, Stepped: height, Velocity: velocity,
		High: speed * speed / (2 * gravity), Memory: run.Length(), UsualSpeed: speed, ExactInterval: 0.02,
		Exact: func(t float64) (height, corner float64) { return speed*t - gravity*t*t/2, math.Inf(1) },
	}}
}

func (s *stage) Plot() comparison.Plot { return comparison.EnergyErrorPlot }

func (s *stage) Narration() comparison.Narration {
	return comparison.Narration{Opening: "Each ball is tossed up alike.", Highlight: 0.7 * s.Run.Length()}
}

func (s *stage) Draw(p *comparison.Picture) {
	drawing := s.Open(p)
	drawing.DrawFigureInTheAir()
	drawing.DrawLabels()
}
