package talk

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
)

const (
	codeCard = "[[slide]]\nbody = \"```\\na\\nb\\nc\\n```\"\n"
	listCard = "[[slide]]\nbody = \"Intro\\n- a\\n  - b\\n- c\"\n"
	steadyMS = "dt_ms\n16.7\n16.6\n16.7\n16.7\n16.6\n16.7\n"
)

func TestWhatDoesNotExistIsAMistakeWithItsLine(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "a.csv", steadyMS)
	save(t, "words.csv", "no numbers here")
	for text, want := range map[string]string{
		codeCard + "highlight = '2-4'":                "3: there is no line 4 to highlight: the body's code ends at line 3",
		codeCard + "highlight = '3-2'":                "3: highlight takes lines counted from 1",
		codeCard + "highlight = 0":                    "3: highlight takes lines counted from 1",
		codeCard + "cue = [{at = 1, highlight = 9}]":  "3: there is no line 9",
		balls + "highlight = 1":                       "3: highlight needs a block of code",
		balls + "code = true\nhighlight = 99":         "4: there is no line 99 to highlight: the listing ends",
		balls + "spotlight = 'fixd'":                  "3: spotlight takes one of naive, clamped, fixed, but",
		balls + "spotlight = 'energy'":                "3: spotlight takes one of",
		"[[slide]]\nscene = 'steer'\nspotlight = 'a'": "3: steer has no loops or plots to point at",
		"[[slide]]\nspotlight = 'a'":                  "2: spotlight needs a scene",
		balls + "labels = ['naive']":                  "3: labels takes a list such as",
		balls + "labels = [{ on = 'naive' }]":         "3: a label needs on",
		balls + "labels = [\n{ on = 'lag', text = 'a' },\n{ on = 'niave', text = 'b' }]": "5: a label's on takes one of naive, clamped, fixed, energy, lag",
		balls + "labels = [{ on = 'lag', text = 'a' }, { on = 'Lag', text = 'b' }]":      "3: lag has two labels",
		balls + "hide = 'plots'\nlabels = [{ on = 'lag', text = 'a' }]":                  "4: lag is not shown here",
		balls + "labels = [{ on = 'lag', text = '固' }]":                                  "3: the fonts cannot draw",
		balls + "cue = [{at = 1, ramp = 1}]":                                             "3: ramp is how long a change of speed takes",
		balls + "cue = [{at = 1, speed = 2, over = 1}]":                                  "3: over is how long the camera takes",
		codeCard + "reveal = true":                                                       "3: reveal needs a body with a list",
		listCard + "cue = [{at = 1, reveal = 3}]":                                        "3: there is no point 3 to reveal: the body has 2",
		listCard + "cue = [{at = 1, reveal = true}]":                                     "3: a cue's reveal takes a number",
		listCard + "reveal = true\ncue = [{at = 1, body = 'a'}]":                         "4: this slide's clicks reveal its body",
		"[[slide]]\nhide = 'legend'":                                                     "2: a slide without a scene can only hide its footer",
		"[[slide]]\nlogs = [\n'a.csv',\n'b.csv']":                                        `4: cannot read the log "b.csv"`,
		"[[slide]]\nlogs = 'words.csv'":                                                  "2: words.csv",
		"[[slide]]\nlogs = [{ file = 'a.csv', column = 'x' }]":                           "2: a.csv",
		"[[slide]]\nlogs = [1, 2, 3, 4, 5, 6, 7]":                                        "2: a chart holds up to 6 logs",
		balls + "logs = ['a.csv']":                                                       "3: logs makes a slide of its own",
	} {
		if got := said(text); !strings.HasPrefix(got, "t.toml:"+want) || strings.Contains(got, "\n") {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
	}
}

func TestSpellingsOfAHighlight(t *testing.T) {
	for typed, want := range map[string]string{"2": "[2]", "'1-3'": "[1 2 3]", "'3, 1 – 2'": "[1 2 3]", "[3, '1']": "[1 3]", "'none'": "[]", "''": "[]"} {
		_, p := start(t, codeCard+"highlight = "+typed, false)
		equal(t, typed, fmt.Sprint(p.Look().Highlight), want)
	}
}

// faded returns how much of a part's strength the picture takes away.
func faded(p *player.Player, part string) float64 {
	var view scenes.View
	p.ViewLook(&view)
	strength := 1.0
	for _, fade := range view.Faded {
		if fade.Part == part {
			strength *= 1 - fade.Share
		}
	}
	if !view.Shows(part) {
		return 1
	}
	return 1 - strength
}

