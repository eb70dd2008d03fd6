package logreport

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"dtlab/cmd/internal/diagnosis"
)

// WriteText describes the log for a person: the answer first, and then its figures, a histogram
// and the worst hitches. Warnings are left to the caller, since they belong on standard error.
func (r *Report) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, r.log.Name)
	notes := r.writeAnswer(out)
	fmt.Fprintln(out, "\nFigures")
	for _, f := range r.figures() {
		if f.value != "" {
			fmt.Fprintf(out, "  %-17s%s\n", f.label, f.value)
		}
	}
	writeHistogram(out, r.log.Frames)
	r.writeHitches(out)
	for i, note := range notes {
		if i == 0 {
			fmt.Fprint(out, "\nNotes")
		}
		fmt.Fprintln(out)
		writeWrapped(out, "  ", note)
	}
	return out.Flush()
}

// binEdges are in ms. They widen so that hitches fit, and avoid the common
// refresh intervals, which would split a steady game over two bins.
var binEdges = []float64{0, 1, 2, 3, 5, 7.5, 9, 12, 15, 18, 24, 30, 36, 55, 90, 150, 300, 1000, 10_000}

func writeHistogram(w io.Writer, frames []float64) {
	const barWidth = 40
	bin := func(length float64) int {
		inner := binEdges[1 : len(binEdges)-1]
		i, onEdge := slices.BinarySearchFunc(inner, length, func(edge, length float64) int {
			return cmp.Compare(edge/1000, length)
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

func (r *Report) writeHitches(w io.Writer) {
	const most = 5
	frames, worst := r.log.Frames, r.log.Hitches(r.Summary)
	slices.SortStableFunc(worst, func(a, b int) int { return cmp.Compare(frames[b], frames[a]) })
	switch {
	case len(worst) == 1:
		fmt.Fprintf(w, "\nWorst hitches (1 frame of %.1f ms or more)\n", r.HitchMS())
	case len(worst) > 1:
		fmt.Fprintf(w, "\nWorst hitches (%d frames of %.1f ms or more)\n", len(worst), r.HitchMS())
	case r.log.Stall > 0:
		fmt.Fprintf(w, "\nA stall of %.4g s was left out; the longest other frame\n", r.log.Stall)
	case r.log.Sampled:
		fmt.Fprintln(w, "\nHitches may lie between the samples; the longest sample")
	default:
		fmt.Fprintf(w, "\nNo hitches of %.1f ms or more; the longest frame\n", r.HitchMS())
	}
	listed := len(worst) > 0
	if !listed {
		worst = []int{r.log.Longest()}
	}
	for _, i := range worst[:min(most, len(worst))] {
		line := fmt.Sprintf("  %8.2f ms %s", 1000*frames[i], r.log.Place(i))
		if culprit := diagnosis.Culprit(r.log, i); culprit != "" && listed {
			line += ": " + culprit
		}
		fmt.Fprintln(w, line)
	}
	// A finding of hitches has its own command.
	if slices.ContainsFunc(r.Findings, func(f diagnosis.Finding) bool { return f.Cause == diagnosis.Hitches }) {
		return
	}
	if listed && !r.TooShort && !r.log.Misread {
		fmt.Fprintln(w, "  These are long against the whole log's median. The diagnosis counts none as a hitch.")
	}
	fmt.Fprintf(w, "\nReplay the worst with\n  %s\n", r.replay)
}

// writeAnswer writes the verdict and the findings, and returns the notes that are left.
func (r *Report) writeAnswer(w io.Writer) (notes []string) {
	writeWrapped(w, "  ", r.Answer)
	if len(r.Findings) == 0 {
		return r.Notes[1:]
	}
	for i, f := range r.Findings {
		name := f.Cause.Name()
		fmt.Fprintf(w, "\n  %d. %s%s\n", i+1, strings.ToUpper(name[:1]), name[1:])
		for part := range strings.SplitSeq(strings.Replace(f.Text, " Cure", "\nCure", 1), "\n") {
			writeWrapped(w, "     ", part)
		}
		fmt.Fprintf(w, "     See it with\n       %s\n", f.Command)
	}
	return r.Notes
}

// writeWrapped keeps a number on the same line as the word after it, which is mostly its unit.
func writeWrapped(w io.Writer, indent, text string) {
	const width = 80
	line := indent
	for _, word := range unbreakable.FindAllString(text, -1) {
		if line != indent && len(line)+len(word) > width {
			fmt.Fprintln(w, strings.TrimRight(line, " "))
			line = indent
		}
		line += word + " "
	}
	fmt.Fprintln(w, strings.TrimRight(line, " "))
}

var unbreakable = regexp.MustCompile(`[\d.]*\d \S+|\S+`)
