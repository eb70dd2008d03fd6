package trace

import (
	"maps"
	"math"
	"slices"
	"strconv"
)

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
	Low01PercentFPS float64        `json:"low_0_1_percent_fps"`
	Skipped         map[string]int `json:"skipped"`
	Warnings        []string       `json:"warnings"`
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
