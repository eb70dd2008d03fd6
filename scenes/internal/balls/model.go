package balls

import (
	"maps"
	"math"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// What is kept of a ball. Its experiment.Error is the energy error, in percent.
const (
	height = experiment.Own + iota
	velocity
	drawnHeight
	bounces
	energy // in percent of what it started with
	sunk   // how far under the floor the latest step ended
	quantities
)

func dropOf(v setting.Values) sim.Drop {
	return sim.Drop{Height: v.Number("height"), Gravity: v.Number("gravity"), Restitution: v.Number("restitution")}
}

func model(v setting.Values, _ []experiment.Loop) experiment.Model {
	drop := dropOf(v)
	exactHeight := func(time float64) float64 {
		y, _ := drop.At(time)
		return y
	}
	heightError := func(s experiment.Sample, time float64) float64 { return math.Abs(s[drawnHeight] - exactHeight(time)) }
	return experiment.Model{
		Length:      min(drop.RestTime()+1, 20),
		Start:       func(loop *experiment.Loop) experiment.World { return &world{newBall(loop.Values)} },
		StartScript: startScript,
		Quantities:  quantities,
		Metrics: []experiment.Metric{
			experiment.PeakEnergyError, experiment.LagMetric,
			{Name: "max_height_error", Unit: "m", Peak: true, Of: heightError}, experiment.FinalEnergyError,
		},
		Exact: []experiment.ExactColumn{{Name: "exact_y", At: exactHeight}},
		Columns: []experiment.Column{
			{Name: "y", Quantity: height}, {Name: "v", Quantity: velocity}, {Name: "drawn_y", Quantity: drawnHeight},
			{Name: "bounces", Quantity: bounces}, {Name: "energy_error", Quantity: experiment.Error},
		},
	}
}

func newBall(v setting.Values) sim.Ball {
	return sim.NewBall(dropOf(v), sim.Integrator(v.Number("integrator")), sim.Contact(v.Number("contact")))
}

func read(into experiment.Sample, ball *sim.Ball, drawn float64) {
	into[height], into[velocity], into[drawnHeight] = ball.Y, ball.V, drawn
	into[energy], into[experiment.Error] = ball.Energy(), ball.EnergyError()
	into[bounces], into[sunk] = float64(ball.Bounces), ball.Sunk
}

type world struct{ sim.Ball }

func (w *world) Read(into experiment.Sample, blend float64) { read(into, &w.Ball, w.DrawnY(blend)) }

type scriptedWorld struct{ ball *script.Ball }

func startScript(loop *experiment.Loop, afterStep func(float64)) (experiment.ScriptedWorld, error) {
	constants := scene.Constants(loop.Values, "gravity restitution height")
	maps.Copy(constants, loop.Constants())
	ball, err := loop.Script.NewBall(newBall(loop.Values), constants)
	if err != nil {
		return nil, err
	}
	ball.AfterStep = afterStep
	return &scriptedWorld{ball: ball}, nil
}

func (w *scriptedWorld) Frame(dt float64) (float64, error) {
	err := w.ball.Frame(dt)
	return w.ball.Lag(), err
}

func (w *scriptedWorld) Read(into experiment.Sample) { read(into, &w.ball.Body, w.ball.DrawnY()) }
