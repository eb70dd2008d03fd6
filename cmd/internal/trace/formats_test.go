package trace

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// A sample is a small log and all that must come of it.
type sample struct {
	name, text string
	options    Options
	// source is the format, process, column and unit, joined by "|".
	source   string
	ms       []float64
	skipped  map[string]int
	warnings []string // a part of each
}

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

const (
	presentMonHeader = "Application,ProcessID,SwapChainAddress,Dropped,MsBetweenPresents\n"
	desktop          = presentMonHeader + `dwm.exe,4,0xD,0,1
dwm.exe,4,0xD,0,1
game.exe,7,0xA,0,16
game.exe,7,0xB,0,50
game.exe,8,0xC,0,70
dwm.exe,4,0xD,0,1
game.exe,7,0xA,1,17
game.exe,8,0xC,0,71
chat.exe,9,0xA,0,90
`
	mangoSystem = "os,cpu,gpu,ram,kernel,driver\nSome Linux,Some CPU,Some GPU,16000000,6.1.0,Mesa 24\n"
	guessed     = "guessed the unit"
)

var presentMonSamples = []sample{
	{
		name:   "the newest column wins",
		text:   "\ufeffApplication,MsBetweenPresents,FrameTime,MsBetweenAppStart\ng.exe,1,2,16.5\ng.exe,1,2,17\n",
		source: "PresentMon|g.exe|MsBetweenAppStart|ms", ms: []float64{16.5, 17},
	},
	{
		name:   "FrameTime is in ms however short",
		text:   "Application,MsBetweenPresents,FrameTime\ng.exe,1,0.25\n",
		source: "PresentMon|g.exe|FrameTime|ms", ms: []float64{0.25},
	},
	{
		name:   "busy plus wait",
		text:   "Application,CPUBusy,CPUWait\ng.exe,16,0.5\ng.exe,NA,1\ng.exe,20,0\n",
		source: "PresentMon|g.exe|CPUBusy+CPUWait|ms", ms: []float64{16.5, 20}, skipped: map[string]int{missing: 1},
	},
	{
		name:   "padding, NA and short rows",
		text:   "Application,msBetweenPresents,Board,Comment\ng.exe,NA,\"Maker, Inc.\",27\" screen\ng.exe , 16.5 \ng.exe\ng.exe, \"17\"\n",
		source: "PresentMon|g.exe|msBetweenPresents|ms", ms: []float64{16.5, 17}, skipped: map[string]int{missing: 2},
	},
	{
		name:   "UTF-16",
		text:   utf16("Application,MsBetweenPresents\r\nигра.exe,16.5\r\n"),
		source: "PresentMon|игра.exe|MsBetweenPresents|ms", ms: []float64{16.5},
	},
	{
		name:   "a name that is not UTF-8",
		text:   presentMonHeader + "caf\xe9.exe,1,0xA,0,16\n",
		source: "PresentMon|caf\ufffd.exe|MsBetweenPresents|ms", ms: []float64{16},
	},
	{
		name: "the first of the largest groups, dropped frames included", text: desktop,
		source: "PresentMon|game.exe|MsBetweenPresents|ms", ms: []float64{16, 17},
		warnings: []string{"game.exe 8 (2 rows), game.exe 0xB (1 row), chat.exe (1 row), dwm.exe (3 rows)"},
	},
	{
		name: "a process by name", text: desktop, options: Options{Process: "DWM"},
		source: "PresentMon|dwm.exe|MsBetweenPresents|ms", ms: []float64{1, 1, 1}, warnings: []string{"chat.exe"},
	},
	{
		name: "a process by ID", text: desktop, options: Options{Process: "8"},
		source: "PresentMon|game.exe|MsBetweenPresents|ms", ms: []float64{70, 71}, warnings: []string{"chat.exe"},
	},
	{
		name: "a swap chain by address", text: desktop, options: Options{Process: "0xb"},
		source: "PresentMon|game.exe|MsBetweenPresents|ms", ms: []float64{50}, warnings: []string{"chat.exe"},
	},
	{
		name: "the compositor alone", text: presentMonHeader + "dwm.exe,4,0xD,0,16\n",
		source: "PresentMon|dwm.exe|MsBetweenPresents|ms", ms: []float64{16},
	},
	{
		name: "generated frames give their time to game frames",
		text: `Application,FrameType,FrameTime
g.exe,AMD AFMF,8
g.exe,Application,9
g.exe,Intel XeSS-FG,NA
g.exe,Application,16
g.exe,Intel XeSS-FG,0
g.exe,Unknown,10
g.exe,AMD AFMF,8
`,
		source: "PresentMon|g.exe|FrameTime|ms", ms: []float64{17, 16, 18}, skipped: map[string]int{generated: 4},
		warnings: []string{"4 of the 7 presents are generated"},
	},
	{
		name: "a last row cut short", text: "Application,MsBetweenPresents,Dropped\ng.exe,16,0\ng.exe,1",
		source: "PresentMon|g.exe|MsBetweenPresents|ms", ms: []float64{16}, skipped: map[string]int{cutShort: 1},
	},
	{
		name: "a whole last row with no line ending", text: "Application,MsBetweenPresents,Board\ng.exe,16\ng.exe,17",
		source: "PresentMon|g.exe|MsBetweenPresents|ms", ms: []float64{16, 17},
	},
	{
		name: "logs that were joined", text: presentMonHeader + "g.exe,1,0xA,0,16\n" + presentMonHeader + "g.exe,1,0xA,0,17\n",
		source: "PresentMon|g.exe|MsBetweenPresents|ms", ms: []float64{16, 17},
	},
	{
		name: "a stray separator", text: presentMonHeader + "g,o.exe,1,0xA,1,16\n",
		source: "PresentMon|g|MsBetweenPresents|ms", ms: []float64{1}, warnings: []string{"more cells than the header in 1 row"},
	},
	{
		name: "another column", text: "Application,FrameTime,GPUBusy\ng.exe,16,0.25\n", options: Options{Column: "gpu busy"},
		source: "PresentMon|g.exe|GPUBusy|ms", ms: []float64{0.25},
	},
}

