package refresh

import "math"

// A grid is a guess at the times when the screen refreshes. Each picture improves it, or counts against it.
type grid struct {
	// The latest pictures took this many seconds, and this many refreshes.
	seconds, refreshes float64
	pictures           int
	// late is how far the latest picture was behind its refresh, and misfit the mean size of that. Both are in refreshes.
	late, misfit float64
	trusted      bool
}

const (
	// The rate is measured over about longMemory pictures, and the phase and the misfit over shortMemory.
	longMemory, shortMemory = 512, 16
	// A guess is trusted once it has fitted this many pictures.
	trialPictures = 24
	// Times that fit no grid have a misfit of 0.25 or more. Those rounded to 1 ms at 240 Hz have 0.06.
	goodFit, badFit = 0.1, 0.2
	// shortestRefresh keeps a browser's ticks of 1 ms from being taken for the screen's.
	shortestRefresh = 0.002
)

func hintedGrid(rate float64) grid {
	const weight = 8 // in pictures
	return grid{seconds: weight / rate, refreshes: weight, trusted: true}
}

// snap takes the time since the picture before. It returns that as whole refreshes or, if the grid is in doubt, as it is.
func (g *grid) snap(dt float64) float64 {
	refreshes := g.count(dt)
	switch {
	case g.misfit > badFit:
		*g = grid{seconds: max(dt, shortestRefresh), refreshes: 1, misfit: (goodFit + badFit) / 2}
	case g.misfit < goodFit && g.pictures >= trialPictures:
		g.trusted = true
	}
	if !g.trusted {
		return dt
	}
	return refreshes / g.rate()
}

// count adds a picture, and returns how many refreshes it took.
func (g *grid) count(dt float64) float64 {
	// A program can wake most of a refresh late and still be in time, so one refresh gets the benefit of the doubt.
	const latestWaking = 0.75
	passed := g.late + dt*g.refreshes/g.seconds
	refreshes := max(0, math.Round(passed))
	if math.Abs(passed-1) < latestWaking {
		refreshes = 1
	}
	g.late = passed - refreshes
	g.misfit += (math.Abs(g.late) - g.misfit) / shortMemory
	g.late -= g.late / shortMemory
	g.seconds += dt - g.seconds/longMemory
	g.refreshes += refreshes - g.refreshes/longMemory
	g.pictures++
	return refreshes
}

// rate returns the screen's likeliest rate, in Hz.
func (g *grid) rate() float64 {
	const (
		countError = 0.75  // in refreshes
		tolerance  = 0.002 // takes 59.94 Hz for 60
	)
	measured := g.refreshes / g.seconds
	return roundest(measured, measured*max(tolerance, countError/g.refreshes))
}
