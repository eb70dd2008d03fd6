package solver

import "math"

// A push keeps two things from closing in faster than their gap allows. The balls weigh 1.
type push struct {
	// allowed is the speed of approach that just closes the gap. In a bounce it is negative.
	allowed float64
	// approach is the speed at which they came.
	approach float64
	// impulse is the substep's so far. It starts from force, which is what the
	// earlier ones suggest: without that a pile never comes to rest.
	impulse, force float64
}

// add changes the impulse by as much of more as keeps it from pulling, and returns that.
func (p *push) add(more float64) float64 {
	before := p.impulse
	// This is max(0, sum), without the checks for NaN that make max slow.
	sum := before + more
	p.impulse = float64((sum + math.Abs(sum)) / 2)
	return p.impulse - before
}

// A warmStart begins each push of a substep from what it did in the one before.
type warmStart struct {
	dt, perDT, earlierDT float64
	// gain turns the impulse that the earlier substep had to add into a force.
	gain float64
	// slowestHit is the least approach that bounces. Lower bounces would not show, and would keep the pile awake.
	slowestHit, restitution float64
}

func (w *World) newWarmStart(dt float64) warmStart {
	// What a very short substep adds is mostly impacts. Scaled up to a long one,
	// it would blow the pile apart.
	const shortest = 1.0 / 240
	gravity := w.config.Gravity
	return warmStart{
		dt: dt, perDT: 1 / dt, earlierDT: w.earlier.dt, gain: 1 / max(dt, w.earlier.dt, shortest),
		slowestHit: math.Sqrt(gravity*w.bin.Radius) + float64(gravity*w.earlier.dt), restitution: w.config.Restitution,
	}
}

func (s *warmStart) push(gap, approach float64, earlier *push) push {
	p := push{approach: approach}
	if gap > 0 {
		p.allowed = float64(gap * s.perDT)
	}
	switch {
	case earlier == nil || earlier.allowed < 0:
		// A bounce says nothing of the force to come.
	case earlier.impulse > 0 && earlier.approach > s.slowestHit:
		// They hit, and the gap has closed. To bounce in that same substep would be to turn back before touching.
		p.allowed, p.approach = float64(-s.restitution*earlier.approach), 0
	default:
		added := earlier.impulse - float64(earlier.force*s.earlierDT)
		p.force = earlier.force + float64(added*s.gain)
		p.impulse = float64(p.force * s.dt)
	}
	return p
}
