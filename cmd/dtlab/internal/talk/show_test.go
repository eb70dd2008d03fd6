package talk

import (
	"fmt"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
)

func TestAClipFollowsBothClocks(t *testing.T) {
	show, p := start(t, example(t), false)
	equal(t, "the card", p.Look().Card, true)
	equal(t, "its text", p.Look().Caption, "Three loops, one stream of frames")
	for _, moment := range []struct{ clock, time, speed float64 }{{3, 0, 1}, {3.8, 0.8, 0.25}, {4.6, 1, 0.25}, {5, 1.1, 1}, {5.5, 1.6, 1}} {
		must(t, show.Tick(moment.clock))
		near(t, "the playhead", p.Time(), moment.time)
		equal(t, "the speed", p.Speed(), moment.speed)
	}
	equal(t, "what is hidden", fmt.Sprint(p.Look().Hidden), "[lag frame-time]")
	near(t, "the yaw, half-way", p.Pose().Yaw, p.Run().Cameras().Home.Mix(p.Run().Cameras().Side, 0.5).Yaw)
}

func TestTheRateOfTicksChangesNothing(t *testing.T) {
	text := example(t) + "[[slide.cue]]\nat = 2.7\nseek = 0.3\nspeed = 0.7\nhitch = '90ms'\n[[slide.cue]]\nwhen = 2.1\ncamera = 'orbit'\nover = 9\n"
	once, want := start(t, text, false)
	must(t, once.Tick(8.9))
	equal(t, "the camera", want.Shot().Name, "orbit")
	for _, fps := range []float64{1, 24000.0 / 1001, 60, 240} {
		show, got := start(t, text, false)
		play(t, show, fps, 8.9)
		equal(t, "the state", state(got), state(want))
	}
}

func TestHitchesAddUp(t *testing.T) {
	show, p := start(t, balls+"settings = { jitter = 0, fps = 50 }\n"+
		"[[slide.cue]]\nat = 0\nhitch = ['50ms@2', '60ms@3']\n[[slide.cue]]\nwhen = 1\nhitch = 0.1", false)
	must(t, show.Tick(1))
	equal(t, "the hitches", p.Values().Get("hitch").Text, "100ms@1s,50ms@2s,60ms@3s")
}

const twoWaits = `[[slide]]
title = "Card"
[[slide]]
scene = "balls"
title = "Waits"
duration = 4
[[slide.cue]]
when = 1
wait = true
speed = 0.5
[[slide.cue]]
at = 2
wait = true
camera = "top"
over = 1
set = { fps = 30 }
[[slide]]
scene = "balls"
`

// place spells out where a live show is.
func place(show *Show, p *player.Player) string {
	if p.Look().Card {
		return "card"
	}
	return fmt.Sprintf("%d waiting=%t %s", show.Slide(), show.Waiting(), strings.Replace(p.CommandLine(), " --controls=false", "", 1))
}

func TestClicking(t *testing.T) {
	show, p := start(t, twoWaits, true)
	const (
		opening = "1 waiting=false dtlab balls"
		first   = "1 waiting=true dtlab balls --speed=0.5 --at=1s --paused=true"
		second  = "1 waiting=true dtlab balls --fps=30 --camera=top --speed=0.5 --at=1.5s --paused=true"
		last    = "2 waiting=false dtlab balls"
	)
	after := func(seconds float64) func() error { return func() error { return show.Tick(p.Clock() + seconds) } }
	for i, step := range []struct {
		do   func() error
		want string
	}{
		{show.Back, "card"}, {after(100), "card"},
		{show.Next, opening}, {after(50), first},
		{show.Next, "1 waiting=false dtlab balls --speed=0.5 --at=1s"}, {after(50), second},
		{show.Back, first}, {show.Back, "card"},
		{show.Next, opening}, {show.Next, first},
		{show.Next, "1 waiting=false dtlab balls --speed=0.5 --at=1s"}, {show.Next, second},
		{show.Next, "1 waiting=false dtlab balls --fps=30 --camera=top --speed=0.5 --at=1.5s"},
		{after(2.5), opening + " --at=0.5s"}, {after(1), opening + " --speed=0.5 --at=1.25s"},
		{show.Back, second}, {show.Next, "1 waiting=false dtlab balls --fps=30 --camera=top --speed=0.5 --at=1.5s"},
		{show.Next, last}, {show.Next, last}, {show.Back, opening},
	} {
		must(t, step.do())
		equal(t, fmt.Sprint("step ", i), place(show, p), step.want)
	}
}

