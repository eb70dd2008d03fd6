package diagnosis

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/cmd/internal/trace"
	"dtlab/sim"
)

// A game is played on the display model.
type game struct {
	display sim.DisplayOptions
	work    sim.StreamOptions
}

// frames leaves out the start, while the queue fills.
func (g game) frames(count int) []sim.DisplayFrame {
	const warmUp = 15
	display, frames := sim.NewDisplay(g.display, g.work), make([]sim.DisplayFrame, warmUp+count+1)
	for k := range frames {
		frames[k] = display.Next()
	}
	return frames[warmUp:]
}

// presentMon writes the game's log as PresentMon would.
func (g game) presentMon(count int) string {
	var text strings.Builder
	text.WriteString("Application,MsBetweenAppStart,MsBetweenDisplayChange\n")
	frames := g.frames(count)
	before := -1.0
	for k, f := range frames[:count] {
		change := "NA"
		if !math.IsNaN(f.Shown) {
			change, before = fmt.Sprintf("%.4f", 1000*(f.Shown-before)), f.Shown
		}
		fmt.Fprintf(&text, "game.exe,%.4f,%s\n", 1000*frames[k+1].DT, change)
	}
	return text.String()
}

// ownLog writes what the game itself can log.
func (g game) ownLog(count int) string {
	var text strings.Builder
	text.WriteString("dt_ms\n")
	for _, f := range g.frames(count)[1:] {
		fmt.Fprintf(&text, "%.4f\n", 1000*f.DT)
	}
	return text.String()
}

func open(tb testing.TB, text string) *trace.Log {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "game.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	log, err := trace.Open(tb.Context(), path, trace.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return log
}

func diagnose(t *testing.T, text string, o Options) Diagnosis {
	t.Helper()
	log := open(t, text)
	return Of(log, o)
}

func causesOf(d Diagnosis) (found []Cause) {
	for _, f := range d.Findings {
		found = append(found, f.Cause)
	}
	return found
}

func hitch(length float64) []sim.Hitch { return []sim.Hitch{{Length: length, At: 3}} }

// slowFrames miss a refresh every so many seconds.
func slowFrames(every float64) (slow []sim.Hitch) {
	for at := every; at < 20; at += every {
		slow = append(slow, sim.Hitch{Length: 0.02, At: at})
	}
	return slow
}

type (
	display = sim.DisplayOptions
	work    = sim.StreamOptions
)

var (
	noisy    = game{display{ClockNoise: 0.003}, work{FPS: 120}}
	uncapped = game{display{Sync: sim.NoSync}, work{FPS: 91}}
	tooSlow  = game{display{Queue: 2}, work{FPS: 49}}
)

