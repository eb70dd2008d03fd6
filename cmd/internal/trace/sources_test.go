package trace

import (
	"compress/gzip"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func gzipped(text string) string {
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text)) // a Builder takes everything
	_ = w.Close()
	return packed.String()
}

// twelve are frame times in ms, enough to show a pattern. They add up to 210.5.
var twelve = []float64{16.5, 17, 16, 16.25, 18, 15.5, 17.25, 16.75, 27.5, 16, 17.5, 16.25}

// eachFrame writes a line for each of twelve, where %[1]d is its index and %[2]g its length.
func eachFrame(format string) (text string) {
	for i, ms := range twelve {
		text += fmt.Sprintf(format+"\n", i, ms)
	}
	return text
}

var printedSamples = []sample{
	{
		name: "printed lines among other output", text: "Engine 4.3\nloaded 12 levels\n" + eachFrame("delta: %[2]g\nhp %[1]d") + "bye\n",
		source: "console||delta|ms", ms: twelve, warnings: []string{guessed},
	},
	{
		name: "a logger's prefix", text: eachFrame("[10:00:00] \x1b[32mINFO\x1b[0m frame %d dt=%gms"),
		source: "console||dt|ms", ms: twelve,
	},
	{
		name: "Unity's stack traces", text: eachFrame("dt_ms %[2]g\nUnityEngine.Debug:Log (object)\nLog:Update () (at Assets/Log.cs:12)\n"),
		source: "console||dt_ms|ms", ms: twelve,
	},
	{name: "a browser's console", text: eachFrame("main.js:12 dt_ms %[2]g"), source: "console||dt_ms|ms", ms: twelve},
	{
		name: "a rival name", text: eachFrame("fixed dt: 20 ms, fps: 60, frame time: %[2]g ms"),
		source: "console||frame time|ms", ms: twelve, warnings: []string{`"fixed dt" may hold`},
	},
	{
		name: "a printed name asked for", text: eachFrame("hp=%d tick=%g"), options: Options{Column: "tick", Unit: "ms"},
		source: "console||tick|ms", ms: twelve,
	},
	{
		name: "a last line cut short", text: eachFrame("dt=%[2]gms") + "dt=1",
		source: "console||dt|ms", ms: twelve, skipped: map[string]int{cutShort: 1},
	},
	{
		name: "JSON Lines", text: eachFrame(`{"n": %d, "fields": {"dt_ms": %g}}`) + "{\"msg\": \"bye\"}\n{\"fields\": {\"dt_ms\": 1",
		source: "JSON Lines||dt_ms|ms", ms: twelve, skipped: map[string]int{cutShort: 1},
	},
	{
		name: "JSON Lines among other output", text: eachFrame(`{"n": %d, "dt_ms": %g}`) + "Segmentation fault\n",
		source: "console||dt_ms|ms", ms: twelve,
	},
	{
		name: "JSON Lines of two processes", text: eachFrame("{\"dt_ms\": %[2]g, \"process\": \"g\"}\n{\"process\": \"dwm.exe\", \"dt_ms\": 1}"),
		source: "JSON Lines|g|dt_ms|ms", ms: twelve, warnings: []string{"dwm.exe (12 rows)"},
	},
	{name: "a column named for its unit", text: "frame,ms\n" + eachFrame("%d,%g"), source: "table||ms|ms", ms: twelve},
	{
		name: "the same, with a gap first", text: "level,ms\n-,-\ncave,N/A\n" + eachFrame("cave,%[2]g"),
		source: "table||ms|ms", ms: twelve, skipped: map[string]int{missing: 1},
	},
}

