package pacing

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// files supplies one log and one script, whatever their names.
type files struct {
	log    *setting.Trace
	script string
}

func (f files) Script(context.Context, string) ([]byte, error) { return []byte(f.script), nil }

func (f files) Log(context.Context, string, map[string]string) (*setting.Trace, error) {
	return f.log, nil
}

// values reads words of the form name=value.
func (f files) values(t rapid.TB, words string) setting.Values {
	t.Helper()
	if f.log != nil {
		words += " trace=game.csv"
	}
	if f.script != "" {
		words += " script=mine.star"
	}
	v, err := Scene.Defaults().Parse(setting.Changes(words)...)
	if err == nil {
		v, err = v.Load(context.Background(), f)
	}
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func valuesOf(t rapid.TB, words string) setting.Values { return files{}.values(t, words) }

// logOf returns a log of frames in milliseconds, with display times if any are given. A negative one is never shown.
func logOf(frames, shown []float64, refresh float64) files {
	log := &setting.Trace{Name: "game.csv", Refresh: refresh / 1000}
	for _, ms := range frames {
		log.Frames = append(log.Frames, ms/1000)
		log.Mean += ms / 1000 / float64(len(frames))
	}
	for _, ms := range shown {
		if ms < 0 {
			ms = math.NaN()
		}
		log.Shown = append(log.Shown, ms/1000)
	}
	log.Median = slices.Sorted(slices.Values(log.Frames))[len(frames)/2]
	return files{log: log}
}

func reportOf(t rapid.TB, v setting.Values, duration float64) scene.Report {
	t.Helper()
	report, err := Scene.Measure(context.Background(), v, duration)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// metric returns a metric's values, lane by lane.
func metric(report scene.Report, name string) (values []float64) {
	for _, r := range report.Results {
		if r.Metric == name {
			values = append(values, r.Value)
		}
	}
	return values
}

// columnsOf returns the CSV file's columns by name, with NaN for an empty cell.
func columnsOf(t rapid.TB, v setting.Values, duration float64) map[string][]float64 {
	t.Helper()
	var header []string
	columns := map[string][]float64{}
	_, err := Scene.Frames(context.Background(), v, duration, func(row []string) (err error) {
		if header == nil {
			header = slices.Clone(row)
			return nil
		}
		for i, cell := range row {
			x := math.NaN()
			if cell != "" {
				if x, err = strconv.ParseFloat(cell, 64); err != nil || math.IsNaN(x) {
					t.Fatalf("%s holds %q", header[i], cell)
				}
			}
			columns[header[i]] = append(columns[header[i]], x)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return columns
}

// inMilliseconds writes times to two decimals.
func inMilliseconds(times []float64) string {
	var texts []string
	for _, time := range times {
		texts = append(texts, strconv.FormatFloat(math.Round(1e5*time)/100+0, 'g', -1, 64))
	}
	return strings.Join(texts, " ")
}

func runOf(t rapid.TB, v setting.Values) scene.Run {
	t.Helper()
	run, err := Scene.Compute(context.Background(), v, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

var frameForText gfx.Frame

// textOf returns the lines of a picture that is wide enough for its caption to be one of them.
func textOf(run scene.Run, time float64, hidden ...string) (texts []string) {
	canvas := frameForText.Begin(gfx.Target{Width: 4000, Height: 1600, Scale: 1, Theme: gfx.Dark()})
	run.Draw(canvas, &scene.View{Area: canvas.Bounds(), Time: time, Pose: run.Cameras().Front, Hidden: hidden})
	for _, label := range canvas.Labels() {
		texts = append(texts, strings.ReplaceAll(strings.Clone(label.Text), "\u00a0", " "))
	}
	return texts
}