func TestCauses(t *testing.T) {
	noise, missed, unseen, hitches := []Cause{ClockNoise}, []Cause{MissedRefreshes}, []Cause{UnseenFrames}, []Cause{Hitches}
	for _, c := range []struct {
		name string
		game
		// want is for a log with display times, and wantOwn for one without.
		want, wantOwn []Cause
	}{
		{"steady", game{display{}, work{FPS: 120}}, nil, nil},
		{"steady at 59.94 Hz", game{display{Refresh: 59.94, ClockNoise: 0.0003}, work{FPS: 120}}, nil, nil},
		{"steady at 144 Hz", game{display{Refresh: 144, Queue: 3}, work{FPS: 300}}, nil, nil},
		{"steady at half the refresh", game{display{}, work{FPS: 45}}, nil, nil},
		{"variable refresh", game{display{Sync: sim.VRR}, work{FPS: 47}}, nil, nil},
		{"variable refresh and jitter", game{display{Sync: sim.VRR, Refresh: 144}, work{FPS: 86, Jitter: 0.3}}, hitches, hitches},
		{"3% unseen", game{display{Sync: sim.NoSync}, work{FPS: 61.8}}, unseen, nil},
		{"a little too slow", game{display{Queue: 2}, work{FPS: 59.6}}, missed, nil},
		{"a noisy clock", noisy, noise, noise},
		{"a slightly noisy clock", game{display{ClockNoise: 0.001}, work{FPS: 120}}, noise, noise},
		{"a very noisy clock", game{display{ClockNoise: 0.008}, work{FPS: 200}}, noise, noise},
		{"a noisy clock at 59.94 Hz", game{display{Refresh: 59.94, ClockNoise: 0.003}, work{FPS: 120}}, noise, noise},
		{"a noisy clock at 165 Hz", game{display{Refresh: 165, ClockNoise: 0.002, Queue: 2}, work{FPS: 400}}, noise, noise},
		{"a noisy clock at 30 fps", game{display{ClockNoise: 0.003}, work{FPS: 45}}, noise, noise},
		{"a coarse timer", game{display{Timer: 0.001}, work{FPS: 120}}, noise, noise},
		{"uncapped", uncapped, unseen, nil},
		{"uncapped and noisy", game{display{Sync: sim.NoSync, ClockNoise: 0.002}, work{FPS: 200}}, unseen, nil},
		{"a little too fast", game{display{Sync: sim.NoSync}, work{FPS: 65}}, unseen, nil},
		{"too slow", tooSlow, missed, nil},
		{"2% too slow", game{display{Queue: 2}, work{FPS: 58.5}}, missed, nil},
		{"sometimes too slow", game{display{}, work{FPS: 120, Hitches: slowFrames(0.7)}}, missed, missed},
		{"often too slow", game{display{}, work{FPS: 120, Hitches: slowFrames(0.045)}}, missed, missed},
		{"a hitch", game{display{}, work{FPS: 120, Hitches: hitch(0.2)}}, hitches, hitches},
		{"a hitch in a long queue", game{display{Queue: 3}, work{FPS: 120, Hitches: hitch(0.2)}}, hitches, hitches},
		{
			"a short hitch and a noisy clock", game{noisy.display, work{FPS: 120, Hitches: hitch(0.06)}},
			[]Cause{ClockNoise, Hitches}, []Cause{ClockNoise, Hitches},
		},
		{
			"a long hitch and a noisy clock", game{noisy.display, work{FPS: 120, Hitches: hitch(1)}},
			[]Cause{Hitches, ClockNoise}, []Cause{Hitches, ClockNoise},
		},
		{
			"misses and a noisy clock", game{display{ClockNoise: 0.0015}, work{FPS: 120, Hitches: slowFrames(0.3)}},
			[]Cause{MissedRefreshes, ClockNoise}, []Cause{MissedRefreshes, ClockNoise},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range uint64(2) {
				c.work.Seed = seed
				if d := diagnose(t, c.presentMon(600), Options{}); !slices.Equal(causesOf(d), c.want) {
					t.Errorf("seed %d, with display times: %v, want %v", seed, causesOf(d), c.want)
				}
				d := diagnose(t, c.ownLog(600), Options{})
				if !slices.Equal(causesOf(d), c.wantOwn) {
					t.Errorf("seed %d, without display times: %v, want %v", seed, causesOf(d), c.wantOwn)
				}
				if notes := strings.Join(d.Notes, " "); d.Display != nil || !strings.Contains(notes, "assumed") || !strings.Contains(notes, "PresentMon") {
					t.Errorf("without display times, the display is %v and the notes are %q", d.Display, notes)
				}
			}
		})
	}
}

