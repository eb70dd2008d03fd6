package talk

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

func TestReadsTheExample(t *testing.T) {
	talk, err := Read("testdata/example.toml", newLoader())
	must(t, err)
	equal(t, "the duration", talk.Duration(), 9)
	equal(t, "the title", talk.Slides[1].Title, "One bad frame")
	equal(t, "the notes", talk.Slides[1].Notes()[0], "Ask who thinks the red ball will go higher.")
	equal(t, "the warnings", len(talk.Warnings), 0)
	equal(t, "one slide's duration", talk.Only(1).Duration(), 6)
}

func TestTheDocsShowTheExample(t *testing.T) {
	docs, err := os.ReadFile("../../../../docs/talks.md")
	must(t, err)
	equal(t, "whether they hold it", strings.Contains(string(docs), example(t)), true)
	for _, key := range slices.Concat(fileKeys, slideKeys, cueKeyNames) {
		equal(t, "whether they name "+key, strings.Contains(string(docs), "`"+key+"`"), true)
	}
}

func TestSpellingsOfOneTalk(t *testing.T) {
	text := example(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	const settings = `settings = { jitter = "0%", fps = 50, hitch = ["200ms@0.88s"] }`
	show, want := start(t, text, false)
	must(t, show.Tick(5.5))
	for name, variant := range map[string]string{
		"BOM":         "\ufeff" + text,
		"CRLF":        strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16":      utf16,
		"capitals":    strings.NewReplacer("slide", "Slide", "camera", "CAMERA", "side", "Side").Replace(text),
		"numbers":     strings.NewReplacer(`"3s"`, "3", `"0.8s"`, "8e-1", "50", "0x32", "0.25", `"0,25"`).Replace(text),
		"a preset":    strings.Replace(text, settings, `preset = "one-bad-frame"`, 1),
		"a table":     strings.Replace(text, settings, "[slide.settings]\njitter = 0\nfps = 5_0\nhitch = '0.2@880ms'", 1),
		"dotted keys": strings.Replace(text, settings, "settings.jitter = 0\nsettings.fps = 50.0\nsettings.hitch = '0.2@0.88'", 1),
	} {
		show, got := start(t, variant, false)
		must(t, show.Tick(5.5))
		equal(t, name, state(got), state(want))
	}
}

const cueAt1 = balls + "[[slide.cue]]\nat = 1\n"

var mistakes = map[string]string{
	"":                         "1: there are no slides",
	"version = 2\nnovelty = 1": "1: this file is version 2",
	"them = 'dark'\n" + balls:  "1: the key \"them\" is unknown: did you mean theme?",
	"[slide]":                  "1: start each slide with [[slide]]",
	"[[slide]]\nscene = 'bals'\nhide = 'lag'":                          "2: the scene \"bals\" is unknown: did you mean balls?",
	"[[slide]]\ncamera = 'top'":                                        "2: camera needs a scene",
	"[[slide]]\ntext = 'a'\ncaption = 'b'":                             "2: text and caption",
	balls + "duration = 3s":                                            "3: this is not TOML",
	balls + "title = 'a'\ntitle = 'b'":                                 "4: title is already given on line 3",
	`theme = "brand\Theme.toml"`:                                       "(a backslash stays as it is only between single quotes",
	`theme = "C:\Users\a.toml"`:                                        "(a backslash stays as it is only between single quotes",
	balls + "body = \"\"\"\nMatch \\d\"\"\"":                           "(a backslash stays as it is only between single quotes",
	balls + "title = { a = 1 }":                                        "3: title takes a plain value",
	balls + "title = “Go”":                                             "3: this is not TOML: U+201C '“' cannot stand here (text and units go in straight quotes",
	balls + "title = 'caf\xe9'":                                        "3: this is not TOML: save the file as UTF-8",
	"[[slide]]\nscene = 'steer'\n[[slide.cue]]\nat = 1\npress = 'lef'": "did you mean left?",
	balls + "fps = 50":                                                 "3: the key \"fps\" is unknown (a scene's settings go in settings",
	balls + "preset = 'slow-machin'":                                   "did you mean slow-machine?",
	balls + "settings = { jitter = 0.35 }":                             "is ambiguous: write 35%",
	balls + "settings = { runs = 51 }":                                 "1: at most 50 runs",
	balls + "hide = ['plot']":                                          "3: hide takes any of",
	balls + "duration = nan":                                           "not a finite number",
	balls + "duration = '4h'\n" + balls:                                "4: a talk lasts at most 4 hours",
	balls + "[[slide.cue]]\nspeed = 2":                                 "3: a cue needs one time",
	cueAt1 + "when = 1":                                                "3: a cue needs one time",
	cueAt1 + "set = { runs = 51 }":                                     "5: at most 50 runs",
	cueAt1 + "set = 'fps'":                                             "5: set takes a table",
	cueAt1 + "show = 'enrgy'":                                          "did you mean energy?",
	cueAt1 + "camera = [1, 2]":                                         "5: camera takes",
	cueAt1 + "over = 1":                                                "5: over is how long",
	cueAt1 + "hitch = 200":                                             "did you mean 200ms?",
	cueAt1 + "press = 'left'":                                          "5: balls is not played with the key left",
	cueAt1 + "pointer = [0.5]":                                         "5: pointer takes two",
	strings.Repeat("[[slide]]\n", 1001):                                "1001: a talk has at most 1000 slides",
}

func TestEachMistakeIsReportedOnce(t *testing.T) {
	for text, want := range mistakes {
		_, err := Parse("t.toml", []byte(text), newLoader())
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.80q gave %v, want %s", text, err, want)
		}
	}
}

