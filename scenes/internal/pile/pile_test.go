package pile

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

const naiveLoop, clampedLoop, fixedLoop = 0, 1, 2

func values(t testing.TB, words string) setting.Values {
	t.Helper()
	v, err := Scene.Defaults().Parse(setting.Changes(words)...)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func start(t testing.TB, v setting.Values) *comparison.Run {
	t.Helper()
	run, err := Scene.Compute(t.Context(), v, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return run.(*comparison.Run)
}

func final(run *comparison.Run, loop int, q experiment.Quantity) float64 {
	return run.History.Get(loop, run.History.Last(), q)
}

// likeness is the correlation between being part of the word and lying where the word is: 1 for the word itself, and 0 for noise.
func likeness(w *world) float64 {
	painted, lying := paint("dt", w.rehearsal.Positions(), w.radius), paint("dt", w.pour.Positions(), w.radius)
	var n, x, y, xx, yy, xy float64
	for ball := range painted {
		a, b := painted[ball].ink, lying[ball].ink
		n, x, y, xx, yy, xy = n+1, x+a, y+b, xx+a*a, yy+b*b, xy+a*b
	}
	return (n*xy - x*y) / math.Sqrt((n*xx-x*x)*(n*yy-y*y))
}

func TestOnlyTheFixedLoopSpellsTheWord(t *testing.T) {
	for _, words := range []string{"", "jitter=0 hitch=20ms@1s"} {
		run := start(t, values(t, words))
		got := [...]float64{final(run, fixedLoop, inPlace), run.Range(fixedLoop, experiment.Error).High,
			final(run, fixedLoop, meanSpeed), final(run, fixedLoop, maxOverlap)}
		if got[0] != 100 || got[1] != 0 || got[2] >= 0.05 || got[3] >= 15 {
			t.Errorf("%q: fixed's in_place, greatest distance, mean_speed and max_overlap are %v", words, got)
		}
		for _, loop := range []int{naiveLoop, clampedLoop} {
			w := run.History.Worlds[loop].(*world)
			height := pileHeight(w.pour.Positions()) / pileHeight(run.History.Worlds[fixedLoop].(*world).pour.Positions())
			if final(run, loop, inPlace) >= 20 || likeness(w) > 0.3 || height < 0.9 || final(run, loop, maxOverlap) >= 15 {
				t.Errorf("%q: %s has %v%% in place, a likeness of %v, %v of the height and %v%% of overlap",
					words, run.Experiment.Loops[loop].Name, final(run, loop, inPlace), likeness(w), height, final(run, loop, maxOverlap))
			}
		}
	}
}

// The solver pins its own bits. This adds the loops, the rehearsal and the measures.
func TestTheRowsArePinned(t *testing.T) {
	hash := sha256.New()
	_, err := Scene.Frames(t.Context(), values(t, "count=120 loops=naive,clamped,semi-fixed,fixed"), 0, func(row []string) error {
		_, err := fmt.Fprintln(hash, row)
		return err
	})
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); err != nil || got != "9cb1d74b589c43fa" {
		t.Errorf("the hash is %s, %v", got, err)
	}
}

func TestWhichLoopsRepeatExactly(t *testing.T) {
	for words, want := range map[string][]bool{
		"jitter=0":                {true, true, true},
		"jitter=0 fps=7":          {true, true, true},
		"seed=3 jitter=100":       {false, false, true},
		"seed=4 hitch=10s@1s":     {false, false, true},
		"fps=144 sim-rate=11":     {false, false, true},
		"fps=10":                  {false, true, true}, // every frame is over the cap
		"loops=semi-fixed,godot":  {false, true},
		"loops=fixed:dt=smoothed": {true},
		"jitter=0 hitch=16.8ms@1s loops=naive,naive:dt=snapped": {false, false}, // snapping pays its debt in changed steps
	} {
		run := start(t, values(t, "count=80 "+words))
		for loop, w := range run.History.Worlds {
			w := w.(*world)
			same := slices.Equal(w.pour.Positions(), w.rehearsal.Positions())
			if same != want[loop] || same != (run.Range(loop, experiment.Error).High == 0) {
				t.Errorf("%s: %s repeats: %v, with distances of %v", words, run.Experiment.Loops[loop].Name, same, run.Range(loop, experiment.Error))
			}
		}
	}
}

// In free fall no bounce magnifies anything, so steps of h leave a ball g t h / 2 ahead of the exact one.
func TestDistanceIsTakenAtTheSameGameTime(t *testing.T) {
	run := start(t, values(t, "count=200 loops=naive jitter=0 fps=500 hitch=7ms@0.05s"))
	frame := run.History.ShownAt(0.06)
	if got, most := run.History.Get(naiveLoop, frame, experiment.Error), 9.8*0.007*0.007; got == 0 || got > most {
		t.Errorf("the distance is %v m, and the one long step accounts for at most %v m", got, most)
	}
}

func TestTheRunEndsThreeSecondsAfterTheSlowestPour(t *testing.T) {
	for words, want := range map[string]float64{
		"jitter=0":                        11,
		"jitter=0 fps=10":                 19, // clamped runs at half speed
		"jitter=0 fps=50 hitch=550ms@1s":  11.51,
		"jitter=0 fps=50 hitch=100ms@20s": 21.1,
	} {
		run := start(t, values(t, "count=50 "+words))
		if math.Abs(run.Length()-want) > 0.021 {
			t.Errorf("%s lasts %v s, want %v", words, run.Length(), want)
		}
		for loop := range run.Experiment.Loops {
			if got := run.History.Get(loop, run.History.ShownAt(run.Length()-hold), gameTime); got != solver.Duration {
				t.Errorf("%s: lane %d has had %v s", words, loop, got)
			}
		}
	}
}

func TestWhatIsDrawnIsThePourAndStaysInTheBin(t *testing.T) {
	run := start(t, values(t, "count=60 sim-rate=5 loops=naive,fixed,fixed:extrapolation=on"))
	bin := solver.BinFor(60)
	for loop, w := range run.History.Worlds {
		w := w.(*world)
		for frame := range run.History.Frames {
			for _, ball := range w.shown(frame) {
				p := ball.unpack()
				if max(math.Abs(p[0])-solver.Width/2, math.Abs(p[2])-bin.Depth/2, -p[1])+bin.Radius > placeUnit {
					t.Fatalf("lane %d has a ball at %v in frame %d", loop, p, frame)
				}
			}
		}
		for ball, want := range w.pour.Positions() {
			if p := w.shown(run.History.Last())[ball].unpack(); want.Distance(solver.Vec{X: p[0], Y: p[1], Z: p[2]}) > placeUnit {
				t.Fatalf("lane %d ends with a ball drawn at %v, want %v", loop, p, want)
			}
		}
	}
}

func TestTheWorstSeedHasTheFewestInPlace(t *testing.T) {
	inPlace := func(words string) scene.Result {
		report, err := Scene.Measure(t.Context(), values(t, "count=100 loops=naive "+words), 0)
		if err != nil {
			t.Fatal(err)
		}
		return report.Results[0]
	}
	singles := []float64{inPlace("seed=1").Value, inPlace("seed=2").Value, inPlace("seed=3").Value}
	if got := inPlace("seed=1 runs=3"); singles[got.WorstSeed-1] != slices.Min(singles) || slices.Min(singles) == slices.Max(singles) {
		t.Errorf("the worst seed is %d, of %v", got.WorstSeed, singles)
	}
}

func TestTooMuchIsRefusedBeforeAnyWork(t *testing.T) {
	const six = "clamped,clamped:name=b,clamped:name=c,clamped:name=d,clamped:name=e,clamped:name=f"
	fast := &setting.Trace{Frames: []float64{0.0004}, Median: 0.0004, Mean: 0.0004}
	logged, err := values(t, "count=5000 trace=fast.csv loops="+six).Load(t.Context(), oneLog{fast})
	if err != nil {
		t.Fatal(err)
	}
	// 20,000 frames, of which those in the first 4.5 s are half full, of 6 x 5,000 balls of 6 bytes
	for want, v := range map[string]setting.Values{"needs 2.6 GB": logged, "leave --runs to measure": values(t, "runs=2")} {
		_, err := Scene.Compute(t.Context(), v, func(float64) { t.Fatal("it has begun") })
		if !errors.As(err, new(scene.LimitError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

type oneLog struct{ log *setting.Trace }

func (oneLog) Script(context.Context, string) ([]byte, error) { return nil, errors.ErrUnsupported }

func (l oneLog) Log(context.Context, string, map[string]string) (*setting.Trace, error) {
	return l.log, nil
}

func TestAFrameOfManyStepsCanBeGivenUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	v := values(t, "count=50")
	w := model(v, nil).Start(&experiment.Loop{}).(*world)
	w.Step(1)
	if err := w.EndFrame(ctx, 1, true); err != nil || w.pour.Time() > 0 || w.rehearsal.Time() > 0 {
		t.Errorf("the pour is at %v s, and the rehearsal at %v s", w.pour.Time(), w.rehearsal.Time())
	}
}

// BenchmarkStart is all that comes before the first ball is shown: three loops, each pouring twice.
func BenchmarkStart(b *testing.B) {
	for _, count := range []string{"500", "1000", "5000"} {
		b.Run(count, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				start(b, values(b, "count="+count))
			}
		})
	}
}