func TestAGivenRefreshShowsWhatTheLogCannot(t *testing.T) {
	for _, c := range []struct {
		game
		refresh float64
		want    []Cause
		command string
	}{
		{uncapped, 60, []Cause{UnseenFrames}, "--screen=simulated --loops=naive --refresh=60"},
		{tooSlow, 60, []Cause{MissedRefreshes}, "--refresh=60 --cap=30"},
		{game{display{}, work{FPS: 120}}, 144, []Cause{MissedRefreshes}, "--refresh=144 --cap=48"},
		{game{display{}, work{FPS: 120}}, 240, nil, ""},
		{noisy, 60, []Cause{ClockNoise}, "--refresh=60 --loops=naive,naive:dt=snapped:name=snapped"},
	} {
		d := diagnose(t, c.ownLog(250), Options{Refresh: c.refresh, LogFlags: []string{"--trace=a"}})
		if !slices.Equal(causesOf(d), c.want) || c.want != nil && !strings.HasSuffix(d.Findings[0].Command, c.command) {
			t.Errorf("%+v at %g Hz: %+v, want %v with %s", c.game, c.refresh, d.Findings, c.want, c.command)
		}
	}
}

func TestDisplayFigures(t *testing.T) {
	// Frames of 1/90 s on 60 Hz move on by one frame or two in turn, each a third of a refresh off.
	got := *diagnose(t, game{uncapped.display, work{FPS: 90}}.presentMon(600), Options{}).Display
	const third = 1000.0 / 180
	if got.ShownFrames != 400 || math.Abs(got.MedianMS-3*third)+math.Abs(got.AnimationErrorMS-third)+math.Abs(got.MaxAnimationErrorMS-third) > 1e-3 {
		t.Errorf("got %+v", got)
	}
}

func TestErrorsOfEachFormat(t *testing.T) {
	nan := math.NaN()
	for name, text := range map[string]string{
		"back":    "Application,MsBetweenAppStart,MsBetweenDisplayChange,MsAnimationError\ng,10,16,NA\ng,11,NA,NA\ng,12,16,1.8e15\ng,13,17,0\n",
		"forward": "Application,FrameTime,DisplayedTime\ng,10,16\ng,11,NA\ng,12,17\ng,13,16\n",
		"dropped": "Application,Dropped,MsBetweenPresents,MsBetweenDisplayChange\ng,0,10,16\ng,1,11,0\ng,0,12,16\ng,0,13,17\n",
		"JSON":    `{"Runs": [{"CaptureData": {"MsBetweenPresents": [10, 11, 12, 13], "MsBetweenDisplayChange": [16, 0, 16, 17]}}]}`,
	} {
		got, want := Errors(open(t, text)), []float64{nan, nan, 0.005, -0.005}
		if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 || math.IsNaN(a) && math.IsNaN(b) }) {
			t.Errorf("%s: errors are %v, want %v", name, got, want)
		}
	}
}

// figuresIn returns the numbers that a pattern's groups match.
func figuresIn(t *testing.T, text, pattern string) (figures []float64) {
	t.Helper()
	match := regexp.MustCompile(strings.ReplaceAll(pattern, "N", `([\d.]+)`)).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("%q lacks %q", text, pattern)
	}
	for _, group := range match[1:] {
		figure, _ := strconv.ParseFloat(group, 64)
		figures = append(figures, figure)
	}
	return figures
}

func TestFiguresBeforeAndAfterACure(t *testing.T) {
	for _, c := range []struct {
		game
		cure          string
		before, after float64
	}{
		{noisy, "Cure: snap dt", 1, 0.02}, // two draws from 3 ms differ by a third of that
		{uncapped, "Cure: turn vsync on", 5.49, 0},
		{tooSlow, "cap the game at 30 fps", 5.8, 0},
	} {
		text := diagnose(t, c.presentMon(3000), Options{}).Findings[0].Text
		got := figuresIn(t, text, "from N ms to (?:about )?N ms")
		if !strings.Contains(text, c.cure) || math.Abs(got[0]-c.before) > 0.06 || math.Abs(got[1]-c.after) > 0.011 {
			t.Errorf("%q, want %q and from %v to %v", text, c.cure, c.before, c.after)
		}
	}
}

