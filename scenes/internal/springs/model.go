package springs

import (
	"math"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// What is kept of a spring. Its experiment.Error is the energy error, in percent.
const (
	position = experiment.Own + iota // from where it would rest
	velocity
	drawnPosition
	quantities
)

const (
	startPosition = -0.5 // m
	length        = 12   // s
)

// omega returns the angular frequency.
func omega(v setting.Values) float64 { return 2 * math.Pi * v.Number("frequency") }

func model(v setting.Values, _ []experiment.Loop) experiment.Model {
	return experiment.Model{
		Length: length,
		Start: func(loop *experiment.Loop) experiment.World {
			return &spring{
				integrator: sim.Integrator(loop.Values.Number("integrator")), stiffness: omega(v) * omega(v),
				state: sim.State{X: startPosition}, previous: startPosition,
			}
		},
		Quantities: quantities,
		BlownUp:    experiment.EnergyBlownUp,
		Metrics: []experiment.Metric{
			experiment.PeakEnergyError, experiment.FinalEnergyError, experiment.LagMetric, experiment.Whether("blew_up", experiment.EnergyBlownUp),
		},
		Columns: []experiment.Column{
			{Name: "x", Quantity: position}, {Name: "v", Quantity: velocity}, {Name: "drawn_x", Quantity: drawnPosition},
			{Name: "energy_error", Quantity: experiment.Error},
		},
	}
}

// A spring holds a mass of 1.
type spring struct {
	integrator sim.Integrator
	stiffness  float64
	state      sim.State
	previous   float64
}

func (s *spring) Step(dt float64) {
	s.previous = s.state.X
	// Enough steps in one frame would take it past the largest number, before the frame's end stops the loop.
	if math.Abs(s.state.X) < 1e9 {
		s.state = s.integrator.Step(s.state, dt, func(at sim.State) float64 { return -s.stiffness * at.X })
	}
}

func (s *spring) Read(into experiment.Sample, blend float64) {
	into[position], into[velocity], into[drawnPosition] = s.state.X, s.state.V, sim.Lerp(s.previous, s.state.X, blend)
	start := s.energy(sim.State{X: startPosition})
	into[experiment.Error] = 100 * (s.energy(s.state) - start) / start
}

func (s *spring) energy(at sim.State) float64 {
	return float64((float64(at.V*at.V) + float64(s.stiffness*at.X*at.X)) / 2)
}
