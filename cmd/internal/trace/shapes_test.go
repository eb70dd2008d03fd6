package trace

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

const hud = "2026-01-01 10:00:00.000 game[1:2] metal-HUD: "

func chromeTrace(events ...string) string { return "[" + strings.Join(events, ",") + "]" }

func chromeEvent(name string, start, length int) string {
	return fmt.Sprintf(`{"name": %q, "ph": "X", "pid": 1, "ts": %d, "dur": %d}`, name, start, length)
}

// stalledPage has two callbacks in each frame, and a compositor that draws on through the stall.
var stalledPage = chromeTrace(
	chromeEvent(drawEvent, 1000, 0), chromeEvent(drawEvent, 11000, 0), chromeEvent(drawEvent, 21000, 0),
	chromeEvent(callbackEvent, 1000, 2000), chromeEvent(callbackEvent, 3020, 500),
	chromeEvent(callbackEvent, 11000, 80000), chromeEvent(callbackEvent, 91020, 500), chromeEvent(callbackEvent, 101000, 10),
)

var (
	tenFrames    = []float64{16, 17.5, 16, 16, 50, 16, 16, 17, 16, 16}
	shapeSamples = []sample{
		{name: "Unity's two deltas", text: "deltaTime (s),unscaledDeltaTime (s)\n0.03,0.12\n", source: "table||unscaledDeltaTime (s)|s", ms: []float64{120}},
		{name: "Unity's two deltas in JSON", text: `[{"deltaTime": "30ms", "unscaledDeltaTime": "120ms"}]`, source: "JSON||unscaledDeltaTime|ms",
			ms: []float64{120}},
		{
			name: "Unity's two deltas printed", text: strings.Repeat("deltaTime=30ms unscaledDeltaTime=120ms\n", 3),
			source: "console||unscaledDeltaTime|ms", ms: []float64{120, 120, 120},
		},
		{name: "spaces", text: "# frame dt_ms state\n  0 16.5 menu\n 10 17 play\n", source: "table||dt_ms|ms", ms: []float64{16.5, 17}},
		{name: "spaces within names", text: "frame no   frame time (ms)\n0  16,5\n1  17\n", source: "table||frame time (ms)|ms", ms: []float64{16.5, 17}},
		{name: "spaces and no header", text: "0 16\n1 17\n", options: Options{Column: "2", Unit: "ms"}, source: "table|||ms", ms: []float64{16, 17}},
		{
			name: "dates", text: "timestamp\n2026-01-02T23:59:59.990Z\n2026-01-03T00:00:00.007Z\n2026-01-03 00:00:00.020+01:00\n",
			source: "table||timestamp|s", ms: []float64{17, 13},
		},
		{name: "a clock of 12 hours", text: "n;time\n1;12:59:59,99 PM\n2;1:00:00,01 PM\n", source: "table||time|s", ms: []float64{20}},
		{name: "one line", text: "16,17.5,16,16,50,16,16,17,16,16,", source: "list|||ms", ms: tenFrames, warnings: []string{guessed}},
		{name: "one line with a title", text: "ms\n16; 17,5; 16; 16; 50; 16; 16; 17; 16; 16\n", source: "list||ms|ms",
			ms: tenFrames, warnings: []string{"commas"}},
		{name: "pandas", text: ",0\n0,17\n1,267\n", source: "table||0|ms", ms: []float64{17, 267}, warnings: []string{guessed}},
		{name: "a number in the header", text: "Application,10,MsBetweenPresents\ng.exe,0,20\n", source: "PresentMon|g.exe|MsBetweenPresents|ms",
			ms: []float64{20}},
		{
			name: "Unreal's FPS chart", text: "Percentile,Frame (ms), GT (ms), RT (ms)\n50,99,5,4\n\nTime (sec),Frame (ms), GT (ms), RT (ms)\n0.02,20,5,4\n",
			source: "Unreal||Frame (ms)|ms", ms: []float64{20},
		},
		{
			name: "Metal's HUD", text: "hello\n" + strings.Repeat(hud+"0,20.00,150.00,16.67,4.00,50.00,4.00\n", 2) + hud + "2,20.00,150.00,8.33,4.00,1",
			source: "Metal HUD|||ms", ms: []float64{16.67, 50, 8.33},
		},
		{name: "Chrome's callbacks", text: stalledPage, source: "Chrome|1|FireAnimationFrame|us", ms: []float64{10, 90}, warnings: []string{"nothing moved"}},
		{name: "Chrome's draws", text: stalledPage, options: Options{Column: "drawframe"}, source: "Chrome|1|DrawFrame|us", ms: []float64{10, 10}},
	}
)

