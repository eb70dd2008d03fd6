package solver

// margin, in radii, is the gap within which a ball is a contact even if it is
// not closing in: a push from another could close it within the substep.
const margin = 0.1

// A contact is between two balls.
type contact struct {
	pair
	normal Vec // from a to b
	push
}

// A wallContact is with the floor, a side or a peg.
type wallContact struct {
	ball, wall int32
	normal     Vec // towards the ball
	push
}

// wallNormals point into the bin. The pegs are numbered on from these.
var wallNormals = [...]Vec{{Y: 1}, {X: 1}, {X: -1}, {Z: 1}, {Z: -1}}

// A contactSet is all the contacts of one substep.
type contactSet struct {
	dt    float64
	balls []contact
	walls []wallContact
	// Where each ball's contacts are: those in which it is a, and those with walls.
	ballSpans, wallSpans []span
}

type span struct{ start, end int32 }

// extend adds the next index to a span.
func (s *span) extend(index int) {
	if s.end == 0 {
		s.start = int32(index)
	}
	s.end = int32(index + 1)
}

func newContactSet(count int) contactSet {
	return contactSet{
		balls: make([]contact, 0, pairsPerBall*count), walls: make([]wallContact, 0, len(wallNormals)*count),
		ballSpans: make([]span, count), wallSpans: make([]span, count),
	}
}

func (s *contactSet) reset(dt float64) {
	s.dt, s.balls, s.walls = dt, s.balls[:0], s.walls[:0]
	clear(s.ballSpans)
	clear(s.wallSpans)
}

// between returns the push between two balls, or nil.
func (s *contactSet) between(p pair) *push {
	for i := s.ballSpans[p.a].start; i < s.ballSpans[p.a].end; i++ {
		if s.balls[i].b == p.b {
			return &s.balls[i].push
		}
	}
	for i := s.ballSpans[p.b].start; i < s.ballSpans[p.b].end; i++ {
		if s.balls[i].b == p.a {
			return &s.balls[i].push
		}
	}
	return nil
}

// against returns the push between a ball and a wall, or nil.
func (s *contactSet) against(ball, wall int32) *push {
	for i := s.wallSpans[ball].start; i < s.wallSpans[ball].end; i++ {
		if s.walls[i].wall == wall {
			return &s.walls[i].push
		}
	}
	return nil
}

// findContacts lists what touches, or could within dt.
func (w *World) findContacts(dt float64) {
	w.contacts, w.earlier = w.earlier, w.contacts
	w.contacts.reset(dt)
	start := w.newWarmStart(dt)
	w.findBallContacts(&start)
	w.findWallContacts(&start)
}

// mayTouch reports whether a gap could close within the substep.
func (w *World) mayTouch(gap, approach float64) bool {
	spare := gap - float64(margin*w.bin.Radius)
	return spare < 0 || spare < approach*w.contacts.dt
}

func (w *World) findBallContacts(start *warmStart) {
	set, diameter := &w.contacts, float64(2*w.bin.Radius)
	for _, p := range w.grid.pairs(w.positions) {
		normal, distance := w.positions[p.b].minus(w.positions[p.a]).direction()
		gap, approach := distance-diameter, w.velocities[p.a].minus(w.velocities[p.b]).dot(normal)
		if w.mayTouch(gap, approach) {
			set.ballSpans[p.a].extend(len(set.balls))
			set.balls = append(set.balls, contact{p, normal, start.push(gap, approach, w.earlier.between(p))})
		}
	}
}

func (w *World) findWallContacts(start *warmStart) {
	set, radius, pegs := &w.contacts, w.bin.Radius, w.bin.Pegs
	add := func(ball, wall int32, normal Vec, gap, approach float64) {
		set.wallSpans[ball].extend(len(set.walls))
		set.walls = append(set.walls, wallContact{ball, wall, normal, start.push(gap, approach, w.earlier.against(ball, wall))})
	}
	underPegs := pegs[len(pegs)-1].Y - PegRadius - float64((1+longestMove)*radius)
	for ball, p := range w.positions {
		v := w.velocities[ball]
		reachX, reachZ := w.bin.reach(ball)
		gaps := [len(wallNormals)]float64{p.Y - radius, reachX + p.X, reachX - p.X, reachZ + p.Z, reachZ - p.Z}
		approaches := [len(wallNormals)]float64{-v.Y, -v.X, v.X, -v.Z, v.Z}
		for wall, gap := range gaps {
			if w.mayTouch(gap, approaches[wall]) {
				add(int32(ball), int32(wall), wallNormals[wall], gap, approaches[wall])
			}
		}
		if p.Y < underPegs {
			continue
		}
		for i, peg := range pegs {
			normal, distance := Vec{X: p.X - peg.X, Y: p.Y - peg.Y}.direction()
			gap, approach := distance-PegRadius-radius, -v.dot(normal)
			if w.mayTouch(gap, approach) {
				add(int32(ball), int32(len(wallNormals)+i), normal, gap, approach)
			}
		}
	}
}
