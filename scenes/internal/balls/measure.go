package balls

import (
	"context"
	"math"
	"slices"
	"strconv"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Each metric is the largest that its quantity gets in a run, or else its last.
var metrics = [...]struct {
	name, unit string
	last       bool
	of         func(r *reading, exactY float64) float64
}{
	{"peak_energy_error", "%", false, func(r *reading, _ float64) float64 { return math.Abs(r.energyError) }},
	{"lag", "s", true, func(r *reading, _ float64) float64 { return r.lag }},
	{"max_height_error", "m", false, func(r *reading, exactY float64) float64 { return math.Abs(r.drawnY - exactY) }},
}

func measure(ctx context.Context, v setting.Values, duration float64) (scene.Report, error) {
	e, err := newExperiment(v, duration)
	if err != nil {
		return scene.Report{}, err
	}
	peaks := make([][len(metrics)][]float64, len(e.balls)) // by ball, metric and run
	for b := range peaks {
		for m := range metrics {
			peaks[b][m] = make([]float64, e.runs)
		}
	}
	for run := range e.runs {
		_, err := e.play(ctx, run, func(frame sim.Frame, readings []reading) error {
			exactY, _ := e.drop.At(frame.End)
			for b := range readings {
				for m, metric := range metrics {
					if x := metric.of(&readings[b], exactY); metric.last || x > peaks[b][m][run] {
						peaks[b][m][run] = x
					}
				}
			}
			return nil
		})
		if err != nil {
			return scene.Report{}, err
		}
	}

	report := scene.Report{Warnings: e.warnings}
	for b, ball := range e.balls {
		for m, metric := range metrics {
			sorted := slices.Sorted(slices.Values(peaks[b][m]))
			result := scene.Result{Lane: ball.name, FPS: e.stream.FPS, Metric: metric.name, Value: quantile(sorted, 0.5), Unit: metric.unit}
			if e.runs > 1 {
				worst := slices.Index(peaks[b][m], sorted[e.runs-1])
				result.Spread = &scene.Spread{P5: quantile(sorted, 0.05), P95: quantile(sorted, 0.95), WorstSeed: e.seed(worst)}
			}
			report.Results = append(report.Results, result)
		}
	}
	return report, nil
}

// quantile interpolates between the two nearest ranks.
func quantile(sorted []float64, q float64) float64 {
	rank, fraction := math.Modf(float64(q * float64(len(sorted)-1)))
	low, high := sorted[int(rank)], sorted[min(int(rank)+1, len(sorted)-1)]
	return low + float64((high-low)*fraction)
}

func frameRows(ctx context.Context, v setting.Values, duration float64, emit func([]string) error) (scene.Report, error) {
	e, err := newExperiment(v, duration)
	if err != nil {
		return scene.Report{}, err
	}
	if e.runs > 1 {
		return scene.Report{}, scene.LimitError("a row for each frame shows one run: leave out --runs and pick one with --seed, or use --format json")
	}
	row := []string{"frame", "time", "dt", "exact_y"}
	for _, b := range e.balls {
		for _, column := range []string{"y", "v", "drawn_y", "bounces", "energy_error", "lag", "steps"} {
			row = append(row, b.name+"_"+column)
		}
	}
	if err := emit(row); err != nil {
		return scene.Report{}, err
	}
	add := func(cells ...float64) {
		for _, x := range cells {
			format := byte('g')
			if x == math.Trunc(x) { // so that a millionth frame is not 1e+06
				format = 'f'
			}
			row = append(row, strconv.FormatFloat(x+0, format, -1, 64))
		}
	}
	number := 0.0
	_, err = e.play(ctx, 0, func(frame sim.Frame, readings []reading) error {
		exactY, _ := e.drop.At(frame.End)
		row, number = row[:0], number+1
		add(number, frame.End, frame.DT, exactY)
		for _, r := range readings {
			add(r.y, r.v, r.drawnY, float64(r.bounces), r.energyError, r.lag, float64(r.steps))
		}
		return emit(row)
	})
	return scene.Report{Warnings: e.warnings}, err
}
