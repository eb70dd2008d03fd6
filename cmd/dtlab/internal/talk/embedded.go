package talk

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/theme"
	"dtlab/cmd/internal/trace"
	"dtlab/scenes"
)

// A take holds each version of each file that it uses, under [[file]], so that it
// renders the same whatever becomes of the originals.

var embeddedKeys = []string{"name", "lines", "data", "label", "warnings", "frames", "shown", "work", "period"}

func (r *reader) readEmbedded(n *tomlfile.Node) {
	f := r.fields(n, embeddedKeys)
	name := r.Words(f["name"])
	contents := slices.DeleteFunc([]*tomlfile.Node{f["lines"], f["frames"], f["data"]}, func(n *tomlfile.Node) bool { return n == nil })
	switch {
	case name == "" || len(contents) != 1:
		r.Fail(n.Line, "a file needs a name, and either the lines of a text, the frames of a log, or the data of a picture or a font")
	case f["data"] != nil:
		r.readHeldAsset(name, f["data"])
	case f["lines"] != nil:
		r.themes.HeldOn[name] = n.Line
		text := strings.Join(texts(f["lines"]), "\n")
		r.loader.Files.AddScript(name, text)
		r.assets.Hold(files.Named{Name: name, Data: []byte(text)}, 0) // it may be a log, for any slide's chart
	default:
		r.readLog(name, f)
	}
}

func (r *reader) readLog(name string, f tomlfile.Fields) {
	frames, err := parseFrames(f["frames"].Text)
	if !r.Check(f["frames"].Line, err) {
		return
	}
	log := &trace.Log{Name: r.Words(f["label"]), Frames: frames, Warnings: texts(f["warnings"])}
	if f["shown"] != nil {
		log.Shown, err = parseShown(f["shown"].Text, len(frames))
		if !r.Check(f["shown"].Line, err) {
			return
		}
		log.Refresh = trace.RefreshOf(log.Shown)
	}
	replay := diagnosis.Replay(log)
	if f["period"] == nil { // an older take keeps the screen that it was recorded with
		replay.Refresh, replay.Assumed = log.Refresh, nil
	} else if replay.Refresh, err = strconv.ParseFloat(f["period"].Text, 64); err != nil || !isPeriod(replay.Refresh) {
		r.Fail(f["period"].Line, `period takes the seconds between refreshes, as in "0.0167", or "0" for none`)
		return
	}
	if f["work"] != nil {
		if replay.Work, err = parseFrames(f["work"].Text); err != nil || len(replay.Work) != len(frames) {
			r.Fail(f["work"].Line, "work takes a length in seconds for each of the frames")
			return
		}
	}
	r.loader.Files.AddLog(name, replay)
}

func isPeriod(seconds float64) bool { return seconds == 0 || seconds > 0.001 && seconds < 0.05 }

func texts(n *tomlfile.Node) []string {
	if n == nil {
		return nil
	}
	var all []string
	for _, item := range n.Items() {
		all = append(all, item.Text)
	}
	return all
}

func parseFrames(text string) ([]float64, error) {
	var frames []float64
	for word := range strings.FieldsSeq(text) {
		dt, err := strconv.ParseFloat(word, 64)
		if err != nil || !(dt > 0 && dt <= scenes.LongestRun) {
			return nil, fmt.Errorf("frames takes lengths in seconds, above 0, but frame %d is %q", len(frames)+1, word)
		}
		frames = append(frames, dt)
	}
	if frames == nil {
		return nil, errors.New(`frames takes lengths in seconds, as in "0.016 0.017", and there are none`)
	}
	return frames, nil
}

// neverShown stands in shown for a frame that did not reach the screen.
const neverShown = "-"

func parseShown(text string, frames int) ([]float64, error) {
	var shown []float64
	count, before := 0, 0.0
	for word := range strings.FieldsSeq(text) {
		if word == neverShown {
			shown = append(shown, math.NaN())
			continue
		}
		time, err := strconv.ParseFloat(word, 64)
		if err != nil || !(time >= before && time <= scenes.LongestRun*float64(frames)) {
			return nil, fmt.Errorf("shown takes rising times in seconds, or %s for never, but that of frame %d is %q", neverShown, len(shown)+1, word)
		}
		shown, count, before = append(shown, time), count+1, time
	}
	if len(shown) != frames || count < 2 {
		return nil, fmt.Errorf("shown takes an entry for each of the %d frames, at least two of them times, but has %d with %d times", frames, len(shown), count)
	}
	return shown, nil
}

// An embedded is one version of a file: the text of a script or a theme, or a log.
type embedded struct {
	base, script string
	log          *scenes.Trace
	// theme tells apart two of one text, whose fonts or logos differ.
	theme *theme.Theme
}

// withEmbedded returns an event with the files that it reads named as the take holds them.
func (t *Take) withEmbedded(applied player.Applied) player.Event {
	switch e := applied.Event.(type) {
	case player.Load:
		e.Changes = t.embed(e.Changes, applied.Values)
		return e
	case player.Set:
		return player.Set(t.embed(e, applied.Values))
	case player.Theme:
		return t.holdTheme(e)
	case player.Body:
		if e.Document != nil {
			t.holdAssets(e.Document.Files)
		}
	case player.Logs:
		if e.Chart != nil {
			t.holdAssets(e.Chart.Files)
		}
	}
	return applied.Event
}

// embed adds a change for each file that the changes name, or have read again in another way.
// Of two changes to one setting, only the later is written.
func (t *Take) embed(changes []scenes.Change, values scenes.Values) []scenes.Change {
	for _, role := range []scenes.Role{scenes.ScriptRole, scenes.LogRole} {
		if values.Path(role) == "" {
			continue
		}
		file := embedded{base: filepath.Base(values.Path(role)), script: values.ScriptText()}
		if role == scenes.LogRole {
			file.script, file.log = "", player.LogOf(values)
		}
		change := scenes.Change{Name: values.NameOf(role), Text: t.nameOf(file)}
		if change.Text != t.named[role] || slices.ContainsFunc(changes, func(c scenes.Change) bool { return c.Name == change.Name }) {
			changes, t.named[role] = append(slices.Clip(changes), change), change.Text
		}
	}
	return changes
}

// nameOf returns a file's name in the take, and writes the file if it is new.
func (t *Take) nameOf(file embedded) string {
	name := func(index int) string { return fmt.Sprintf("take:%d/%s", index+1, file.base) }
	if i := slices.Index(t.files, file); i >= 0 {
		return name(i)
	}
	t.files = append(t.files, file)
	t.printf("[[file]]\nname = %s\n", quote(name(len(t.files)-1)))
	if file.log == nil {
		t.printf("lines = %s\n\n", multilineList(strings.Split(file.script, "\n")))
	} else {
		t.printf("label = %s\nwarnings = %s\n", quote(file.log.Name), multilineList(file.log.Warnings))
		t.printTimes("frames", file.log.Frames)
		if file.log.Shown != nil {
			t.printTimes("shown", file.log.Shown)
		}
		if file.log.Work != nil {
			t.printTimes("work", file.log.Work)
		}
		t.printf("period = \"%v\"\n", file.log.Refresh)
		t.printf("\n")
	}
	return name(len(t.files) - 1)
}

func (t *Take) printTimes(key string, times []float64) {
	t.printf("%s = \"", key)
	for i := 0; i < len(times) && t.pending.Len() <= mostBytes; i++ {
		if math.IsNaN(times[i]) {
			t.printf("%s ", neverShown)
		} else {
			t.printf("%s ", decimal(times[i]))
		}
	}
	t.printf("\"\n")
}