func TestFixedStepNote(t *testing.T) {
	// On 144 Hz, 5 frames in 12 take a step and are 7/12 of one ahead, and the rest are 5/12 behind.
	fast := game{display{Refresh: 144}, work{FPS: 300}}
	for _, text := range []string{fast.presentMon(600), fast.ownLog(600)} {
		got := figuresIn(t, strings.Join(diagnose(t, text, Options{}).Notes, " "), "N ms with interpolation. Without, it would be about N ms")
		if got[0] != 0 || got[1] != 8.1 {
			t.Errorf("got %v ms, want 0 and 8.1", got)
		}
	}
	got := figuresIn(t, strings.Join(diagnose(t, noisy.presentMon(600), Options{}).Notes, " "), "would be about N to N ms")
	if got[0] != 0 || got[1] < 4 {
		t.Errorf("with a noisy clock the range is %v ms, want 0 to over 4", got)
	}
}

func TestOnlyASoundLogIsCalledSmooth(t *testing.T) {
	steady := strings.Repeat("16.667\n", 100)
	for _, c := range []struct{ name, text, want string }{
		{"display times", game{work: work{FPS: 120}}.presentMon(100), "Smooth: "},
		{"an assumed screen", "dt_ms\n" + steady, "Smooth, as far as the log shows: assuming vsync at 60 Hz"},
		{"no screen", "dt_ms\n" + strings.Repeat("11\n", 100), "Cannot tell: the log does not show what screen it was on"},
		{"thousands", "dt_us\n" + strings.Repeat("\"16,670\"\n", 100), "Cannot tell: no game has frames like these"},
		{"a few frames", "dt_ms\n16\n16\n90\n", "The log is too short"},
		{"a stall", "dt_ms\n" + steady + "30000\n" + steady, "Cannot tell: nothing was found in the frames that were kept"},
		{"samples", "fps\n" + strings.Repeat("55\n65\n", 50), "Cannot tell: "},
		{"a coarse timer", "dt_ms\n" + strings.Repeat("0\n1\n", 50), "Cannot tell: "},
	} {
		d := diagnose(t, c.text, Options{})
		if notes := strings.Join(d.Notes, " "); (d.Verdict == Smooth) != strings.HasPrefix(c.want, "Smooth") || !strings.HasPrefix(notes, c.want) {
			t.Errorf("%s: found %v with the notes %q, want none and %q", c.name, d.Findings, notes, c.want)
		}
	}
}

func TestCommandsStartWhereTheFaultIs(t *testing.T) {
	frames := func(text string) string { return strings.TrimPrefix(text, "dt_ms\n") }
	log := open(t, game{work: work{FPS: 120}}.ownLog(1200)+frames(noisy.ownLog(900))+"200\n")
	o := Options{LogFlags: []string{"--trace=a"}}
	if got := Of(log, o).Findings; len(got) != 2 || !regexp.MustCompile(`--from=(2[05]|30)s `).MatchString(got[0].Command) {
		t.Errorf("got %+v, want noise from 20 s on, and a hitch", got)
	}

	part, err := log.Stretch(33, math.Inf(1))
	if o.Part = true; err != nil {
		t.Fatal(err)
	}
	if got := figuresIn(t, ReplayCommand(part, o), "--from=Ns")[0]; math.Abs(got-34) > 0.01 {
		t.Errorf("the replay of a hitch at 35 s starts at %v s", got)
	}
}

func TestACompositorsLogShowsNoClockNoise(t *testing.T) {
	log := open(t, noisy.ownLog(300))
	log.Composited = true
	if d := Of(log, Options{}); len(d.Findings) > 0 {
		t.Errorf("found %v", causesOf(d))
	}
}

// BenchmarkMillionRows leaves out the reading, which package trace times.
func BenchmarkMillionRows(b *testing.B) {
	log := open(b, noisy.presentMon(1_000_000))
	for b.Loop() {
		if d := Of(log, Options{}); len(d.Findings) != 1 {
			b.Fatal("found ", causesOf(d))
		}
	}
}
