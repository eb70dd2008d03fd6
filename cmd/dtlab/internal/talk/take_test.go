package talk

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A disk keeps each write apart.
type disk struct {
	writes []string
	err    error
}

func (d *disk) Write(b []byte) (int, error) {
	if d.err != nil {
		return 0, d.err
	}
	d.writes = append(d.writes, string(b))
	return len(b), nil
}

func (d *disk) String() string { return strings.Join(d.writes, "") }

// recordTake returns the writes of a take, which after the first are a quarter of a second apart.
func recordTake(t tester) []string {
	p, d := newPlayer(t), &disk{}
	must(t, p.Apply(player.Set{{Name: "seed", Text: "18446744073709551615"}}))
	p.Tick(10)
	take := StartTake(d, p, TakeOptions{Size: "1280x720"})
	for _, event := range []player.Event{
		player.Speed(0.25), player.Move{To: player.Shot{Name: "top"}, Over: 0.9}, player.Hide{"lag"}, player.Caption("Δt \"≈\"\n\n1\\60"),
	} {
		p.Tick(p.Clock() + 0.25)
		must(t, p.Apply(event))
	}
	p.Tick(p.Clock() + 0.25)
	must(t, take.Stop())
	return d.writes
}

func TestATakeReadsWell(t *testing.T) {
	writes := recordTake(t)
	equal(t, "a cue", writes[2], "[[slide.cue]]\nat = \"0.5s\"\nover = \"0.9s\"\ncamera = \"top\"\n\n")
	text := strings.Join(writes, "")
	equal(t, "whether it has controls", strings.Contains(text, "controls"), false)
	equal(t, "the size", parse(t, text).Size, "1280x720")
	show, p := start(t, text, false)
	must(t, show.Tick(1.25))
	equal(t, "the seed", p.Values().Seed("seed"), math.MaxUint64)
	equal(t, "the caption", p.Look().Caption, "Δt \"≈\"\n\n1\\60")
}

func TestATakeCutAnywhereKeepsItsWholeCues(t *testing.T) {
	writes := recordTake(t)
	text := strings.Join(writes, "")
	for cut := range len(writes[0]) {
		if talk, err := Parse("t.toml", []byte(text[:cut]), newLoader()); err == nil {
			equal(t, "the duration of part of an opening", talk.Duration(), 0)
		}
	}
	end := len(writes[0])
	for i, write := range writes[1:] {
		cue := strings.TrimSuffix(write, endMark+"\n")
		for cut := range len(write) + 1 {
			whole := i
			if cut >= len(cue) {
				whole++
			}
			talk := parse(t, text[:end+cut])
			equal(t, "the duration", talk.Duration(), 0.25*float64(whole))
			equal(t, "whether it warns", len(talk.Warnings) > 0, cut > 0 && cut < len(cue))
		}
		end += len(write)
	}
}

func TestOnlyAnUnfinishedTakeLosesItsLastCue(t *testing.T) {
	const edit = "\n[[slide.cue]]\nat = 5"
	equal(t, "an edited take's duration", parse(t, strings.Join(recordTake(t), "")+edit).Duration(), 5)
	if _, err := Parse("t.toml", []byte(balls+edit+"\nspe"), newLoader()); err == nil {
		t.Error("a torn talk was read")
	}
}

func TestAnIdleTakeWritesEachSecond(t *testing.T) {
	p, d := newPlayer(t), &disk{}
	take := StartTake(d, p, TakeOptions{})
	for frame := range 200 {
		p.Tick(float64(frame) / 60)
		take.Tick()
	}
	equal(t, "the count of writes", len(d.writes), 4)
	equal(t, "the duration", parse(t, d.String()).Duration(), 3)
}

func TestATakeReportsWhyItEnded(t *testing.T) {
	p, d := newPlayer(t), &disk{}
	take, full := StartTake(d, p, TakeOptions{}), errors.New("the disk is full")
	d.err = full
	must(t, p.Apply(player.Pause(true)))
	d.err = nil
	equal(t, "whether Stop reports it", errors.Is(take.Stop(), full), true)
	equal(t, "the count of writes", len(d.writes), 1)
	equal(t, "whether it has let go", p.Watcher == nil, true)

	take = StartTake(d, p, TakeOptions{})
	p.Tick(scenes.LongestRun + 1)
	take.Tick()
	equal(t, "the error", fmt.Sprint(take.Err()), "a take holds at most 256 MiB with its fonts, pictures and logs, 1000 slides or 4 hours")
}

func TestATakeOfAGame(t *testing.T) {
	steer, err := scenes.Find("steer")
	must(t, err)
	p, d := newPlayer(t), &disk{}
	after := func(seconds float64, event player.Event) {
		p.Tick(p.Clock() + seconds)
		must(t, p.Apply(event))
	}
	after(0, player.Load{Scene: steer})
	after(0.7, player.Input{Key: "right", Down: true})
	after(0.3, player.Input{Key: "up", Down: true})
	take := StartTake(d, p, TakeOptions{}) // in the middle of the game, with two keys held
	after(0.21, player.Input{Key: "right"})
	after(0.13, player.Set{{Name: "fps", Text: "24"}})
	after(0.34, player.Input{Key: "up"})
	after(0.55, player.Pause(true))
	must(t, take.Stop())

	show, replay := start(t, d.String(), false)
	play(t, show, 25, show.talk.Duration())
	sameView(t, replay, p)
	equal(t, "whether it is being played", replay.Interactive(), true)
	equal(t, "whether the pictures match", reflect.DeepEqual(picture(replay), picture(p)), true)
}

