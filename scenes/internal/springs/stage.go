package springs

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/setting"
	"dtlab/scenes/internal/timestage"
	"dtlab/sim"
)

// In the stage's units.
const (
	beamHeight             = 6.1
	coilRadius, wireRadius = 0.24, 0.034
	turns, placesPerTurn   = 11, 12
)

type stage struct {
	timestage.Stage
	omega float64
	// limit is the longest stable step of semi-implicit Euler and of Verlet.
	limit float64

	beam  gfx.Mesh
	coils [experiment.MostLoops]gfx.Mesh
	path  []gfx.Vec3
}

func newStage(run *comparison.Run) comparison.Stage {
	s := &stage{omega: omega(run.Values)}
	s.limit = 2 / s.omega
	s.Stage = timestage.Stage{
		Run: run, Drawn: drawnPosition, Stepped: position, Velocity: velocity, Low: -1.25, High: 1.25,
		Baseline: 0.3, Depth: 0.2, Headroom: 1.05, NameHeight: beamHeight + 0.2,
		Memory: 3, UsualSpeed: -1.5 * startPosition * s.omega,
		Exact:         func(time float64) (float64, float64) { return startPosition * math.Cos(s.omega*time), math.Inf(1) },
		ExactInterval: min(1.0/64, 0.4/s.omega),
	}
	s.beam.SetBox(gfx.Vec3{-1, 0, -0.2}, gfx.Vec3{1, 0.16, 0.2})
	return s
}

func (s *stage) hasLimit(loop int) bool {
	integrator := sim.Integrator(s.Run.Experiment.Loops[loop].Values.Number("integrator"))
	return integrator == sim.SemiImplicit || integrator == sim.Verlet
}

func (s *stage) Plot() comparison.Plot {
	plot := comparison.EnergyErrorPlot
	plot.Other = setting.Change{Name: "energy-plot", Text: "phase"}
	for loop := range s.Run.Experiment.Loops {
		if s.hasLimit(loop) {
			plot.StepLimit = s.limit
		}
	}
	if s.Run.Values.Get("energy-plot").Text == "phase" {
		plot.Title, plot.Unit, plot.Other.Text = "Phase portrait", "m/s against m", "error"
		plot.Quantity, plot.Against, plot.Exact = velocity, position, s.drawRing
	}
	return plot
}

// drawRing draws the exact solution's velocity against its position.
func (s *stage) drawRing(path *gfx.Path, plot gfx.Plot) {
	const sides = 96
	for i := range sides + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		path.To(plot.At(startPosition*cos, -startPosition*s.omega*sin))
	}
	path.End()
}

func (s *stage) Narration() comparison.Narration {
	limit := comparison.DurationText(s.limit)
	words := func(name string, _ float64) comparison.IncidentWords {
		return comparison.IncidentWords{
			Summary: "steps past the stability limit of " + limit,
			Stepped: "has taken a step past the stability limit of " + limit,
			Fixed:   "The " + name + " overshoots by more than it corrects.",
		}
	}
	return comparison.Narration{
		Opening:      gfx.Format("Each spring is let go %g m under its rest, and should swing just as far for ever.", -startPosition),
		ShortOpening: "Each spring should swing just as far for ever.",
		Highlight:    3,
		Incident: func(loop, frame int) comparison.Incident {
			if step := s.Run.History.Get(loop, frame, experiment.StepLength); step > s.limit && s.hasLimit(loop) {
				return comparison.Incident{Size: step, Words: words}
			}
			return comparison.Incident{}
		},
	}
}

func (s *stage) Draw(p *comparison.Picture) {
	d, reach := s.Open(p), 0.6
	metal := gfx.Surface{Color: p.Theme.Axis.Mix(p.Theme.Text, 0.35).Fade(d.Level()), Gloss: 0.8}
	for loop := range p.Shown.All {
		reach = max(reach, d.LaneX(loop)+0.6)
		if !p.History.Stopped(loop, p.Now) && metal.Color.A > 0 {
			s.windCoil(loop, d.Centres[loop].Add(gfx.Vec3{0, 0.9 * d.Radius, 0}))
			d.Space.Mesh(&s.coils[loop], mgl64.Ident4(), metal)
		}
	}
	beam := gfx.Surface{Color: p.Theme.Raised.Mix(p.Theme.Axis, 0.6).Fade(d.Level()), Gloss: 0.3}
	d.Space.Mesh(&s.beam, mgl64.Translate3D(0, beamHeight, 0).Mul4(mgl64.Scale3D(reach, 1, 1)), beam)
	d.DrawFigureInTheAir()
	d.DrawLabels()
}

// windCoil shapes a loop's coil, from the beam to the top of its ball.
func (s *stage) windCoil(loop int, hook gfx.Vec3) {
	const places = turns * placesPerTurn
	hook[1] = mgl64.Clamp(hook[1], -40, 40)
	top := gfx.Vec3{hook.X(), beamHeight, 0}
	s.path = append(s.path[:0], top)
	for i := range places + 1 {
		along := float64(i) / places
		sin, cos := math.Sincos(2 * math.Pi * turns * along)
		// The first and the last turn close in on the axis.
		radius := coilRadius * gfx.Ramp(min(along, 1-along), -0.2/turns, 0.6/turns)
		s.path = append(s.path, top.Add(hook.Sub(top).Mul(0.04+0.92*along)).Add(gfx.Vec3{radius * cos, 0, radius * sin}))
	}
	s.path = append(s.path, hook)
	s.coils[loop].SetTube(s.path, wireRadius)
}
