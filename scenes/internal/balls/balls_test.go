package balls

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

func values(t testing.TB, words string) setting.Values {
	t.Helper()
	changes := setting.Changes(words)
	if preset, err := Scene.Preset(words); err == nil {
		changes = preset.Changes
	}
	v, err := Scene.Defaults().With(changes...)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func started(t testing.TB, words string) *stage {
	t.Helper()
	r, err := Scene.Compute(context.Background(), values(t, words), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return newStage(r.(*comparison.Run)).(*stage)
}

func lastRow(t *testing.T, words string, duration float64) map[string]float64 {
	t.Helper()
	var header []string
	last := map[string]float64{}
	_, err := Scene.Frames(context.Background(), values(t, words), duration, func(row []string) (err error) {
		if header == nil {
			header = slices.Clone(row)
			return nil
		}
		for i := 0; i < len(row) && err == nil; i++ {
			last[header[i]], err = strconv.ParseFloat(row[i], 64)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return last
}

func TestReferenceValues(t *testing.T) {
	columns := strings.Fields("frame naive_y naive_energy_error clamped_y clamped_energy_error clamped_lag fixed_y fixed_energy_error fixed_drawn_y exact_y")
	for words, want := range map[string][]float64{
		"jitter=0":                          {120, 1.742767, -2.741833, 1.742767, -2.741833, 0, 1.861456, -0.465970, 1.876666, 1.875759},
		"jitter=0 fps=50 hitch=200ms@0.4s":  {91, 1.470784, -6.031040, 2.284576, -1.379960, 0.15, 1.861456, -0.465970, 1.876666, 1.875759},
		"jitter=0 fps=50 hitch=200ms@0.88s": {91, 3.552304, 25.191760, 2.470384, 1.554160, 0.15, 1.861456, -0.465970, 1.876666, 1.875759},
	} {
		got := lastRow(t, words, 2)
		for i, column := range columns {
			if math.Abs(got[column]-want[i]) > 6e-7 {
				t.Errorf("%s: %s = %v, want %v", words, column, got[column], want[i])
			}
		}
	}
}

func TestRunLength(t *testing.T) {
	for words, want := range map[string]float64{"": 9.13, "restitution=1": 20, "restitution=0": 1.90, "jitter=0 fps=50 hitch=200ms@30s": 31.2} {
		if got := started(t, words).Run.Length(); math.Abs(got-want) > 0.005 {
			t.Errorf("%q lasts %v, want %v", words, got, want)
		}
	}
}

func TestDefaultSeedTellsTheWholeStory(t *testing.T) {
	r, midAir, freeEnergy := started(t, ""), false, false
	for i := 1; r.Run.History.Frames[i].End <= 4; i++ {
		bounced := r.Run.History.Change(0, i, bounces) > 0
		midAir = midAir || r.Run.History.Frames[i].Hitch && !bounced
		freeEnergy = freeEnergy || r.Run.History.Frames[i].Hitch && bounced && r.Run.History.Get(0, i, experiment.Error) > 10
	}
	if behind := r.Run.History.Get(1, r.Run.History.Last(), experiment.Lag); !midAir || !freeEnergy || behind < 0.3 {
		t.Errorf("mid-air hitch %v, free energy %v, clamped lag %v", midAir, freeEnergy, behind)
	}
}

func results(t *testing.T, words string) map[string]scene.Result {
	t.Helper()
	report, err := Scene.Measure(context.Background(), values(t, words), 0)
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]scene.Result{}
	for _, r := range report.Results {
		byName[r.Lane+" "+r.Metric] = r
	}
	return byName
}

func TestExactPhysicsCuresTheErrorButNotTheLag(t *testing.T) {
	r := results(t, "exact-physics")
	if r["naive peak_energy_error"].Value > 1e-5 || r["naive max_height_error"].Value > 1e-6 || r["clamped lag"].Value < 0.3 {
		t.Errorf("results = %+v", r)
	}
}

func TestRunsReportTheSpreadOfSingleSeeds(t *testing.T) {
	const metric = "naive peak_energy_error"
	var singles []float64
	for seed := range 21 {
		singles = append(singles, results(t, "seed="+strconv.Itoa(100+seed))[metric].Value)
	}
	sorted := slices.Sorted(slices.Values(singles))
	got := results(t, "seed=100 runs=21")[metric]
	want := scene.Spread{P5: sorted[1], P95: sorted[19], WorstSeed: uint64(100 + slices.Index(singles, sorted[20]))}
	if got.Value != sorted[10] || *got.Spread != want {
		t.Errorf("got %v, %+v; want %v, %+v", got.Value, *got.Spread, sorted[10], want)
	}
}

func TestEverHigherClimbsSinksAndStays(t *testing.T) {
	r := started(t, "ever-higher")
	for loop, want := range []int{1, -1, 0} {
		var peaks []float64
		for i := 1; i < r.Run.History.Last(); i++ {
			if r.Run.History.Get(loop, i, velocity) > 0 && r.Run.History.Get(loop, i+1, velocity) <= 0 {
				peaks = append(peaks, r.Run.History.Get(loop, i+1, height))
			}
		}
		for i, peak := range peaks[1:] {
			if change := math.Round((peak - peaks[i]) * 100); cmp.Compare(change, 0) != want {
				t.Errorf("%s peaks at %v", r.Run.Experiment.Loops[loop].Name, peaks)
				break
			}
		}
		final := results(t, "ever-higher")[r.Run.Experiment.Loops[loop].Name+" final_energy_error"].Value
		if len(peaks) < 5 || cmp.Compare(math.Round(final), 0) != want {
			t.Errorf("%s ends at %v%% after %d bounces", r.Run.Experiment.Loops[loop].Name, final, len(peaks))
		}
	}
}

func TestTheFinalEnergyErrorHasItsSign(t *testing.T) {
	for words, want := range map[string]float64{"jitter=0 fps=50 hitch=200ms@0.4s": -6.031040, "one-bad-frame": 25.191760} {
		report, _ := Scene.Measure(t.Context(), values(t, words), 2)
		if got := report.Results[3]; got.Metric != "final_energy_error" || math.Abs(got.Value-want) > 6e-7 {
			t.Errorf("%s: %+v", words, got)
		}
	}
}