func TestEachChangeFadesInAndOutAndASlideOpensWithNone(t *testing.T) {
	const slide = balls + "duration = 9\nbody = \"```\\na\\nb\\n```\\n- c\"\n"
	for _, c := range []struct {
		on, off string
		read    func(*player.Player) float64
	}{
		{"highlight = 1", "highlight = ''", func(p *player.Player) float64 { _, lit := p.LineStrength(1); return lit }},
		{"highlight = 1", "highlight = ''", func(p *player.Player) float64 { text, _ := p.LineStrength(2); return 1 - text }},
		{"spotlight = 'fixed'", "spotlight = 'none'", func(p *player.Player) float64 { return faded(p, "naive") - faded(p, "fixed") }},
		{"hide = 'lag'", "show = 'lag'", func(p *player.Player) float64 { return faded(p, "lag") }},
		{"hide = 'legend'", "show = 'all'", func(p *player.Player) float64 { return faded(p, "legend") }},
		{"hide = 'footer'", "show = 'footer'", func(p *player.Player) float64 { return 1 - p.FooterStrength() }},
		{"labels = [{ on = 'naive', text = 'a' }]", "labels = []", func(p *player.Player) (sum float64) {
			for _, strength := range p.Labels {
				sum += strength
			}
			return sum
		}},
	} {
		show, p := start(t, slide+"cue = [{ at = 1, "+c.on+" }, { at = 2, "+c.off+" }]\n[[slide]]\n"+slide+c.on, false)
		at := func(time float64) float64 {
			must(t, show.Tick(time))
			return c.read(p)
		}
		seen := []float64{at(1), at(1.2), at(1.9), at(2.2), at(2.9), at(12)}
		same := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
		if full := seen[2]; full < 0.5 || !slices.EqualFunc(seen, []float64{0, full / 2, full, full / 2, 0, full}, same) {
			t.Errorf("%s: %v", c.on, seen)
		}
	}
}

func TestACaptionFadesOutBeforeTheNextFadesIn(t *testing.T) {
	show, p := start(t, balls+"caption = 'old'\ncue = [{ at = 1, caption = 'new', pause = true }]\nduration = 3", false)
	var seen []string
	for _, time := range []float64{1, 1.1, 1.3, 1.5} {
		must(t, show.Tick(time))
		var view scenes.View
		p.ViewLook(&view)
		seen = append(seen, fmt.Sprintf("%s %.2f %v", view.Caption, faded(p, "caption"), p.Still()))
	}
	equal(t, "the caption", strings.Join(seen, ", "), "old 0.00 false, old 0.50 false, new 0.50 false, new 0.00 true")
}

func TestARampChangesTheSpeedEvenlyAndHoldsAtAWait(t *testing.T) {
	// From 1 s the playhead is 1 + u - u²/5, and so reaches 1.8 s at u = 1.
	const text = balls + "duration = 5\ncue = [{ at = 1, speed = 0.2, ramp = '2s' }, { when = 1.8, wait = true, title = 'there' }]"
	for _, fps := range []float64{7, 60} {
		show, p := start(t, text, false)
		play(t, show, fps, 1.5)
		near(t, "the playhead", p.Time(), 1.45)
		play(t, show, fps, 1.999)
		equal(t, "the title", p.Look().Title, "")
		play(t, show, fps, 2.001)
		equal(t, "the title", p.Look().Title, "there")
		play(t, show, fps, 4)
		near(t, "the playhead", p.Time(), 2.4)
	}
	for _, skips := range []bool{false, true} {
		show, p := start(t, text, true)
		if skips {
			must(t, show.Next())
		}
		must(t, show.Tick(50))
		near(t, "the speed at the wait", p.Speed(), 0.6)
		must(t, show.Next())
		must(t, show.Tick(52))
		near(t, "the playhead", p.Time(), 2.4)
		must(t, show.Tick(53.5))
		near(t, "the speed once the slide repeats", p.Speed(), 1)
	}
}

func TestRevealShowsAPointAClickAndAClipPacesThem(t *testing.T) {
	const text = listCard + "reveal = true\n[[slide]]"
	show, p := start(t, text, true)
	var seen []string
	for _, click := range []func() error{show.Next, show.Next, show.Back, show.Next, show.Next} {
		must(t, show.Tick(p.Clock()+100))
		seen = append(seen, fmt.Sprint(p.PointStrength(0), p.PointStrength(1), p.PointStrength(2), show.ClicksLeft()))
		must(t, click())
	}
	equal(t, "the points and the clicks left", strings.Join(seen, ", "), "1 0 0 2, 1 1 0 1, 1 1 1 0, 1 1 0 1, 1 1 1 0")
	equal(t, "the slide", show.Slide(), 1)

	show, p = start(t, text, false)
	for points, time := range []float64{1, 4, 6.9} {
		must(t, show.Tick(time))
		equal(t, "the points in the clip", p.Look().Revealed(), points)
	}
}

