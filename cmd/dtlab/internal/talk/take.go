package talk

import (
	"bytes"
	"fmt"
	"io"
	"math"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// TakeOptions says how a take is to be rendered.
type TakeOptions struct {
	// Size, if set, becomes the file's size.
	Size string
	// Controls keeps the control bar in the take, whenever the player shows it.
	Controls bool
}

// A Take writes what happens to a player as a talk file.
type Take struct {
	w        io.Writer
	p        *player.Player
	controls bool

	scene             *scenes.Scene // the present slide's; nil on a title card
	start, slideStart float64       // on the player's clock
	lastWrite         float64
	slides, written   int
	pending           bytes.Buffer
	files             []embedded
	named             map[scenes.Role]string // the latest name written for each kind of file
	assets            map[string][]byte      // the latest written under each name
	err               error
}

// StartTake writes the player's state, and becomes its Watcher until [Take.Stop].
func StartTake(w io.Writer, p *player.Player, o TakeOptions) *Take {
	t := &Take{w: w, p: p, controls: o.Controls, start: p.Clock(), named: map[scenes.Role]string{}, assets: map[string][]byte{}}
	t.printf("version = %d\ntake = true\n", version)
	if o.Size != "" {
		t.printf("size = %s\n", quote(o.Size))
	}
	t.printf("\n")
	t.slide()
	t.flush()
	p.Watcher = t.record
	return t
}

// Tick writes an empty cue after a second without any, so that a crash loses no more than that.
func (t *Take) Tick() {
	if t.p.Clock()-t.lastWrite >= 1 {
		t.cues()
		t.flush()
	}
}

// Err returns why the take is no longer being written, if it is not. What has been written still renders.
func (t *Take) Err() error { return t.err }

// Stop ends the take at the player's present time, and returns [Take.Err].
func (t *Take) Stop() error {
	t.p.Watcher = nil
	t.cues()
	t.printf("%s\n", endMark)
	t.flush()
	return t.err
}

func (t *Take) record(event player.Event) {
	_, card := event.(player.Card)
	if load, ok := event.(player.Load); card || ok && load.Scene != t.scene {
		t.cues() // ends the slide before
		t.slide()
	} else {
		t.cues(t.withEmbedded(player.Applied{Event: event, Values: t.p.Values()}))
	}
	t.flush()
}

// slide opens a slide on the player's whole state, since a slide inherits nothing.
func (t *Take) slide() {
	var state []player.Event
	for _, applied := range t.p.State() {
		state = append(state, t.withEmbedded(applied))
	}
	t.scene, t.slideStart = nil, t.p.Clock()
	t.slides++
	t.printf("[[slide]]\n")
	if load := state[0].(player.Load); !t.p.Look().Card {
		t.scene = load.Scene
		t.printf("scene = %s\nsettings = %s\n", quote(load.Scene.Name), inlineTable(load.Changes))
	}
	t.printf("\n")
	if t.p.Look().Blank {
		state = append(state, player.Blank(true))
	}
	t.cues(state[1:]...)
}

// cues writes events in as few cues as keep them in order, and at least one.
func (t *Take) cues(events ...player.Event) {
	// To the picosecond, which only drops the noise that a subtraction leaves.
	header := "[[slide.cue]]\nat = " + seconds(math.Round(1e12*(t.p.Clock()-t.slideStart))/1e12) + "\n"
	t.printf("%s", header)
	last := -1
	for _, event := range events {
		for i, key := range cueKeys {
			value := t.value(key, event)
			if value == "" {
				continue
			}
			if i <= last {
				t.printf("\n%s", header)
			}
			t.printf("%s = %s\n", key.name, value)
			last = i
		}
	}
	t.printf("\n")
}

// value returns what a key says of an event, or "" if the take has no use for it.
func (t *Take) value(k key, event player.Event) string {
	if k.write == nil || t.scene == nil && !k.onCards || k.name == "controls" && !t.controls {
		return ""
	}
	return k.write(event)
}

func (t *Take) printf(format string, args ...any) { fmt.Fprintf(&t.pending, format, args...) }

// flush is the only write, so a crash can tear only the end of the file.
func (t *Take) flush() {
	defer t.pending.Reset()
	t.lastWrite, t.written = t.p.Clock(), t.written+t.pending.Len()
	switch {
	case t.err != nil:
	case t.written > mostBytes || t.slides > mostSlides || t.p.Clock()-t.start > scenes.LongestRun:
		t.err = fmt.Errorf("a take holds at most %d MiB with its fonts, pictures and logs, %d slides or %d hours", mostBytes>>20, mostSlides, scenes.LongestRun/3600)
	default:
		if _, err := t.w.Write(t.pending.Bytes()); err != nil {
			t.err = fmt.Errorf("writing the take: %w", err)
		}
	}
}

// endMark ends a take that was stopped. Nothing in such a take is torn, however it has been edited.
const endMark = "# End of the take."

// withoutTornCue cuts an unfinished take after its last blank line, which ends
// each whole cue, and returns the number of the line that follows.
func withoutTornCue(text []byte) (whole []byte, line int) {
	if bytes.Contains(text, []byte("\n"+endMark)) {
		return text, 0
	}
	end, offset := len(text), 0
	for l := range bytes.Lines(text) {
		if offset += len(l); len(bytes.TrimSpace(l)) == 0 {
			end = offset
		}
	}
	if bytes.HasPrefix([]byte(endMark), text[end:]) {
		return text, 0
	}
	return text[:end], 1 + bytes.Count(text[:end], []byte("\n"))
}