var deviceSamples = []sample{
	{
		name: "a Chrome trace",
		text: `{"traceEvents": [
			{"name": "DrawFrame", "ph": "I", "pid": 1, "ts": 1033000},
			{"ts": 1000000, "pid": 1, "ph": "b", "name": "DrawFrame"},
			{"ts": 1000900, "pid": 1, "ph": "e", "name": "DrawFrame"},
			{"name": "RunTask", "ph": "X", "pid": 1, "ts": 1005000, "args": {"dt": [4]}},
			{"name": "DrawFrame", "ph": "I", "pid": 2, "ts": 1007000},
			{"name": "DrawFrame", "ph": "I", "pid": 1, "ts": 1016000}]}`,
		source: "Chrome|1|DrawFrame|us", ms: []float64{16, 17}, warnings: []string{"2 (1 row)"},
	},
	{
		name:   "a Chrome trace left open",
		text:   "[{\"name\": \"DrawFrame\", \"ph\": \"I\", \"ts\": 5},\n{\"name\": \"DrawFrame\", \"ph\": \"I\", \"ts\": 90005},\n",
		source: "Chrome||DrawFrame|us", ms: []float64{90}, warnings: []string{"cut short", "only when something is drawn"},
	},
	{
		name: "framestats, dumped three times",
		text: `** Graphics info for pid 7 [com.example] **
50th percentile: 9ms
---PROFILEDATA---
Flags,FrameTimelineVsyncId,IntendedVsync,Vsync,
1,1,1000000000,5,
0,2,1016000000,5,
---PROFILEDATA---
Flags,FrameTimelineVsyncId,IntendedVsync,Vsync,
0,2,1016000000,5,
0,3,1033000000,5,
---PROFILEDATA---
Flags,FrameTimelineVsyncId,IntendedVsync,Vsync,
0,8,2000000000,5,
0,9,2018000000,5,
`,
		source: "Android|com.example|IntendedVsync|ns", ms: []float64{16, 17, 18},
		skipped: map[string]int{missing: 2}, warnings: []string{"1 gap"},
	},
	{
		name:   "SurfaceFlinger",
		text:   "16666667\n0\t0\t0\n1\t1000000000\t1\n1\t1016000000\t1\n1\t1049000000\t1\n1\t9223372036854775807\t1\n",
		source: "SurfaceFlinger|||ns", ms: []float64{16, 33},
	},
	{
		name: "Afterburner, in two sessions",
		text: `00, 01-03-2026 10:00:00, Hardware monitoring log v1.6
02, 01-03-2026 10:00:00, Power   ,Framerate ,Frametime
03, 01-03-2026 10:00:00, Frametime ,ms ,0.000,300.000,10,%.1f
80, 01-03-2026 10:00:01, 140.000 ,N/A       ,N/A
80, 01-03-2026 10:00:02, 140.000 ,60.000    ,16.500
02, 01-03-2026 10:00:03, Frametime ,Power
80, 01-03-2026 10:00:04, 17.000    ,140.000
`,
		source: "Afterburner||Frametime|ms", ms: []float64{16.5, 17}, skipped: map[string]int{missing: 1}, warnings: []string{"sampled"},
	},
}

const summaryWarning = "summary row"