func TestPointsStayWhileASceneRepeatsOrReloads(t *testing.T) {
	const text = balls + "duration = 1\nreveal = true\nbody = \"- a\\n- b\"\ncue = [{ at = 0.5, speed = 2 }]"
	show, p := start(t, text, true)
	must(t, show.Next())
	play(t, show, 10, 2.2)
	must(t, show.Reload(parse(t, text)))
	equal(t, "the points", p.Look().Revealed(), 1)
	near(t, "the playhead", p.Time(), 0.2)
}

func TestEachClickHasItsNoteAndSaysWhatComesNext(t *testing.T) {
	show, p := start(t, balls+"notes = 'a'\ncue = [{ at = 1, wait = true, notes = 'b' }, { at = 2, wait = true, notes = 'c' }]\n"+
		codeCard+"title = 'Code'\ncue = [{ at = 2, wait = true }, { at = 2, highlight = 1, notes = 'd' }]", true)
	var seen []string
	for _, step := range []string{"", "next", "next", "play", "back", "next", "next", "next", "play", "next", "next"} {
		switch step {
		case "next":
			must(t, show.Next())
		case "back":
			must(t, show.Back())
		case "play":
			must(t, show.Tick(p.Clock()+100))
		}
		must(t, show.Tick(p.Clock()))
		seen = append(seen, fmt.Sprint(show.current().Notes()[show.Note()], " ", show.ClicksLeft(), " ", show.Upcoming().Description))
	}
	equal(t, "what the speaker saw", strings.Join(seen, "; "), "a 2 wait 1 of 2; b 2 wait 2 of 2; b 1 wait 2 of 2; c 1 the slide plays on; b 2 wait 2 of 2; "+
		"b 1 wait 2 of 2; c 1 the slide plays on; c 0 Code; c 0 Code;  1 a change on this slide; d 0 the end")
}

func TestAPreviewIsWhatTheClickBrings(t *testing.T) {
	show, p := start(t, balls+"cue = [{ at = 1, wait = true, spotlight = 'fixed' }]\n[[slide]]\ntitle = 'Two'\n"+listCard+"reveal = true", true)
	must(t, show.ForceTheme("light"))
	for range 6 {
		upcoming := show.Upcoming()
		preview, err := show.Preview(upcoming, newLoader())()
		must(t, err)
		must(t, show.Next())
		if upcoming.Description != "the slide plays on" {
			equal(t, upcoming.Description, pictureOf(preview), pictureOf(p))
		}
		equal(t, upcoming.Description, fmt.Sprint(preview.Look()), fmt.Sprint(p.Look()))
	}
	equal(t, "the slide after the last", show.Upcoming().Slide, -1)
}

func TestATakeKeepsThePointingTheRampAndTheLogs(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "a.csv", steadyMS)
	show, p := start(t, balls+"code = true\nspotlight = 'fixed'\nhide = 'footer'\n"+
		"cue = [{ at = 0, speed = 0.1, ramp = 3 }, { at = 1.5, highlight = '1-2', labels = [{ on = 'lag', text = 'a \"b\"' }] }]\n"+
		listCard+"reveal = true\nhide = 'footer'\nlogs = [{ file = 'a.csv', unit = 'ms' }]", true)
	must(t, show.Tick(1))
	var file strings.Builder
	take := StartTake(&file, p, TakeOptions{})
	picture := func(p *player.Player) string {
		return fmt.Sprintf("%.6f %.4f", p.Time()*float64(len(p.Look().Labels)), numbers(ui.New(p).Draw(image.Pt(1280, 720), 1)))
	}
	var want []string
	for second := 2.0; second <= 4; second++ {
		must(t, show.Tick(second-0.1))
		want = append(want, picture(p))
		must(t, show.Tick(second))
		must(t, show.Next())
	}
	must(t, take.Stop())
	save(t, "a.csv", "")

	replay, q := start(t, file.String(), false)
	for i := range want {
		must(t, replay.Tick(float64(i)+0.9))
		equal(t, fmt.Sprint("whether picture ", i, " is the same"), picture(q) == want[i], true)
	}
}
