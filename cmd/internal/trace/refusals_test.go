package trace

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

var refusals = []struct {
	name, text string
	options    Options
	want       string
}{
	{name: "empty", text: "\ufeff \r\n", want: "empty"},
	{name: "binary", text: "PK\x03\x04\x00\n16\n", want: "binary"},
	{name: "a gzip archive cut short", text: gzipped(strings.Repeat("16\n17\n", 99))[:20], want: "archive is cut short"},
	{name: "unknown printed names", text: strings.Repeat("tick: 16 hp: 3\n", 10), want: "after: tick, hp; --column"},
	{name: "numbers after a console's line numbers", text: strings.Repeat("main.js:12 16.7\n", 10), want: "such as dt=16.7ms"},
	{name: "a Chrome trace with no frames", text: `[{"name": "RunTask", "ph": "X", "ts": 1}]`, want: "no DrawFrame events"},
	{name: "Afterburner with no frame rate", text: "02, 01-03-2026 10:00:00, Power\n80, 01-03-2026 10:00:01, 9\n", want: "tick Frametime"},
	{name: "prose", text: "Dear diary\n", want: "no column of frame times"},
	{name: "a summary", text: "1% Min FPS,Average FPS,Average Frame Time\n40,60,16.7\n", want: "summary"},
	{name: "a summary with a clock", text: "Application,Time (ms),Avg FPS\ng.exe,5000,60\n", want: "summary"},
	{name: "a summary of one figure", text: "Average FPS\n59.9\n", want: "summary"},
	{name: "a FRAPS summary", text: "Frames, Time (ms), Min, Max, Avg\n600, 10000, 50, 70, 60.0\n", want: "summary"},
	{name: "only a header", text: presentMonHeader, want: "ends before its first frame"},
	{name: "unknown columns", text: "n,tick\n1,17\n", want: "among: n, tick; --column"},
	{name: "unknown columns under a title", text: "Frame times\nn,tick\n1,17\n", want: "among: n, tick"},
	{name: "columns with no header", text: "1,16.5\n12,116.5\n", want: "--column 2"},
	{
		name: "a clock among constants",
		text: "0,2.00,72,1\n1,2.02,72,1\n2,2.04,72,1\n3,2.06,72,1\n4,2.08,72,1\n5,2.10,72,1\n6,2.12,72,1\n7,2.14,72,1\n8,2.16,72,1\n9,2.18,72,1\n",
		want: "chooses one: --column 2 gives 50 fps, read as a clock in s",
	},
	{name: "two columns that could be frames", text: "a,b\n16,0.010\n17,0.010\n16,0.011\n", want: "1 gives 62 fps, read as frame times in ms; --column 2 " +
		"gives 100 fps"},
	{name: "no column that could be frames", text: "hp,lives\n900,0\n800,0\n", want: "none looks like frame times"},
	{name: "SurfaceFlinger with no layer", text: "$ adb shell dumpsys SurfaceFlinger --latency x\n16666666\n\n16666666\n", want: "layer is not found"},
	{name: "decimal commas between commas", text: "n,dt\n1,16,667\n", want: "line 2: the row has more cells"},
	{name: "both decimal marks", text: "dt\n16.5\n1,216\n", want: `line 3: "1,216"`},
	{name: "an open quote", text: "note,dt\n\"b,17\nc,18\n", want: "line 2: a quote is not closed"},
	{name: "a second table", text: "n,dt\n1,16\ndt,n\n17,2\n", want: "line 3: a second table"},
	{name: "the wrong unit", text: "dt s\n16\n", want: "pass --unit"},
	{name: "an unknown unit", text: "16\n", options: Options{Unit: "min"}, want: `--unit "min"`},
	{name: "an unknown column", text: desktop, options: Options{Column: "x"}, want: "Dropped, MsBetweenPresents"},
	{name: "an unknown process", text: desktop, options: Options{Process: "x"}, want: "chat.exe (1 row)"},
	{name: "no processes", text: "16\n", options: Options{Process: "x"}, want: "leave out --process"},
	{name: "another process in JSON", text: `{"Info": {"ProcessName": "g"}, "dt": [1]}`, options: Options{Process: "x"}, want: "which has g"},
	{name: "JSON cut short", text: "[16, 17", want: "cut short"},
	{name: "two JSON documents", text: "[16]\n[17]\n", want: "more follows"},
	{name: "JSON rows with no names", text: "[[1, 16], [2, 17]]", want: "no array of frame times"},
}

