package trace

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"dtlab/sim"
)

// WriteReport describes the log for a person: its figures, a histogram, the
// worst hitches, and then replayCommand. Warnings are left to the caller, since
// they belong on standard error.
func (l *Log) WriteReport(w io.Writer, replayCommand string) error {
	out := bufio.NewWriter(w)
	s := l.Summary()
	writeFigures(out, l.Name, s)
	writeHistogram(out, l.Frames)
	writeHitches(out, l.Frames, s.MedianMS)
	fmt.Fprintf(out, "\nReplay the worst with\n  %s\n", printable(replayCommand))
	return out.Flush()
}

func writeFigures(w io.Writer, name string, s Summary) {
	fmt.Fprintln(w, name)
	for _, figure := range [][2]string{
		{"Format", s.Format},
		{"Process", s.Process},
		{"Column", s.Column},
		{"Unit", s.Unit},
		{"Frames", fmt.Sprintf("%d in %.3f s (%.1f fps)", s.Frames, s.Seconds, float64(s.Frames)/s.Seconds)},
		{"Median", fmt.Sprintf("%.2f ms", s.MedianMS)},
		{"99th percentile", fmt.Sprintf("%.2f ms", s.P99MS)},
		{"Longest", fmt.Sprintf("%.2f ms", s.MaxMS)},
		{"1% low", fmt.Sprintf("%.1f fps", s.Low1PercentFPS)},
		{"Skipped", describeSkipped(s.Skipped)},
	} {
		if label, value := figure[0], figure[1]; value != "" {
			fmt.Fprintf(w, "  %-17s%s\n", label, value)
		}
	}
}

// binEdges are in ms. They widen so that hitches fit, and avoid the common
// refresh intervals, which would split a steady game over two bins.
var binEdges = []float64{0, 1, 2, 3, 5, 7.5, 9, 12, 15, 18, 24, 30, 36, 55, 90, 150, 300, 1000, 1000 * longestFrame}

func writeHistogram(w io.Writer, frames []float64) {
	const barWidth = 40
	bin := func(length float64) int {
		inner := binEdges[1 : len(binEdges)-1]
		i, onEdge := slices.BinarySearchFunc(inner, length, func(edge, length float64) int {
			return cmp.Compare(milliseconds.toSeconds(edge), length)
		})
		if onEdge {
			i++
		}
		return i
	}
	counts := make([]int, len(binEdges)-1)
	for _, length := range frames {
		counts[bin(length)]++
	}

	fmt.Fprintf(w, "\n%-18s%8s\n", "Frame time, ms", "Frames")
	for i, last := bin(slices.Min(frames)), bin(slices.Max(frames)); i <= last; i++ {
		bar := strings.Repeat("█", counts[i]*barWidth/slices.Max(counts))
		if bar == "" && counts[i] > 0 {
			bar = "▏" // the rare frames are the ones that matter
		}
		line := fmt.Sprintf("  %4g to %-8g%8d  %s", binEdges[i], binEdges[i+1], counts[i], bar)
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
}

func writeHitches(w io.Writer, frames []float64, medianMS float64) {
	const most = 5
	thresholdMS := tidy(1000 * sim.HitchThreshold(medianMS/1000))
	var worst []int // longest first, and earliest among equals
	hitches := 0
	for i, length := range frames {
		if length+sim.Slack < milliseconds.toSeconds(thresholdMS) {
			continue
		}
		hitches++
		worst = append(worst, i)
		slices.SortStableFunc(worst, func(a, b int) int { return cmp.Compare(frames[b], frames[a]) })
		worst = worst[:min(most, len(worst))]
	}

	if hitches == 0 {
		fmt.Fprintf(w, "\nNo hitches of %.1f ms or more; the longest frame\n", thresholdMS)
		worst = []int{slices.Index(frames, slices.Max(frames))}
	} else {
		fmt.Fprintf(w, "\nWorst hitches (%s of %.1f ms or more)\n", counted(hitches, "frame"), thresholdMS)
	}
	for _, i := range worst {
		fmt.Fprintf(w, "  %8.2f ms at %.3f s (frame %d)\n", 1000*frames[i], sum(frames[:i]), i+1)
	}
}
