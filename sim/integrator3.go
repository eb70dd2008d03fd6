package sim

// A State3 is a position and a velocity in space.
type State3 struct {
	X, V [3]float64
}

// Step3 returns the state dt after s. Use it when the force along one axis
// depends on another, as in an orbit: stepped axis by axis, Verlet and RK4 fall
// to first order there. Otherwise each axis gets the very bits of [Integrator.Step].
func (i Integrator) Step3(s State3, dt float64, acceleration func(State3) [3]float64) State3 {
	if acceleration == nil {
		panic(nilAcceleration)
	}
	a := acceleration(s)
	switch i {
	case SemiImplicit:
		return s.moved(addScaled(s.V, a, dt), a, dt)
	case Explicit:
		return s.moved(s.V, a, dt)
	case Verlet:
		guess := s.moved(addScaled(s.V, a, dt/2), a, dt)
		sum := addScaled(a, acceleration(guess), 1)
		return State3{guess.X, addScaled(s.V, sum, dt/2)}
	case RK4:
		s2 := s.moved(s.V, a, dt/2)
		a2 := acceleration(s2)
		s3 := s.moved(s2.V, a2, dt/2)
		a3 := acceleration(s3)
		s4 := s.moved(s3.V, a3, dt)
		return s.moved(rk4Mean3(s.V, s2.V, s3.V, s4.V), rk4Mean3(a, a2, a3, acceleration(s4)), dt)
	}
	panic(i.unknown())
}

func (s State3) moved(velocity, acceleration [3]float64, dt float64) State3 {
	return State3{addScaled(s.X, velocity, dt), addScaled(s.V, acceleration, dt)}
}

// addScaled returns a + b·scale.
func addScaled(a, b [3]float64, scale float64) [3]float64 {
	for axis := range a {
		a[axis] += float64(b[axis] * scale)
	}
	return a
}

func rk4Mean3(k1, k2, k3, k4 [3]float64) (mean [3]float64) {
	for axis := range mean {
		mean[axis] = rk4Mean(k1[axis], k2[axis], k3[axis], k4[axis])
	}
	return mean
}
