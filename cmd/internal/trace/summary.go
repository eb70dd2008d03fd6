package trace

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"dtlab/sim"
)

// Skipped counts rows, by the reason for which they are not frames.
type Skipped map[string]int

func (s Skipped) String() string {
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(s)) {
		parts = append(parts, fmt.Sprint(s[reason], " ", strings.ReplaceAll(reason, "_", " ")))
	}
	return strings.Join(parts, ", ")
}

// A Summary is the figures of a Log, as `dtlab trace --format json` gives them.
type Summary struct {
	Format   string  `json:"format"`
	Process  string  `json:"process"`
	Column   string  `json:"column"`
	Unit     string  `json:"unit"`
	Frames   int     `json:"frames"`
	Seconds  float64 `json:"seconds"`
	MedianMS float64 `json:"median_ms"`
	// P99MS is the shortest frame that at least 99% of frames do not exceed.
	P99MS float64 `json:"p99_ms"`
	MaxMS float64 `json:"max_ms"`
	// Low1PercentFPS is the rate over the slowest 1% of frames, rounded up to
	// a whole frame.
	Low1PercentFPS float64 `json:"low_1_percent_fps"`
	// Low01PercentFPS is the same for the slowest 0.1%.
	Low01PercentFPS float64  `json:"low_0_1_percent_fps"`
	Skipped         Skipped  `json:"skipped"`
	Warnings        []string `json:"warnings"`
}

// Summary works out the log's figures.
func (l *Log) Summary() Summary {
	sorted := slices.Clone(l.Frames)
	slices.Sort(sorted)
	n := len(sorted)
	low := func(oneIn int) float64 {
		slowest := sorted[n-(n+oneIn-1)/oneIn:]
		return tidy(float64(len(slowest)) / sum(slowest))
	}
	skipped := map[string]int{} // never null in JSON, nor are the warnings
	maps.Copy(skipped, l.Skipped)
	return Summary{
		Format:          l.Format,
		Process:         l.Process,
		Column:          l.Column,
		Unit:            l.Unit,
		Frames:          n,
		Seconds:         tidy(sum(l.Frames)),
		MedianMS:        tidy(1000 * median(sorted)),
		P99MS:           tidy(1000 * sorted[n-1-n/100]),
		MaxMS:           tidy(1000 * sorted[n-1]),
		Low1PercentFPS:  low(100),
		Low01PercentFPS: low(1000),
		Skipped:         skipped,
		Warnings:        append([]string{}, l.Warnings...),
	}
}

// HitchMS returns the length from which a frame is a hitch.
func (s Summary) HitchMS() float64 { return tidy(1000 * sim.HitchThreshold(s.MedianMS/1000)) }

// Hitches returns the indices of the frames that are hitches, in order. The summary must be the log's.
func (l *Log) Hitches(s Summary) (indices []int) {
	shortest := milliseconds.toSeconds(s.HitchMS()) - sim.Slack
	for i, length := range l.Frames {
		if length >= shortest {
			indices = append(indices, i)
		}
	}
	return indices
}

// Longest returns the index of the first of the longest frames.
func (l *Log) Longest() int { return slices.Index(l.Frames, slices.Max(l.Frames)) }

// TimeOf returns when a frame starts, in seconds into the whole log.
func (l *Log) TimeOf(frame int) float64 { return l.Start + sum(l.Frames[:frame]) }

// Place says where in the whole log a frame is. Samples do not add up to the time that passed.
func (l *Log) Place(frame int) string {
	if l.Sampled {
		return fmt.Sprintf("in sample %d", l.First+frame+1)
	}
	return fmt.Sprintf("at %.3f s (frame %d)", l.TimeOf(frame), l.First+frame+1)
}

// median sorts values in place. It is NaN if there are none.
func median(values []float64) float64 {
	n := len(values)
	if n == 0 {
		return math.NaN()
	}
	slices.Sort(values)
	return (values[(n-1)/2] + values[n/2]) / 2
}

// sum is compensated, or millions of equal frames would drift visibly.
func sum(values []float64) float64 {
	var total, lost float64
	for _, value := range values {
		value -= lost
		next := total + value
		total, lost = next, (next-total)-value
	}
	return total
}

// tidy drops the noise of changing units, so that 14.329 ms prints as written.
func tidy(value float64) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 12, 64), 64)
	return value
}