var misleadingSamples = []sample{
	{name: "nanoseconds", text: "16000000\n90000000\n", source: "list|||ns", ms: []float64{16, 90}, warnings: []string{guessed}},
	{
		name: "labelled totals", text: "n,dt ms\n" + eachFrame("%d,%g") + "\nAverage,17.5\nTotal:,210.5\n1% low,36\n",
		source: "table||dt ms|ms", ms: twelve, skipped: map[string]int{summaryRow: 3}, warnings: []string{summaryWarning},
	},
	{
		name: "totals in another language", text: "n;dt ms\n" + eachFrame("%d;%g") + "Summe;210.5\n",
		source: "table||dt ms|ms", ms: twelve, skipped: map[string]int{summaryRow: 1}, warnings: []string{summaryWarning},
	},
	{
		name: "unlabelled totals", text: "dt ms\n" + eachFrame("%[2]g") + "17.54\n210.5\n",
		source: "table||dt ms|ms", ms: twelve, skipped: map[string]int{summaryRow: 2}, warnings: []string{summaryWarning},
	},
	{
		name: "totals among processes", text: "Application,MsBetweenPresents\n" + eachFrame("g.exe,%[2]g") + "Total,210.5\n,17.54\n",
		source: "PresentMon|g.exe|MsBetweenPresents|ms", ms: twelve, skipped: map[string]int{summaryRow: 2}, warnings: []string{summaryWarning},
	},
	{name: "totals beside the frames", text: "dt ms,,\n16,Total,51\n17,,\n18,,\n", source: "table||dt ms|ms", ms: []float64{16, 17, 18}},
	{
		name: "a hitch as long as the equal frames before it", text: "dt ms\n" + strings.Repeat("20\n", 10) + "200\n20\n",
		source: "table||dt ms|ms", ms: append(slices.Repeat([]float64{20}, 10), 200, 20),
	},
	{
		name: "a timer that mostly reads 0", text: "dt ms\n" + strings.Repeat("0\n0\n1\n", 4),
		source: "table||dt ms|ms", ms: []float64{1, 1, 1, 1}, skipped: map[string]int{notPositive: 8}, warnings: []string{"about 3000 fps"},
	},
	{
		name: "FrameView's multiplier", text: "MsBetweenPresents,Frame Gen Multiplier\n0.5,3\n0.25,3\n16,3\n0.5,3\n0.5,3\n17,3\n20,1\n",
		source: "PresentMon||MsBetweenPresents|ms", ms: []float64{16.75, 18, 20}, skipped: map[string]int{generated: 4}, warnings: []string{"4 of the 7"},
	},
	{
		name: "generated frames that are not marked", text: "MsBetweenPresents\n" + strings.Repeat("0.25\n16\n", 10),
		source: "PresentMon||MsBetweenPresents|ms", ms: slices.Repeat([]float64{0.25, 16}, 10), warnings: []string{"bursts of 2"},
	},
	{
		name: "a printed average", text: eachFrame("avg frame time: %[2]g ms"),
		source: "console||avg frame time|ms", ms: twelve, warnings: []string{"sampled"},
	},
	{
		name: "a line printed once a second", text: eachFrame("10:00:%02d dt=%gms"),
		source: "console||dt|ms", ms: twelve, warnings: []string{"sampled"},
	},
}

func TestSavingAnotherWayKeepsTheFrames(t *testing.T) {
	ways := map[string]func(string) string{
		"CRLF":       strings.NewReplacer("\n", "\r\n").Replace,
		"CR":         strings.NewReplacer("\n", "\r").Replace,
		"BOM":        func(text string) string { return "\ufeff" + text },
		"UTF-16":     utf16,
		"gzip":       gzipped,
		"both":       func(text string) string { return gzipped(utf16(text)) },
		"upper case": strings.ToUpper,
		"lower case": strings.ToLower,
		"spacing":    strings.NewReplacer("\n", " \n\n  ", ",", " , ", "=", " = ", "\t", "   ", ": ", ":\t").Replace,
	}
	for _, s := range slices.Concat(printedSamples, deviceSamples) {
		for way, save := range ways {
			log, err := read(t.Context(), strings.NewReader(save(s.text)), s.options)
			if err != nil {
				t.Errorf("%s, %s: %v", s.name, way, err)
			} else if !hasFrames(log, s.ms) {
				t.Errorf("%s, %s: frames are %v s, want %v ms", s.name, way, log.Frames, s.ms)
			}
		}
	}
}

func hasFrames(log *Log, ms []float64) bool {
	return slices.EqualFunc(log.Frames, ms, func(length, ms float64) bool { return math.Abs(1000*length-ms) < 1e-9 })
}

var suggestedColumn = regexp.MustCompile(`as in --column (\d+)$`)

// checkAdvice follows the flag that an error suggests, which must get further than that error.
func checkAdvice(t *testing.T, text string, o Options, refusal error) {
	t.Helper()
	suggested := suggestedColumn.FindStringSubmatch(refusal.Error())
	if suggested == nil {
		return
	}
	o.Column = suggested[1]
	if _, err := read(t.Context(), strings.NewReader(text), o); err != nil && suggestedColumn.MatchString(err.Error()) {
		t.Errorf("%q led to %q", refusal, err)
	}
}
