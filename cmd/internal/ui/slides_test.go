package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/richtext"
	"dtlab/cmd/internal/theme"
	"dtlab/gfx"
	"dtlab/scenes"
)

type fakeSlides struct{ at int }

func (s *fakeSlides) Slide() int     { return s.at }
func (s *fakeSlides) GoTo(slide int) { s.at = slide }
func (s *fakeSlides) Titles() (titles []string) {
	for i := range 40 {
		titles = append(titles, fmt.Sprint("Title ", i+1, strings.Repeat(" long", i)))
	}
	return titles
}

func TestFindingASlideByKeys(t *testing.T) {
	for keys, want := range map[string]int{
		"7 enter": 7, "3 0 enter": 30, "3 1 backspace enter": 3, "3 backspace enter": 5, "9 9 enter": 5, "9 9 2 enter": 2,
		"g down down up enter": 6, "g pagedown enter": 15, "g end enter": 40, "g home up enter": 1, "2 down enter": 3,
		"7 escape enter": 5, "7 g enter": 5, "0 enter": 5, "ctrl+end": 40, "g ctrl+home": 1,
	} {
		r, slides := ballsRig(t), &fakeSlides{at: 4}
		r.Commands = r.ListSlides(slides)
		for key := range strings.FieldsSeq(keys) {
			r.keys(key)
			r.checkPicture()
			if r.slideListIsOpen() && r.focus.area.Empty() {
				t.Errorf("%s: after %s the focus is out of view", keys, key)
			}
		}
		if slides.at+1 != want || r.panel != nil {
			t.Errorf("%s led to slide %d, want %d with the list closed", keys, slides.at+1, want)
		}
	}
}

func TestFindingASlideByPointer(t *testing.T) {
	r, slides := ballsRig(t), &fakeSlides{at: 4}
	r.Commands = r.ListSlides(slides)
	r.keys("g")
	r.press("Title 2 long")
	if slides.at != 1 || r.panel != nil {
		t.Errorf("the click led to slide %d", slides.at+1)
	}
}

func dressed(r *rig) {
	own := &theme.Theme{Palette: gfx.Dark(), Footer: "An event", Logo: gfx.NewImage(image.NewGray(image.Rect(0, 0, 90, 30)))}
	r.player.Loader.AddTheme("own.toml", own)
	r.apply(player.Controls(false), player.Theme("own.toml"))
}

func TestABodyATitleOfTwoLinesAndAFooterAreLegible(t *testing.T) {
	body := player.Body{Document: &richtext.Document{Blocks: []richtext.Block{
		{Spans: []richtext.Span{{Text: "A point"}}, Depth: 1, Marker: "1."},
		{Code: [][]richtext.Span{{{Text: "for", Ink: richtext.Keyword}, {Text: " owed >= step {"}}}},
	}}}
	check := func(r *rig) {
		dressed(r)
		r.apply(player.Title("One\nTwo"), body)
		for _, r.size = range []image.Point{{1920, 1080}, {720, 406}, {1080, 1920}} {
			r.checkPicture()
			for _, want := range []string{"One", "Two", "A point", " owed >= step {", "An event"} {
				if !slices.ContainsFunc(r.Labels(), func(l gfx.Label) bool { return l.Text == want }) {
					t.Errorf("%s at %v lacks %q", r.player.CommandLine(), r.size, want)
				}
			}
		}
		if allocations := testing.AllocsPerRun(3, func() { r.wait(0).Finish() }); allocations > 0 {
			t.Errorf("%s: a steady picture allocates %v times", r.player.CommandLine(), allocations)
		}
	}
	for _, scene := range scenes.All() {
		check(newRig(t, scene))
	}
	card := ballsRig(t)
	card.apply(player.Card{})
	check(card)
}

func TestAListStaysPutAsItGrows(t *testing.T) {
	for _, stage := range []player.Event{player.Load{Scene: scenes.All()[0]}, player.Card{}} {
		r := ballsRig(t)
		r.apply(stage, player.Title("Points"))
		var blocks []richtext.Block
		var places []gfx.Rect
		for _, point := range []string{"First", "Second", "Third"} {
			blocks = append(blocks, richtext.Block{Spans: []richtext.Span{{Text: point}}, Depth: 1, Marker: richtext.Bullet})
			r.apply(player.Body{Document: &richtext.Document{Blocks: blocks}})
			r.checkPicture()
			places = append(places, r.Labels()[slices.IndexFunc(r.Labels(), func(l gfx.Label) bool { return l.Text == "First" })].Area)
		}
		if len(slices.Compact(places)) != 1 {
			t.Errorf("after %T the first point moves: %v", stage, places)
		}
	}
}

func TestTheThemeKeyLeavesAThemeFileAndComesBack(t *testing.T) {
	r := ballsRig(t)
	dressed(r)
	for _, want := range []string{"light", "own.toml", "light"} {
		if r.keys("t"); r.player.Look().Theme != want {
			t.Fatalf("the theme is %s, want %s", r.player.Look().Theme, want)
		}
	}
}
