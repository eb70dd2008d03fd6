// Package solver pours rigid balls into a bin.
//
// It uses sequential impulses with warm starting and speculative contacts, and
// pushes overlaps apart in passes of their own. The balls are alike and do not
// spin. The same steps give the same bits on every CPU, and any other steps
// give another pile, which is what the pile scene shows.
//
// Lengths are in metres and times in seconds. The floor is at Y = 0, and the
// bin is centred on X = 0 and Z = 0.
package solver

import (
	"fmt"
	"math"

	"dtlab/sim"
)

// Duration is the game time of a pour, with the settling that follows it.
const Duration = 8.0

// FewestBalls is the least count. Fewer would be too large for the bin.
const FewestBalls = 50

// A Config describes a pour.
type Config struct {
	Count       int
	Gravity     float64 // m/s², positive
	Restitution float64 // from 0 to 1
}

// A World is one bin and its balls. It is a [sim.World].
type World struct {
	config   Config
	bin      Bin
	launches []launch
	clock    sim.Clock
	// These hold the balls poured so far, in the order of their pouring.
	positions, previous, velocities []Vec

	grid grid
	// contacts are those of the current substep, and earlier those of the one before.
	contacts, earlier contactSet
	longestSubstep    float64
}

// longestMove, in radii, is how far a falling ball may go between two searches
// for contacts. Much more, and balls sink into the pile.
const longestMove = 2

// New returns an empty bin, about to be filled. It allocates all that the pour will need.
func New(config Config) *World {
	usable := config.Count >= FewestBalls && config.Gravity > 0 && config.Restitution >= 0 && config.Restitution <= 1
	if !usable {
		panic(fmt.Sprintf("solver: a pour needs %d balls or more, a positive Gravity and a Restitution from 0 to 1, not %+v", FewestBalls, config))
	}
	n, bin := config.Count, BinFor(config.Count)
	landingSpeed := math.Sqrt(nozzleSpeed*nozzleSpeed + float64(2*config.Gravity*Height))
	return &World{
		config: config, bin: bin, launches: schedule(bin.Radius, n),
		positions: make([]Vec, 0, n), previous: make([]Vec, 0, n), velocities: make([]Vec, 0, n),
		grid: newGrid(bin.Radius, n), contacts: newContactSet(n), earlier: newContactSet(n),
		longestSubstep: longestMove * bin.Radius / landingSpeed,
	}
}

// Step moves the pour on by dt, but not past [Duration]. A step too long to solve at once
// is cut into equal substeps. Their length still depends on dt, and so does the pile.
func (w *World) Step(dt float64) {
	copy(w.previous, w.positions)
	dt = min(dt, Duration-w.Time())
	if w.Done() || !(dt > 0) {
		return
	}
	substeps := math.Ceil(dt / w.longestSubstep)
	for range int(substeps) {
		w.substep(dt / substeps)
	}
}

func (w *World) substep(dt float64) {
	w.release(dt)
	for i := range w.velocities {
		w.velocities[i].Y -= float64(w.config.Gravity * dt)
	}
	w.findContacts(dt)
	w.solveVelocities()
	w.move(dt)
	w.separate()
	w.clock.Add(dt)
}

// Time returns the game time so far.
func (w *World) Time() float64 { return w.clock.Now() }

// Done reports whether the game time has reached [Duration].
func (w *World) Done() bool { return w.Time() >= Duration-sim.Slack }

// Positions returns the centres of the balls poured so far. A ball keeps its
// index. The next step overwrites the slice, and callers must not.
func (w *World) Positions() []Vec { return w.positions }

// Between returns a ball's centre on its way from before the latest step (0) to after it (1).
// Beyond 1 it extrapolates, as far as the bin allows.
func (w *World) Between(ball int, blend float64) Vec {
	return w.bin.confine(ball, w.previous[ball].times(1-blend).plus(w.positions[ball].times(blend)))
}

// MeanSpeed returns the mean speed of the balls poured so far, in m/s.
func (w *World) MeanSpeed() float64 {
	sum := 0.0
	for _, v := range w.velocities {
		sum += v.length()
	}
	return sum / float64(max(1, len(w.velocities)))
}

// DeepestOverlap returns the most by which two balls overlap, in metres.
func (w *World) DeepestOverlap() float64 {
	diameter := float64(2 * w.bin.Radius)
	closest := diameter
	for _, p := range w.grid.pairs(w.positions) {
		closest = min(closest, w.positions[p.a].Distance(w.positions[p.b]))
	}
	return diameter - closest
}
