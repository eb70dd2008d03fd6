package solver

import (
	"math"
	"math/rand/v2"
)

// PourTime is the game time over which the balls leave the nozzle, at an even rate.
const PourTime = 4.5

const (
	nozzleSpeed = 4.0 // m/s
	// nozzlePitch, in radii, is the distance between balls that leave the nozzle.
	nozzlePitch = 2.3
	nozzleRows  = 2
	// scatter, in m/s, is the most that a ball leaves with to any side.
	scatter = 0.7
)

// A launch is when and how a ball leaves the nozzle.
type launch struct {
	time               float64
	position, velocity Vec
}

// nozzleColumns is the fewest for which a ball has left its slot when the next needs it.
func nozzleColumns(radius float64, count int) int {
	perSlot := PourTime * nozzleSpeed / (nozzlePitch * radius)
	return int(math.Ceil(float64(count) / perSlot / nozzleRows))
}

// schedule returns the launches, which are the same for every pour of that many balls.
func schedule(radius float64, count int) []launch {
	// PCG's numbers are fixed for good, which is not promised of rand's methods.
	random := rand.NewPCG(1, 2)
	within := func(most float64) float64 { return float64(float64(int64(random.Uint64())>>11) / (1 << 52) * most) }

	columns, pitch := nozzleColumns(radius, count), nozzlePitch*radius
	slots := make([]Vec, columns*nozzleRows)
	for i := range slots {
		other := random.Uint64() % uint64(i+1) // a shuffle, or the balls would fall in stripes
		slots[i] = slots[other]
		slots[other] = Vec{centred(i/nozzleRows, columns, pitch), Height + radius, centred(i%nozzleRows, nozzleRows, pitch)}
	}

	launches := make([]launch, count)
	for i := range launches {
		offset := Vec{X: within(radius / 8), Z: within(radius / 8)}
		launches[i] = launch{
			time:     PourTime * float64(i) / float64(count),
			position: slots[i%len(slots)].plus(offset),
			velocity: Vec{within(scatter), -nozzleSpeed, within(scatter)},
		}
	}
	return launches
}

// release adds the balls that are due within dt, each as far back in the nozzle
// as it has time to wait. So the pour depends on game time alone.
func (w *World) release(dt float64) {
	for _, l := range w.launches[len(w.positions):] {
		wait := l.time - w.Time()
		if wait >= dt {
			break
		}
		position := l.position.plus(Vec{Y: float64(nozzleSpeed * wait)})
		w.positions, w.previous = append(w.positions, position), append(w.previous, position)
		w.velocities = append(w.velocities, l.velocity)
	}
}
