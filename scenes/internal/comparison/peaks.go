package comparison

import (
	"math"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
)

// takeStock gives each loop's worst error so far or, of many loops, the worst's and the best's. Times must not go back.
func (n *narrator) takeStock(time float64) Caption {
	for run, h := range n.run.Histories {
		for ; n.peaksReach[run] <= h.ShownAt(time); n.peaksReach[run]++ {
			for loop := range n.shown.All {
				n.peaks[run][loop] = max(n.peaks[run][loop], math.Abs(h.Get(loop, n.peaksReach[run], experiment.Error)))
			}
		}
	}
	// Any loop that has blown up is worse than all that have not.
	badness := func(loop int) float64 {
		peaks, blownUp := n.peaksOf(loop, time)
		return min(peaks.High, 1e9) + 1e9*float64(blownUp)
	}
	worst, _ := most(n.shown, badness)
	best, _ := most(n.shown, func(loop int) float64 { return 1 / badness(loop) })
	ends := LoopSet(1<<worst | 1<<best)
	listed := n.shown
	if listed.Count() > 3 {
		listed = ends
	}

	var figures, short []string
	for loop := range listed.All {
		figure, highest := n.tellPeak(loop, time)
		label := n.run.Experiment.Loops[loop].Label
		figures = append(figures, label+" "+figure)
		if ends.Has(loop) {
			short = append(short, label+" "+highest)
		}
	}
	opening := gfx.Format("Worst energy error by %g\u00a0s", time)
	c := Caption{Time: time, Text: opening, Short: opening + ": " + strings.Join(short, "; ") + ".", weight: stockWeight}
	if runs := n.run.Plan.Runs; runs > 1 {
		c.Text += gfx.Format(", in each of %d runs", runs)
	}
	c.Text += ": " + strings.Join(figures, "; ") + "."
	return c
}

// peaksOf returns the range of a loop's worst errors over the runs, and in how many it has blown up.
func (n *narrator) peaksOf(loop int, time float64) (peaks Range, blownUp int) {
	peaks.Low = math.Inf(1)
	for run, h := range n.run.Histories {
		peaks = peaks.With(Range{n.peaks[run][loop], n.peaks[run][loop]})
		if h.Stopped(loop, h.ShownAt(time)) {
			blownUp++
		}
	}
	return peaks, blownUp
}

// tellPeak words a loop's worst error in each run, and in the worst of them.
func (n *narrator) tellPeak(loop int, time float64) (each, highest string) {
	peaks, blownUp := n.peaksOf(loop, time)
	low, high, runs := unsigned(peaks.Low), unsigned(peaks.High), n.run.Plan.Runs
	switch {
	case blownUp == runs:
		return "has blown up", "has blown up"
	case blownUp > 0:
		return gfx.Format("has blown up in %d", blownUp), "has blown up"
	case runs > 1 && n.run.Experiment.Loops[loop].Timing.Accumulates() && n.run.Range(loop, experiment.Lag).High == 0:
		// Its runs differ only in where their frames sample its one path.
		return "up to " + high + ", on the same path every time", high
	case low != high:
		return low + " to " + high, high
	}
	return high, high
}
