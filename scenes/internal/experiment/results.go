package experiment

import (
	"fmt"
	"math"
	"slices"

	"dtlab/scenes/internal/scene"
)

// An Outcome is one number about one loop of one run. A NaN is something that did not happen.
type Outcome struct {
	Loop, Metric string
	Value        float64
	Unit         string
	// Typical marks a metric whose worst run is the furthest from the median. For others it is the furthest from Best.
	Typical bool
	Best    float64
	// YesOrNo marks a metric that is 1 or 0.
	YesOrNo bool
}

// Measure plays each run, which must give the same list of outcomes, and reports their medians and spreads.
func (p *Plan) Measure(play func(run int) ([]Outcome, error)) (scene.Report, error) {
	var outcomes []Outcome
	var values [][]float64 // by outcome and run
	for run := range p.Runs {
		var err error
		if outcomes, err = play(run); err != nil {
			return scene.Report{}, err
		}
		if values == nil {
			values = make([][]float64, len(outcomes))
		}
		for i, outcome := range outcomes {
			values[i] = append(values[i], outcome.Value)
		}
	}

	var report scene.Report
	for i, o := range outcomes {
		if slices.ContainsFunc(values[i], math.IsNaN) {
			report.Warnings = append(report.Warnings, fmt.Sprintf("%s at %g fps has no %s within %.4g s", o.Loop, p.Stream.FPS, o.Metric, p.Length))
		} else {
			report.Results = append(report.Results, p.summarise(o, values[i]))
		}
	}
	return report, nil
}

func (p *Plan) summarise(o Outcome, values []float64) scene.Result {
	sorted := slices.Sorted(slices.Values(values))
	result := scene.Result{Lane: o.Loop, FPS: p.Stream.FPS, Metric: o.Metric, Value: quantile(sorted, 0.5), Unit: o.Unit}
	if p.Runs == 1 {
		return result
	}
	if o.YesOrNo {
		no, _ := slices.BinarySearch(sorted, 1)
		result.Share = new(float64(p.Runs-no) / float64(p.Runs))
	}
	best, worst := o.Best, 0
	if o.Typical {
		best = result.Value
	}
	for run, x := range values {
		if math.Abs(x-best) > math.Abs(values[worst]-best) {
			worst = run
		}
	}
	result.Spread = &scene.Spread{P5: quantile(sorted, 0.05), P95: quantile(sorted, 0.95), WorstSeed: p.StreamFor(worst).Seed}
	return result
}

// quantile interpolates between the two nearest ranks.
func quantile(sorted []float64, q float64) float64 {
	rank, fraction := math.Modf(float64(q * float64(len(sorted)-1)))
	low, high := sorted[int(rank)], sorted[min(int(rank)+1, len(sorted)-1)]
	return low + float64((high-low)*fraction)
}
