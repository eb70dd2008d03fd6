package gfx

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func blank() *Canvas {
	return new(Frame).Begin(Target{Width: 1920, Height: 1080, Scale: 1, Theme: Dark()})
}

func TestFormat(t *testing.T) {
	got := blank().Format("%s %d %+.1f%% %+.1f %.0f %g %g %+g %g", "a", -3, 25.19, -0.04, 99.5, 0.1+0.2, 1500.0, 0.0, -2e7)
	if want := "a −3 +25.2% 0.0 100 0.3 1500 0 −20000000"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDigitsShareOneWidth(t *testing.T) {
	c := blank()
	for _, face := range []Face{Regular, Bold, Mono} {
		style := Small(Color{}).In(face)
		for _, digit := range "123456789" {
			if c.Width(string(digit), style) != c.Width("0", style) {
				t.Errorf("face %d: %c is not as wide as 0", face, digit)
			}
		}
	}
}

func TestParagraphKeepsInsideAndKeepsItsWords(t *testing.T) {
	c := blank()
	rapid.Check(t, func(t *rapid.T) {
		c.Layer()
		text := rapid.StringMatching(`[a-zé]{1,30}( [a-z]{1,9}){0,20}`).Draw(t, "text")
		area := Rect{W: rapid.Float64Range(60, 900).Draw(t, "width"), H: 1e4}
		c.Paragraph(area, text, Small(Color{}))
		joined := ""
		for _, label := range c.Labels() {
			if joined += label.Text; !area.Holds(label.Area) {
				t.Fatalf("%+v is outside", label)
			}
		}
		if strings.ReplaceAll(joined, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("drew %q", joined)
		}
	})
}

func TestTypeIsRobotoWithGoMonoForWhatItLacks(t *testing.T) {
	c := blank()
	for _, face := range []Face{Regular, Bold} {
		style := Style{Size: 100, Face: face}
		if hyphen, dash := c.Width("-", style), c.Width("–", style); hyphen > 0.7*dash {
			t.Errorf("face %d: a hyphen is %v wide, and a dash %v", face, hyphen, dash)
		}
		if font := c.font(style); font.glyph('a').font != font.fonts[0] || font.glyph('→').font != font.fonts[1] {
			t.Errorf("face %d: want a from Roboto, and → from Go Mono", face)
		}
	}
}

func TestMissingGlyphs(t *testing.T) {
	if got := string(MissingGlyphs("Ж ² − → ▶ 猫\n")); got != "▶猫" {
		t.Errorf("missing %q", got)
	}
}

func TestSpreadPartsLabelsAndMovesThemLittle(t *testing.T) {
	centres := []float64{100, 300, 100}
	if Spread(centres, 20, 0, 1000); !slices.Equal(centres, []float64{90, 300, 110}) {
		t.Errorf("centres = %v", centres)
	}
	rapid.Check(t, func(t *rapid.T) {
		centres := rapid.SliceOfN(rapid.Float64Range(-100, 400), 1, 6).Draw(t, "centres")
		Spread(centres, 50, 0, 300)
		previous := -25.0
		for _, centre := range slices.Sorted(slices.Values(centres)) {
			if centre-previous < 50-1e-9 || centre > 275+1e-9 {
				t.Fatalf("centres = %v", centres)
			}
			previous = centre
		}
	})
}

func TestPathDropsOnlySamplesThatDoNotShow(t *testing.T) {
	path := blank().Path(Pen{Width: 2})
	wave := func(x float64) float64 { return 300 - 200*math.Abs(math.Sin(x/100)) }
	for x := 0.0; x <= 1000; x += 0.25 {
		path.To(Pt(x, wave(x)))
	}
	if n := len(path.samples); n > 150 {
		t.Errorf("kept %d of 4001 samples", n)
	}
	for i, b := range path.samples[1:] {
		a := path.samples[i]
		for x := a.X; x <= b.X; x += 0.25 {
			if off := ((x-a.X)*(b.Y-a.Y) - (wave(x)-a.Y)*(b.X-a.X)) / math.Hypot(b.X-a.X, b.Y-a.Y); math.Abs(off) > 2*tolerance {
				t.Fatalf("the line passes %v px from its sample at %v", off, x)
			}
		}
	}
}

func TestCameraFitsItsSubjectAndNeverPansUnderTheFloor(t *testing.T) {
	subject := Subject{Centre: Vec3{0, 2, 0}, Distance: 15, Area: Rect{100, 50, 800, 600}, Outline: []Vec3{{-4, 0, 1}, {4, 0, -5}, {0, 5, 0}, {2, 1, 2}}}
	rapid.Check(t, func(t *rapid.T) {
		pose := Pose{Yaw: rapid.Float64Range(-360, 360).Draw(t, "yaw"), Pitch: rapid.Float64Range(-30, 120).Draw(t, "pitch"), Distance: 15}
		camera := subject.Camera(pose)
		for _, corner := range subject.Outline {
			if at, _ := camera.Project(corner); !subject.Area.Holds(Around(at, 0, 0)) {
				t.Fatalf("%v is drawn at %v", corner, at)
			}
		}
		pose.Pan = Vec3{0, -20, 0}
		camera = subject.Camera(pose)
		if want := 0.1 + 15*math.Sin(min(pose.Pitch, 90)*math.Pi/180); math.Abs(camera.Eye().Y()-want) > 1e-9 {
			t.Fatalf("the eye is at %v, want a height of %v", camera.Eye(), want)
		}
	})
}

func TestAxisHoldsItsRangeWithFewTicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low, high, steps := -rapid.Float64Range(0, 1e6).Draw(t, "low"), rapid.Float64Range(1e-3, 1e6).Draw(t, "high"), rapid.IntRange(0, 9).Draw(t, "steps")
		axis := FitAxis(low, high, steps)
		if ticks := slices.Collect(axis.Ticks); axis.Low > low || axis.High < high || len(ticks) < 2 || len(ticks) > steps+3 {
			t.Fatalf("axis %+v has ticks %v", axis, ticks)
		}
	})
}

func TestPrintable(t *testing.T) {
	const kept = "a é 固 \u200d\u00a0\ue000"
	if got := Printable(kept + "\x1b\n\u009b\u202e\u2028\xff"); got != kept+strings.Repeat("\ufffd", 6) {
		t.Errorf("got %q", got)
	}
}
