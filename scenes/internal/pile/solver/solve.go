package solver

import "math"

const (
	velocityPasses, positionPasses = 6, 3
	// friction is low, so that the pile levels out.
	friction = 0.03
	// slop, in radii, is the overlap that is left alone, so that resting balls stay in touch.
	slop = 0.02
)

// solveVelocities changes the velocities so that no contact closes by more than its gap.
func (w *World) solveVelocities() {
	v, balls, walls := w.velocities, w.contacts.balls, w.contacts.walls
	for i := range balls {
		c := &balls[i]
		exchange(&v[c.a], &v[c.b], c.normal.times(c.impulse))
	}
	for i := range walls {
		c := &walls[i]
		v[c.ball] = v[c.ball].plus(c.normal.times(c.impulse))
	}
	for range velocityPasses {
		w.solveWalls()
		w.solveBalls()
	}
	w.applyFriction()
	w.solveWalls()
}

// exchange adds a change to b, and takes it from a.
func exchange(a, b *Vec, change Vec) {
	*a, *b = a.minus(change), b.plus(change)
}

func (w *World) solveBalls() {
	v, contacts := w.velocities, w.contacts.balls
	for i := range contacts {
		c := &contacts[i]
		a, b := &v[c.a], &v[c.b]
		excess := a.minus(*b).dot(c.normal) - c.allowed
		exchange(a, b, c.normal.times(c.add(float64(excess/2))))
	}
}

func (w *World) solveWalls() {
	v, contacts := w.velocities, w.contacts.walls
	for i := range contacts {
		c := &contacts[i]
		ball := &v[c.ball]
		excess := -ball.dot(c.normal) - c.allowed
		*ball = ball.plus(c.normal.times(c.add(excess)))
	}
}

// applyFriction slows the sliding of balls on each other. The bin is smooth.
func (w *World) applyFriction() {
	v, contacts := w.velocities, w.contacts.balls
	for i := range contacts {
		c := &contacts[i]
		if c.impulse == 0 {
			continue
		}
		relative := v[c.a].minus(v[c.b])
		sliding := relative.minus(c.normal.times(relative.dot(c.normal)))
		share := 0.5 // which stops it
		if most, speedSquared := friction*c.impulse, sliding.dot(sliding); speedSquared > 4*most*most {
			share = most / math.Sqrt(speedSquared)
		}
		exchange(&v[c.a], &v[c.b], sliding.times(share))
	}
}

func (w *World) move(dt float64) {
	underLid := Height - w.bin.Radius
	for i, before := range w.positions {
		p, v := &w.positions[i], &w.velocities[i]
		*p = before.plus(v.times(dt))
		// The lid is no wall, since new balls must come down through it.
		if p.Y > underLid && v.Y > 0 {
			p.Y, v.Y = max(before.Y, underLid), float64(-v.Y*w.config.Restitution)
		}
	}
}

// separate moves overlapping balls apart and into the bin. It leaves their
// velocities alone, so that it makes nothing jump.
func (w *World) separate() {
	p, contacts := w.positions, w.contacts.balls
	closest := float64((2 - slop) * w.bin.Radius)
	for range positionPasses {
		for i := range contacts {
			a, b := &p[contacts[i].a], &p[contacts[i].b]
			apart := b.minus(*a)
			if apart.dot(apart) < closest*closest {
				normal, distance := apart.direction()
				exchange(a, b, normal.times((closest-distance)/2))
			}
		}
		for i := range p {
			p[i] = w.bin.confine(i, p[i])
		}
	}
}