func TestAllMistakesAreListedInOrder(t *testing.T) {
	_, err := Parse("t.toml", []byte(balls+`hide = ["nothing", "lag"]
duration = 3s
notes = """one
two"""
[slide.settings]
fps = 0
gravty = 1
[[slide.cue]]
at = 100
show = "nothing"
sped = 2
`), newLoader())
	var lines []string
	for _, match := range regexp.MustCompile(`(?m)^t\.toml:(\d+): `).FindAllStringSubmatch(fmt.Sprint(err), -1) {
		lines = append(lines, match[1])
	}
	equal(t, "the list of lines", strings.Join(lines, " "), "3 4 8 9 12 13")
}

func TestLimits(t *testing.T) {
	_, err := Parse("t.toml", make([]byte, mostBytes+1), newLoader())
	equal(t, "the error", fmt.Sprint(err), "t.toml: a talk file holds at most 256 MiB")
	_, err = Parse("t.toml", []byte(strings.Repeat("?\n", 1e6)), newLoader())
	equal(t, "the count of mistakes", strings.Count(fmt.Sprint(err), "\n"), tomlfile.MostMistakes)
}

func TestWarnings(t *testing.T) {
	talk := parse(t, balls+"title = '▶ Cafe\u0301 ▶'\nduration = 2\n[[slide.cue]]\nwhen = 3\nwait = true")
	equal(t, "the warnings", strings.Join(talk.Warnings, "\n"),
		"t.toml:3: the fonts cannot draw \"▶\": a theme's font can add characters\nt.toml:5: this cue never comes: its slide ends first, after 2 s")
}

func TestASlideLastsOneLoop(t *testing.T) {
	loop := newPlayer(t).Run().Length()
	for text, want := range map[string]float64{
		balls:                   loop,
		balls + "speed = 0.5":   2 * loop,
		cueAt1 + "speed = 2":    1 + (loop-1)/2,
		cueAt1 + "seek = 0":     1 + loop,
		cueAt1 + "pause = true": loop,
		"[[slide]]":             cardDuration,
	} {
		near(t, text, parse(t, text).Duration(), want)
	}
}

func TestPathsStartAtTheFile(t *testing.T) {
	folder := t.TempDir()
	r := reader{folder: folder, loader: newLoader(), defaults: scenes.All()[0].Defaults()}
	for change, want := range map[scenes.Change]string{
		{Name: "Trace", Text: "logs/a.csv"}: filepath.Join(folder, "logs", "a.csv"),
		{Name: "trace", Text: folder}:       folder,
		{Name: "script", Text: "none"}:      "none",
		{Name: "trace"}:                     "",
		{Name: "fps", Text: "50"}:           "50",
	} {
		got, err := r.change(change.Name, change.Text)
		must(t, err)
		equal(t, change.Name, got.Text, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(example(f))
	f.Add(strings.Join(recordTake(f), ""))
	f.Add("\"\\u001b[2J\" = 1\n[[slide]]\ntitle = \"\\u001b]0;\\u009b\"\nnotes = \"a\\rb\\u0007\"")
	f.Add("[[slide]]\ntitle = \"\\u001b]0;\\u009b\"\nnotes = \"a\\rb\\u0007\"")
	for text := range mistakes {
		f.Add(text[:min(len(text), 200)])
	}
	control := regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f-\x9f]`)
	f.Fuzz(func(t *testing.T, text string) {
		talk, err := Parse("t.toml", []byte(text), newLoader())
		printed := fmt.Sprint(err)
		if err == nil {
			printed = fmt.Sprint(talk.Size, talk.Warnings)
			for _, slide := range talk.Slides {
				printed += slide.Title + strings.Join(slide.Notes(), "")
			}
			show, err := NewShow(talk, newPlayer(t), false)
			must(t, err)
			if err := show.Tick(min(talk.Duration(), 60)); !strings.Contains(strings.ToLower(text), "take") {
				must(t, err)
			}
		}
		equal(t, "what would reach a terminal", control.FindString(printed), "")
	})
}

func TestAnInterruptedReadingFindsNoMistakes(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	_, err := Parse("t.toml", []byte(balls+balls), player.NewLoader(ctx))
	equal(t, "the error", err, context.Canceled)
}

func TestALoopsNameMustBeLegible(t *testing.T) {
	for _, text := range []string{"settings = { loops = 'naive:name=固' }", "cue = [{ at = 1, set = { loops = 'naive:name=固' } }]"} {
		equal(t, "whether it is warned of", strings.Contains(said(balls+text), `the fonts cannot draw "固"`), true)
	}
}

func TestTheExampleTalksLastTenSecondsAndDrawNoWarning(t *testing.T) {
	for _, name := range []string{"bad-frame", "pile"} {
		talk, err := Read("../../../../docs/examples/"+name+".toml", player.NewLoader(t.Context()))
		must(t, err)
		equal(t, name+"'s length and warnings", fmt.Sprint(talk.Duration(), talk.Warnings), "10 []")
	}
}