func readText(t *testing.T, text string) *Log {
	t.Helper()
	log, err := read(t.Context(), strings.NewReader(text), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestAReadingThatNoGameCouldHaveIsMarked(t *testing.T) {
	for text, advice := range map[string]string{"dt_us\n\"16,670\"\n": "the comma", "dt_s\n3\n4\n5\n": "check --unit", "dt_us\n16670\n20\n16670\n": ""} {
		log := readText(t, text)
		if log.Misread != (advice != "") || !strings.Contains(fmt.Sprint(log.Warnings), advice) {
			t.Errorf("%q: misread is %v, with the warnings %q", text, log.Misread, log.Warnings)
		}
	}
}

func TestCapFrameXDisplayTimesByVersion(t *testing.T) {
	const backward, forward = "10, 10, 40, 10", "10, 40, 10, 10"
	for _, c := range [][2]string{{"1.7.3.1", backward}, {"1.7.4.6", forward}, {"1.7.5.0", forward}, {"1.7.5.9", backward}, {"1.7.40", backward}} {
		log := readText(t, fmt.Sprintf(`{"Runs": [{"CaptureData": {"MsBetweenPresents": [10, 10, 40, 10], "MsBetweenDisplayChange": [%s]}}],
			"Info": {"AppVersion": %q}}`, c[1], c[0]))
		if late := log.Shown[2] - log.Shown[1]; math.Abs(late-0.040) > 1e-9 {
			t.Errorf("version %s shows frames at %v", c[0], log.Shown)
		}
	}
}

func TestDetailsStayWithTheirFrames(t *testing.T) {
	log := readText(t, `Application,SyncInterval,AllowsTearing,PresentMode,MsBetweenAppStart,MsCPUBusy,MsGPUBusy,MsUntilDisplayed
g.exe,2,0,Composed: Flip,33,8,16,10
dwm.exe,1,0,Hardware: Legacy Flip,16,1,1,99
g.exe,0,0,Composed: Flip,NA,1,1,NA
g.exe,0,1,Composed: Flip,16,4,2,20
g.exe,0,1,Hardware Composed: Independent Flip,16,NA,2,0
g.exe,0,0,Hardware: Legacy Flip,16,2,2,NA
`)
	want := []Detail{
		{CPU: 0.008, GPU: 0.016, Mode: VSync, SyncInterval: 2}, {CPU: 0.004, GPU: 0.002, Mode: Composed},
		{GPU: 0.002, Mode: Tearing}, {CPU: 0.002, GPU: 0.002, Mode: VSyncOff},
	}
	if !slices.Equal(log.Details, want) || log.Latency.Seconds != 0.015 || fmt.Sprintf("%.3g", log.Work()) != "[0.016 0.004 0.016 0.002]" {
		t.Errorf("details %+v, latency %v, work %v", log.Details, log.Latency, log.Work())
	}
	if part, _ := log.Stretch(0.04, 1); !slices.Equal(part.Details, want[2:]) {
		t.Errorf("a stretch has %+v", part.Details)
	}
}

func TestAndroidFramesAreLateByTheirDeadlines(t *testing.T) {
	log := readText(t, `Flags,IntendedVsync,FrameDeadline,FrameCompleted,
0,1000000000,1016000000,1006000000,
0,1500000000,1516000000,1540000000,
1,1550000000,1566000000,1590000000,
0,1600000000,1616000000,1606000000,
`)
	if want := []Detail{{CPU: 0.006}, {CPU: 0.040, Late: true}, {CPU: 0.040}}; !slices.Equal(log.Details, want) || !log.Deadlines {
		t.Errorf("details are %+v", log.Details)
	}
}
