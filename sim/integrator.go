package sim

import "fmt"

// A State is a position and a velocity along one axis.
type State struct {
	X, V float64
}

// An Integrator is a rule for moving a [State] or a [State3] on by one step.
type Integrator int

// The integrators. Under a constant acceleration Verlet and RK4 are exact.
const (
	// SemiImplicit is Euler's method with the new velocity moving the position.
	SemiImplicit Integrator = iota
	// Explicit is Euler's method with the old velocity moving the position.
	Explicit
	// Verlet is velocity Verlet.
	Verlet
	// RK4 is the classic fourth-order Runge-Kutta method.
	RK4
)

// Step returns the state dt after s.
func (i Integrator) Step(s State, dt float64, acceleration func(State) float64) State {
	if acceleration == nil {
		panic(nilAcceleration)
	}
	a := acceleration(s)
	switch i {
	case SemiImplicit:
		return s.moved(s.V+float64(a*dt), a, dt)
	case Explicit:
		return s.moved(s.V, a, dt)
	case Verlet:
		guess := s.moved(s.V+float64(a*dt/2), a, dt)
		return State{guess.X, s.V + float64((a+acceleration(guess))/2*dt)}
	case RK4:
		s2 := s.moved(s.V, a, dt/2)
		a2 := acceleration(s2)
		s3 := s.moved(s2.V, a2, dt/2)
		a3 := acceleration(s3)
		s4 := s.moved(s3.V, a3, dt)
		return s.moved(rk4Mean(s.V, s2.V, s3.V, s4.V), rk4Mean(a, a2, a3, acceleration(s4)), dt)
	}
	panic(i.unknown())
}

const nilAcceleration = "sim: an Integrator was given a nil acceleration function"

func (i Integrator) unknown() string {
	return fmt.Sprintf("sim: unknown Integrator %d: use SemiImplicit, Explicit, Verlet or RK4", int(i))
}

// reach is the c in x + v·dt + c·a·dt², which is where a step ends under a
// constant acceleration.
func (i Integrator) reach() float64 {
	return [...]float64{SemiImplicit: 1, Explicit: 0, Verlet: 0.5, RK4: 0.5}[i]
}

func (s State) moved(velocity, acceleration, dt float64) State {
	return State{s.X + float64(velocity*dt), s.V + float64(acceleration*dt)}
}

func rk4Mean(k1, k2, k3, k4 float64) float64 {
	return (k1 + float64(2*(k2+k3)) + k4) / 6
}
