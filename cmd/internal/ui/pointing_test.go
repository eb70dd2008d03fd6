package ui

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/richtext"
	"dtlab/cmd/internal/theme"
	"dtlab/gfx"
	"dtlab/scenes"
)

func (r *rig) label(text string) gfx.Label {
	r.t.Helper()
	i := slices.IndexFunc(r.Labels(), func(l gfx.Label) bool { return l.Text == text })
	if i < 0 {
		r.t.Fatalf("%s: %q is not drawn", r.where(), text)
	}
	return r.Labels()[i]
}

func TestLabelsFollowWhatTheyArePinnedOnAndKeepApart(t *testing.T) {
	for _, scene := range []string{"balls", "springs", "orbits", "pile"} {
		r := ballsRig(t)
		r.load(scene)
		r.wait(1)
		labels := player.Labels{{On: "naive", Text: "This one"}, {On: "clamped", Text: "And this one too"}, {On: "fixed", Text: "Not this"}, {On: "lag", Text: "Lag"}}
		r.apply(player.Controls(false), labels)
		r.wait(1)
		for range 40 {
			r.wait(0.17)
			r.checkPicture()
			i := slices.IndexFunc(r.view.Places, func(p scenes.Place) bool { return p.Part == "naive" })
			if i < 0 || !r.view.Area.Holds(r.view.Places[i].Area) {
				continue // it has left the stage
			}
			thing, words := r.view.Places[i].Area, r.label("This one").Area
			if math.Abs(thing.At(0.5, 0).X-words.At(0.5, 0).X) > words.W || math.Abs(thing.Y-words.Bottom()) > 2*pinReach {
				t.Fatalf("%s: the label is at %v, and its loop at %v", r.where(), words, thing)
			}
		}
		if allocations := testing.AllocsPerRun(3, func() { r.Draw(r.size, 1) }); allocations > 0 {
			t.Errorf("%s: %v allocations", scene, allocations)
		}
	}
}

func list(items ...string) *richtext.Document {
	d := richtext.Document{Centred: true}
	for i, item := range items {
		d.Blocks = append(d.Blocks, richtext.Block{Spans: []richtext.Span{{Text: item}}, Depth: 1, Marker: richtext.Bullet, Point: i + 1})
	}
	return &d
}

func TestACardHasASceneTitleAndItsPointsHoldStillInTheMiddle(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Controls(false), player.Title("Title"), player.Settle{})
	r.wait(0)
	onScene := r.label("Title")
	r.apply(player.Card{Title: "Title"}, player.Body{Document: list("First", "A much longer second point")}, player.Reveal(1))
	r.wait(1)
	first := r.label("First")
	if r.label("Title") != onScene || r.says("A much longer second point") {
		t.Errorf("the card shows %v, and the scene's title is %v", r.Labels(), onScene)
	}
	r.apply(player.Reveal(2))
	r.wait(1)
	if second := r.label("A much longer second point").Area; r.label("First") != first || math.Abs(second.At(0.5, 0).X-960) > 40 {
		t.Errorf("the card shows %v", r.Labels())
	}
}

func TestNoListingOrFooterIsCutShortAt1080p(t *testing.T) {
	for _, scene := range scenes.All() {
		r := newRig(t, scene)
		r.player.Loader.AddTheme("long", &theme.Theme{Palette: gfx.Dark(), Footer: strings.Repeat("A long footer. ", 20)})
		for _, preset := range append([]scenes.Preset{{}}, scene.Presets...) {
			r.apply(player.Load{Scene: scene, Changes: preset.Changes}, player.Controls(false), player.Code(true), player.Theme("long"))
			r.wait(1)
			for _, label := range r.Labels() {
				if strings.HasSuffix(label.Text, "…") && !r.view.Area.Holds(label.Area) {
					t.Errorf("%s: %q", r.where(), label.Text)
				}
			}
		}
	}
}

func TestThePresentersViewIsLegibleAndALongNoteScrolls(t *testing.T) {
	r := ballsRig(t)
	briefing := Briefing{Heading: strings.Repeat("A title ", 30), Status: "Waiting", Elapsed: "112:34", Planned: "120:00", ClicksLeft: 12, Next: "Next: it"}
	notes := []string{"First " + strings.Repeat("and so on ", 400) + "last", "Then this"}
	for _, size := range []image.Point{{1280, 800}, {2880, 1800}, {640, 800}, {800, 480}} {
		for _, briefing.SlideSize = range []image.Point{{1920, 1080}, {1024, 768}, {1080, 1920}} {
			var view PresenterView
			for scroll, want := range map[float64]string{0: "First", 1000: "last"} {
				view.Scroll = scroll
				view.Draw(size, 1, briefing, notes)
				r.size, r.scale, r.canvas = size, 1/view.canvas.Pixel(), view.canvas
				r.checkLabels(view.canvas, size.String())
				if !slices.ContainsFunc(r.Labels(), func(l gfx.Label) bool { return strings.Contains(l.Text, want) }) ||
					view.Live.Overlaps(view.Preview) || !view.Live.In(image.Rectangle{Max: size}) {
					t.Errorf("at %v, scrolled by %v: %+v and %v", size, scroll, view.Live, r.Labels())
				}
			}
		}
	}
}