func TestStill(t *testing.T) {
	clip, _ := start(t, twoWaits, false)
	equal(t, "a card in a clip", clip.Still(), false)
	show, _ := start(t, twoWaits, true)
	equal(t, "a live card", show.Still(), true)
	must(t, show.Next())
	equal(t, "a run-up", show.Still(), false)
	must(t, show.Tick(5))
	equal(t, "a wait", show.Still(), true)
	must(t, show.Next())
	must(t, show.Next())
	equal(t, "a wait whose camera flies", show.Still(), false)
}

func TestAQuestionIsNotInterrupted(t *testing.T) {
	show, p := start(t, balls+"duration = 2\n[[slide.cue]]\nat = 1\ncaption = 'Late'", true)
	must(t, p.Apply(player.Move{To: player.Shot{Name: "top"}}, player.Set{{Name: "fps", Text: "30"}}))
	must(t, show.Tick(2.5))
	must(t, p.Apply(player.Pause(true)))
	must(t, show.Tick(60))
	equal(t, "the view", p.CommandLine(), "dtlab balls --fps=30 --camera=top --controls=false --at=0.5s --paused=true")
	equal(t, "the caption", p.Look().Caption, "")
	must(t, p.Apply(player.Pause(false)))
	must(t, show.Tick(60.5))
	equal(t, "the caption", p.Look().Caption, "Late")

	must(t, show.GoTo(0))
	equal(t, "the view", p.CommandLine(), "dtlab balls --controls=false")
}

func TestThemes(t *testing.T) {
	show, p := start(t, balls+balls+"theme = 'dark'\n"+balls, true)
	must(t, p.Apply(player.Theme("light"), player.TextScale(1.5)))
	for slide, want := range []string{"light", "dark", "light"} {
		must(t, show.GoTo(slide))
		equal(t, "the theme", p.Look().Theme, want)
		equal(t, "the text scale", p.Look().TextScale, 1.5)
	}
	must(t, show.ForceTheme("light"))
	must(t, show.Back())
	equal(t, "the forced theme", p.Look().Theme, "light")
}

func TestReloadKeepsThePlace(t *testing.T) {
	show, p := start(t, twoWaits, true)
	must(t, show.Next())
	must(t, show.Tick(0.5))
	must(t, show.Reload(parse(t, strings.Replace(twoWaits, "when = 1", "when = 0.75", 1))))
	equal(t, "the place", place(show, p), "1 waiting=false dtlab balls --at=0.5s")
	must(t, show.Tick(9))
	near(t, "the wait", p.Time(), 0.75)

	must(t, show.Reload(parse(t, balls+twoWaits)))
	equal(t, "the slide that moved", show.Slide(), 2)
	equal(t, "waiting", show.Waiting(), true)
	near(t, "the wait", p.Time(), 1)

	must(t, show.Reload(parse(t, "[[slide]]")))
	equal(t, "the place", place(show, p), "card")
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	for _, live := range []bool{false, true} {
		show, p := start(t, twoWaits, live)
		must(t, show.GoTo(1))
		equal(t, "allocations", testing.AllocsPerRun(100, func() { must(t, show.Tick(p.Clock()+0.001)) }), 0)
	}
}

func TestCuesComeInOrderOfTimeHoweverTheyAreWritten(t *testing.T) {
	for _, clock := range []string{"at", "when"} {
		show, p := start(t, balls+"cue = [{ "+clock+" = 2, title = 'second' }, { "+clock+" = 1, title = 'first' }]", false)
		for time, want := range []string{"", "first", "second"} {
			must(t, show.Tick(float64(time)+0.5))
			equal(t, "the title under "+clock, p.Look().Title, want)
		}
	}
}