func TestATakeOfAGameThatWasWoundBackKeepsItsTimeline(t *testing.T) {
	steer, err := scenes.Find("steer")
	must(t, err)
	p, d := newPlayer(t), &disk{}
	must(t, p.Apply(player.Load{Scene: steer}, player.Input{Key: "up", Down: true}, player.Seek(2), player.Pause(true), player.Seek(1)))
	must(t, StartTake(d, p, TakeOptions{}).Stop())

	show, replay := start(t, d.String(), false)
	must(t, show.Tick(0))
	_, reached := replay.Timeline()
	near(t, "the timeline's end", reached, 2)
	sameView(t, replay, p)
}

// picture returns the draw list of a player's scene.
func picture(p *player.Player) any {
	var frame gfx.Frame
	canvas := frame.Begin(gfx.Target{Width: 1280, Height: 720, Scale: gfx.Scale(1280, 720, 1), Theme: p.Theme()})
	p.Run().Draw(canvas, &scenes.View{Area: canvas.Bounds(), Time: p.Time(), Pose: p.Pose()})
	return frame.Finish()
}

func randomEvent(t *rapid.T, p *player.Player) player.Event {
	number := func(low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, "number") }
	on := rapid.Bool().Draw(t, "on")
	events := []player.Event{
		player.Load{Scene: rapid.SampledFrom(scenes.All()).Draw(t, "scene")}, p.Restart(), player.Card{Title: "Title", Text: "Text"},
		// A playhead on the very end of the loop would wrap or not by rounding.
		player.Seek(number(-1, 0.9)), player.Speed(number(0.01, 4)), player.Pause(on), player.Blank(on), player.Controls(on),
		player.Theme("light"), player.TextScale(number(0.75, 2)), player.Caption("A caption"), p.NextShot(),
		player.Follow{},
		player.Move{To: player.ShotAt(gfx.Pose{Yaw: number(-180, 180), Pitch: number(0, 90), Distance: number(1, 30)}), Over: number(0.1, 1)},
		player.Hide(rapid.SliceOfN(rapid.SampledFrom(p.Run().Parts()), 0, 3).Draw(t, "parts")),
	}
	if run, compares := p.Run().(scenes.Comparison); compares {
		names, _ := run.Loops()
		events = append(events, player.Follow{Loop: rapid.SampledFrom(names).Draw(t, "loop"), Over: number(0, 1)})
	}
	if p.Values().NameOf(scenes.XRayRole) != "" {
		events = append(events, p.XRay(on))
	}
	if s := rapid.SampledFrom(p.Scene().Settings).Draw(t, "setting"); s.Slides() && s.Name != "runs" {
		events = append(events, player.Set{{Name: s.Name, Text: s.At(number(0.2, 0.6)).Text}})
	}
	for _, input := range []player.Input{{Key: "left", Down: on}, {Key: "up", Down: on}, {Pointer: gfx.Pt(number(0, 1), number(0, 1))}} {
		if p.Takes(input) {
			events = append(events, input)
		}
	}
	return rapid.SampledFrom(events).Draw(t, "event")
}

func TestATakeReplaysWhatHappened(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, d := newPlayer(t), &disk{}
		pass := func() { p.Tick(p.Clock() + float64(rapid.IntRange(0, 999).Draw(t, "gap"))/997) }
		act := func(most int, then func()) {
			for range rapid.IntRange(0, most).Draw(t, "events") {
				pass()
				must(t, p.Apply(randomEvent(t, p)))
				then()
			}
		}
		act(4, func() {})
		p.Tick(p.Clock() + 1) // the camera comes to rest
		begin, take := p.Clock(), StartTake(d, p, TakeOptions{Controls: true})
		act(12, take.Tick)
		pass()
		must(t, take.Stop())

		show, replay := start(t, d.String(), false)
		near(t, "the duration", show.talk.Duration(), p.Clock()-begin)
		play(t, show, float64(rapid.IntRange(1, 90).Draw(t, "fps")), show.talk.Duration())
		got, want := replay.Look(), p.Look()
		if want.Card {
			got.Hidden, want.Hidden = nil, nil
		}
		equal(t, "the look", fmt.Sprint(got), fmt.Sprint(want))
		if !want.Card {
			sameView(t, replay, p)
		}
	})
}

func sameView(t tester, got, want *player.Player) {
	t.Helper()
	equal(t, "the command line", got.CommandLine(), want.CommandLine())
	near(t, "the playhead", got.Time(), want.Time())
	a, b := got.Pose(), want.Pose()
	// Times are stored to a nanosecond, in which a flying camera moves a little.
	gap := math.Abs(math.Remainder(a.Yaw-b.Yaw, 360)) + math.Abs(a.Pitch-b.Pitch) + math.Abs(a.Distance-b.Distance) + a.Pan.Sub(b.Pan).Len()
	equal(t, fmt.Sprint("whether poses ", gap, " apart agree"), gap < 1e-6, true)
}

// BenchmarkReadLongTake reads ten minutes of dragging: the camera and a slider by turns, a second each.
func BenchmarkReadLongTake(b *testing.B) {
	p, d := newPlayer(b), &disk{}
	take := StartTake(d, p, TakeOptions{})
	for frame := range 36000 {
		p.Tick(float64(frame) / 60)
		if frame/60%2 == 0 {
			take.record(player.Move{To: player.ShotAt(gfx.Pose{Yaw: float64(frame) / 7, Pitch: 20, Distance: 12}), Over: player.Glide})
		} else {
			take.record(player.Set{{Name: "gravity", Text: fmt.Sprint(5 + frame%20)}})
		}
	}
	must(b, take.Stop())
	text := d.String()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		near(b, "the duration", parse(b, text).Duration(), p.Clock())
	}
}