var otherToolSamples = []sample{
	{
		name: "CapFrameX CSV", text: "//GameName=g.exe\n//Comment=dt, \"a; b\n" + presentMonHeader + "g.exe,1,0xA,0,16\n",
		source: "PresentMon|g.exe|MsBetweenPresents|ms", ms: []float64{16},
	},
	{
		name: "CapFrameX JSON",
		text: `{"Runs": [
			{"CaptureData": {"TimeInSeconds": [0, 1], "MsBetweenPresents": [16.5, 17], "Dropped": null}},
			{"CaptureData": {"MsBetweenPresents": null}},
			{"CaptureData": {"MsBetweenPresents": [0.25]}}],
			"Info": {"ProcessName": "g.exe", "Comment": null}}`,
		source: "CapFrameX|g.exe|MsBetweenPresents|ms", ms: []float64{16.5, 17, 0.25},
	},
	{
		name: "MangoHud in microseconds", text: mangoSystem + "fps,frametime,elapsed\n2500,400,0\n2000,500,500000\n",
		source: "MangoHud||frametime|us", ms: []float64{0.4, 0.5},
	},
	{
		name: "MangoHud in milliseconds, with versioning",
		text: "v1\n0.8.1\n---SYSTEM INFO---\n" + mangoSystem + "---FRAME METRICS---\n" +
			"fps,frametime,elapsed\n2500,0.4,0\n4000,0.25,250000\n",
		source: "MangoHud||frametime|ms", ms: []float64{0.4, 0.25},
	},
	{
		name: "MangoHud with only fps", text: mangoSystem + "fps,cpu_load,elapsed\n50,9,0\n40,9,25000000\n",
		source: "MangoHud||fps|fps", ms: []float64{20, 25}, warnings: []string{"from a frame rate"},
	},
	{
		name: "MangoHud sampled", text: mangoSystem + "fps,frametime,elapsed\n50,20,0\n50,20,100000000\n",
		source: "MangoHud||frametime|ms", ms: []float64{20, 20}, warnings: []string{"log_interval=0"},
	},
	{
		name: "FRAPS", text: "Frame, Time (ms)\n    1,     0.000\n    2,    16.500\n    3,    50.000\n",
		source: "FRAPS||Time (ms)|ms", ms: []float64{16.5, 33.5},
	},
	{
		name: "Unreal",
		text: `EVENTS,MaxFrameTime,FrameTime
,99,16.5
Level "one" loaded,99,40,7
,99,17,7,8
EVENTS,MaxFrameTime,FrameTime,Late,Later
[HasHeaderRowAtEnd],1,5,[commandline]," -map="one" -log="`,
		source: "Unreal||FrameTime|ms", ms: []float64{16.5, 40, 17},
	},
}

