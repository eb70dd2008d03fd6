package orbits

import (
	"math"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// What is kept of a planet, in the plane of its orbit. Its experiment.Error is the energy error, in percent.
const (
	x = experiment.Own + iota
	y
	vx
	vy
	drawnX
	drawnY
	quantities
)

const (
	semiMajorAxis = 3.0 // m
	length        = 12  // s
	// escapeError is the energy error, in percent, at which the energy is 0.
	escapeError = 100
)

// An ellipse is the exact orbit. It starts at its far end, on the x axis.
type ellipse struct{ period, eccentricity float64 }

func ellipseOf(v setting.Values) ellipse {
	return ellipse{v.Number("period"), v.Number("eccentricity")}
}

// mu is the strength of the star's pull.
func (e ellipse) mu() float64 {
	return 4 * math.Pi * math.Pi * semiMajorAxis * semiMajorAxis * semiMajorAxis / (e.period * e.period)
}

func (e ellipse) start() sim.State3 {
	farthest := semiMajorAxis * (1 + e.eccentricity)
	return sim.State3{X: [3]float64{farthest}, V: [3]float64{0, math.Sqrt(e.mu() * (1 - e.eccentricity) / farthest)}}
}

// at returns the place at an eccentric anomaly, counted from the start.
func (e ellipse) at(anomaly float64) (x, y float64) {
	sin, cos := math.Sincos(anomaly)
	return semiMajorAxis * (cos + e.eccentricity), semiMajorAxis * math.Sqrt(1-e.eccentricity*e.eccentricity) * sin
}

// anomaly solves Kepler's equation for a time. Newton's method always converges from the far end, where the planet is slowest.
func (e ellipse) anomaly(time float64) float64 {
	lap := math.Mod(time/e.period, 1)
	mean, anomaly := 2*math.Pi*lap, 2*math.Pi*math.Round(lap)
	for range 20 {
		sin, cos := math.Sincos(anomaly)
		anomaly -= (anomaly + e.eccentricity*sin - mean) / (1 + e.eccentricity*cos)
	}
	return anomaly
}

func model(v setting.Values, _ []experiment.Loop) experiment.Model {
	orbit := ellipseOf(v)
	return experiment.Model{
		Length: length,
		Start: func(loop *experiment.Loop) experiment.World {
			p := &planet{integrator: sim.Integrator(loop.Values.Number("integrator")), mu: orbit.mu(), state: orbit.start()}
			p.previous, p.startEnergy = p.state.X, p.energy()
			return p
		},
		Quantities: quantities,
		BlownUp:    experiment.EnergyBlownUp,
		Metrics: []experiment.Metric{
			experiment.PeakEnergyError, experiment.FinalEnergyError, experiment.LagMetric, experiment.Whether("blew_up", experiment.EnergyBlownUp),
			experiment.Whether("escaped", func(s experiment.Sample) bool { return s[experiment.Error] >= escapeError }),
		},
		Columns: []experiment.Column{
			{Name: "x", Quantity: x}, {Name: "y", Quantity: y}, {Name: "vx", Quantity: vx}, {Name: "vy", Quantity: vy},
			{Name: "drawn_x", Quantity: drawnX}, {Name: "drawn_y", Quantity: drawnY}, {Name: "energy_error", Quantity: experiment.Error},
		},
	}
}

type planet struct {
	integrator      sim.Integrator
	mu, startEnergy float64
	state           sim.State3
	previous        [3]float64
}

func (p *planet) Step(dt float64) {
	p.previous = p.state.X
	p.state = p.integrator.Step3(p.state, dt, func(at sim.State3) [3]float64 {
		r := size(at.X)
		pull := -p.mu / (r * r * r)
		return [3]float64{pull * at.X[0], pull * at.X[1]}
	})
}

func (p *planet) Read(into experiment.Sample, blend float64) {
	place, velocity := p.state.X, p.state.V
	into[x], into[y], into[vx], into[vy] = place[0], place[1], velocity[0], velocity[1]
	into[drawnX], into[drawnY] = sim.Lerp(p.previous[0], place[0], blend), sim.Lerp(p.previous[1], place[1], blend)
	into[experiment.Error] = 100 * (p.energy() - p.startEnergy) / -p.startEnergy
}

func (p *planet) energy() float64 { return float64(squared(p.state.V)/2) - p.mu/size(p.state.X) }

func squared(v [3]float64) float64 { return float64(v[0]*v[0]) + float64(v[1]*v[1]) }

// size is not math.Hypot, whose last digit differs by CPU.
func size(v [3]float64) float64 { return math.Sqrt(squared(v)) }