func TestRefusals(t *testing.T) {
	for _, r := range refusals {
		t.Run(r.name, func(t *testing.T) {
			_, err := Open(t.Context(), writeFile(t, "my.log", r.text), r.options)
			if _, cause, _ := strings.Cut(fmt.Sprint(err), "my.log: "); !strings.Contains(cause, r.want) {
				t.Errorf("got %v, want the file's name and %q", err, r.want)
			}
		})
	}
}

func writeFile(tb testing.TB, name, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func TestErrorsKeepTheirCause(t *testing.T) {
	_, err := Open(t.Context(), "no\x1b[2Jsuch.csv", Options{})
	if !errors.Is(err, fs.ErrNotExist) || strings.Count(err.Error(), "such.csv") != 1 || hasControls(err.Error()) {
		t.Errorf("a missing file gave %q", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Open(ctx, writeFile(t, "a.csv", "16\n"), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled read gave %v", err)
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i], e.at = e.text[e.at], (e.at+1)%len(e.text)
	}
	return len(p), nil
}

func TestEndlessInputMeetsALimit(t *testing.T) {
	for _, c := range []struct{ start, repeated, want string }{
		{"dt\n16\n", "1", "line 3: over the limit of 1 MiB"},
		{`["`, "a", "limit of 1 MiB"},
		{"", "[", "limit of 100 levels"},
		{"dt=1\ndt=1\ndt=1\n", "1", "line 4: over the limit of 1 MiB"},
		{"{\"dt\":1}\n{\"dt\":1}\n\"", "a", "limit of 1 MiB"},
		{"16666667\n1 2 3\n", "1", "limit of 1 MiB"},
		{"Flags,IntendedVsync\n", "1", "limit of 1 MiB"},
		{"02, 01-03-2026 10:00:00, Frametime\n", "1", "limit of 1 MiB"},
		{"", "words\n", "limit of 1000 lines"},
		{"", strings.Repeat("a", maxLineSize/2) + "\n", "1 MiB above a header"},
	} {
		_, err := read(t.Context(), io.MultiReader(strings.NewReader(c.start), &endless{text: c.repeated}), Options{})
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%q then %.9q for ever: got %v, want %q", c.start, c.repeated, err, c.want)
		}
	}
}

func TestLongestLine(t *testing.T) {
	text := "dt,note\r\n16," + strings.Repeat("a", maxLineSize-len("16,"))
	if _, err := read(t.Context(), strings.NewReader(text+"\r\n"), Options{}); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := read(t.Context(), strings.NewReader(text+"a\r\n"), Options{}); !errors.Is(err, errLineSize) {
		t.Errorf("one byte over: %v", err)
	}
}

func TestSizeLimit(t *testing.T) {
	pipe := &meter{ctx: t.Context(), r: strings.NewReader("ab"), size: maxFileSize - 1}
	if _, err := io.ReadAll(pipe); !errors.Is(err, errFileSize) {
		t.Errorf("a pipe gave %v", err)
	}

	path := writeFile(t, "huge.csv", "")
	if err := os.Truncate(path, maxFileSize+1); err != nil {
		t.Fatal("no room for a sparse file:", err)
	}
	if _, err := Open(t.Context(), path, Options{}); !errors.Is(err, errFileSize) {
		t.Errorf("a file gave %v", err)
	}
}

func TestFrameLimitCountsOnlyFramesKept(t *testing.T) {
	p := newProcesses(parseHeader(row{"Application"}), "game")
	p.kept = maxFrames - 1
	for _, step := range []struct {
		process string
		want    error
	}{{"game", nil}, {"chat", nil}, {"game", errFrames}, {strings.Repeat("a", maxNamesSize), errNamesSize}} {
		if err := p.add(row{step.process}, 16); !errors.Is(err, step.want) {
			t.Errorf("a row of %.4s gave %v, want %v", step.process, err, step.want)
		}
	}
}

func hasControls(text string) bool {
	return !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
}

// The meter that keeps the size limit also notices a cancelled read, which is quicker to test.
func TestUnpackedTextIsMetered(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	text, err := textOfFile(ctx, strings.NewReader(gzipped("16\n17\n")))
	cancel()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(text); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