var ownSamples = []sample{
	{name: "seconds", text: "0.016\n0.499\n0.6\n", source: "list|||s", ms: []float64{16, 499, 600}, warnings: []string{guessed}},
	{name: "milliseconds", text: "0.5\n", source: "list|||ms", ms: []float64{0.5}, warnings: []string{guessed}},
	{name: "microseconds", text: "1000\n", source: "list|||us", ms: []float64{1}, warnings: []string{guessed}},
	{name: "a unit given", text: "dt_ms\n1\n", options: Options{Unit: "S"}, source: "table||dt_ms|s", ms: []float64{1000}},
	{name: "suffixes", text: "16.5ms\n900µs\n1.25 s\n", source: "list|||ms", ms: []float64{16.5, 0.9, 1250}},
	{name: "a unit in the header", text: "n,Frame Time (µs)\n1,900\n", source: "table||Frame Time (µs)|us", ms: []float64{0.9}},
	{name: "a unit in camel case", text: "deltaSeconds\n2\n", source: "table||deltaSeconds|s", ms: []float64{2000}},
	{name: "a row of units", text: "n,dt\n,[s]\n1,2\n", source: "table||dt|s", ms: []float64{2000}},
	{name: "a plural is no unit", text: "frametimes\n2\n", source: "table||frametimes|ms", ms: []float64{2}, warnings: []string{guessed}},
	{name: "FrameTime alone", text: "FrameTime\n0.02\n", source: "table||FrameTime|s", ms: []float64{20}, warnings: []string{guessed}},
	{
		name: "an unknown title", text: "tick (ms)\n16\n",
		source: "list||tick (ms)|ms", ms: []float64{16}, warnings: []string{"passed over 1 line"},
	},
	{
		name: "a title with no unit", text: "Ann's run at 60 fps\n16\n",
		source: "list||Ann's run at 60 fps|ms", ms: []float64{16}, warnings: []string{"passed over 1 line", guessed},
	},
	{
		name: "a title that passes for a header", text: "Frame times\nSaved,2024\n\nn,dt ms\n1,16\n",
		source: "table||dt ms|ms", ms: []float64{16},
	},
	{
		name: "decimal commas", text: "16,667\n17\n",
		source: "list|||ms", ms: []float64{16.667, 17}, warnings: []string{"--column 2", guessed},
	},
	{
		name: "a column by position", text: "1,16\n2,17\n", options: Options{Column: "2", Unit: "ms"},
		source: "table|||ms", ms: []float64{16, 17},
	},
	{
		name: "a sum of columns", text: "update,draw\n4,12\n", options: Options{Column: "update+draw", Unit: "ms"},
		source: "table||update+draw|ms", ms: []float64{16},
	},
	{
		name: "two likely columns", text: "dt ms,frame time ms\n1,16\n",
		source: "table||frame time ms|ms", ms: []float64{16}, warnings: []string{`"dt ms" may hold`},
	},
	{name: "thousands", text: "n;dt ms\n1;1.216,5\n2;2\u00a0000\n", source: "table||dt ms|ms", ms: []float64{1216.5, 2000}},
	{name: "spaces and a decimal comma", text: "dt ms\n2\u00a0073,333\n", source: "table||dt ms|ms", ms: []float64{2073.333}},
	{
		name: "thousands or decimals", text: "dt us\n16,667\n",
		source: "table||dt us|us", ms: []float64{0.016667}, warnings: []string{"thousands separators"},
	},
	{
		name: "each reason to skip", text: "dt ms\n10000\nNA\nslow\nNaN\n-inf\n1e999\n0\n-1\n10000.1\n\"16",
		source: "table||dt ms|ms", ms: []float64{10000},
		skipped: map[string]int{missing: 2, notFinite: 3, notPositive: 2, tooLong: 1, cutShort: 1}, warnings: []string{"1 stall"},
	},
	{
		name: "ten rising values are a clock", text: "5000\n5010\n5020\n5030\n5040\n5050\n5060\n5070\n5080\n5100\n",
		source: "list|||ms", ms: []float64{10, 10, 10, 10, 10, 10, 10, 10, 20}, warnings: []string{"clock", guessed},
	},
	{name: "nine are not", text: "dt ms\n1\n2\n3\n4\n5\n6\n7\n8\n9\n", source: "table||dt ms|ms", ms: []float64{1, 2, 3, 4, 5, 6, 7, 8, 9}},
	{
		name: "nor are steady frames", text: "dt ms\n" + strings.Repeat("16\n", 11) + "17\n",
		source: "table||dt ms|ms", ms: append(slices.Repeat([]float64{16}, 11), 17),
	},
	{
		name: "a gap in a clock is no hitch", text: "time (s)\n1\n1.01\nNA\n1.03\n1.04\n",
		source: "table||time (s)|s", ms: []float64{10, 10}, skipped: map[string]int{missing: 2},
	},
	{
		name: "a time that is no clock", text: "frame,time (ms)\n1,17\n2,16\n3,18\n4,15\n",
		source: "FRAPS||time (ms)|ms", ms: []float64{17, 16, 18, 15}, warnings: []string{"do not keep rising"},
	},
	{
		name: "a JSON array", text: "\ufeff [16.5, null, 17]",
		source: "JSON|||ms", ms: []float64{16.5, 17}, skipped: map[string]int{missing: 1}, warnings: []string{guessed},
	},
	{name: "JSON objects", text: `[{"n": 1, "dt": "16ms"}, {"n": 2, "dt": "1s"}]`, source: "JSON||dt|ms", ms: []float64{16, 1000}},
	{
		name: "two likely arrays", text: `{"dt": 1, "cpu": {"dtMs": [4]}, "gpu": {"dtMs": [9]}}`,
		source: "JSON||dtMs|ms", ms: []float64{4}, warnings: []string{`"gpu.dtMs" may hold`},
	},
	{
		name: "an array by its path", text: `{"cpu": {"dtMs": [4]}, "gpu": {"dtMs": [9]}}`, options: Options{Column: "gpu.dtMs"},
		source: "JSON||dtMs|ms", ms: []float64{9},
	},
}

var samples = slices.Concat(presentMonSamples, otherToolSamples, ownSamples, printedSamples, deviceSamples, misleadingSamples, shapeSamples)

func TestFormats(t *testing.T) {
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			log, err := read(t.Context(), strings.NewReader(s.text), s.options)
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.Join([]string{log.Format, log.Process, log.Column, log.Unit}, "|"); got != s.source {
				t.Errorf("read as %s, want %s", got, s.source)
			}
			if !hasFrames(log, s.ms) {
				t.Errorf("frames are %v s, want %v ms", log.Frames, s.ms)
			}
			if !maps.Equal(log.Skipped, s.skipped) {
				t.Errorf("skipped %v, want %v", log.Skipped, s.skipped)
			}
			if !slices.EqualFunc(log.Warnings, s.warnings, strings.Contains) {
				t.Errorf("warnings are %q, want %q", log.Warnings, s.warnings)
			}
		})
	}
}
