package theme

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"dtlab/gfx"
)

func color(t *testing.T, typed string) gfx.Color {
	t.Helper()
	c, err := ParseColor(typed)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestColors(t *testing.T) {
	for _, typed := range []string{"#000080", "000080", " Navy "} {
		if got := color(t, typed); got != (gfx.Color{B: 128, A: 255}) {
			t.Errorf("%q is %v", typed, got)
		}
	}
	if got := color(t, "#F0a"); got != color(t, "#ff00aa") {
		t.Errorf("#F0a is %v", got)
	}
	for _, typed := range []string{"", "#12345", "#11223344", "rgb(1,2,3)", "nvy"} {
		if _, err := ParseColor(typed); err == nil {
			t.Errorf("%q was taken", typed)
		}
	}
}

func TestContrastIsThatOfWCAG(t *testing.T) {
	for typed, want := range map[string]float64{"black": 21, "#767676": 4.54, "red": 4.00, "blue": 8.59} {
		if got := Contrast(color(t, typed), color(t, "white")); math.Abs(got-want) > 0.005 {
			t.Errorf("%s on white is %v, want %v", typed, got, want)
		}
	}
}

func TestWithNothingChosenThePaletteIsTheBase(t *testing.T) {
	for base, want := range map[string]gfx.Theme{"": gfx.Dark(), Dark: gfx.Dark(), Light: gfx.Light()} {
		got := Palette(base, nil, nil)
		if got != want || Weaknesses(&got, nil, 0) != nil {
			t.Errorf("base %q gave %+v and %v", base, got, Weaknesses(&got, nil, 0))
		}
	}
}

func TestWhatIsChosenIsKeptAndTheRestIsLegibleOrWarnedOf(t *testing.T) {
	random, legible := rand.New(rand.NewPCG(1, 2)), 0
	pick := func() gfx.Color {
		return gfx.Color{R: uint8(random.Uint32()), G: uint8(random.Uint32()), B: uint8(random.Uint32()), A: 255}
	}
	for range 300 {
		chosen, lanes := Colors{"background": pick()}, []gfx.Color{pick(), pick()}
		extra := roles[random.IntN(len(roles))]
		chosen[extra.name] = pick()
		p := Palette("", chosen, lanes)
		kept := *extra.of(&p)
		kept.A = 255
		if p.Background != chosen["background"] || kept != chosen[extra.name] || p.Paints[1] != lanes[1] {
			t.Fatalf("%v and %v gave %+v", chosen, lanes, p)
		}
		warned := false
		for _, weakness := range Weaknesses(&p, chosen, len(lanes)) {
			warned = warned || weakness.Colors[0] != "lanes"
		}
		if warned {
			continue
		}
		legible++
		for least, inks := range map[float64][]gfx.Color{4.5: append(p.Series[:], p.Text, p.Muted, p.Good, p.Bad), 3: append(p.Strokes[:], p.Axis)} {
			for _, ink := range inks {
				if ratio := min(Contrast(ink, p.Background), Contrast(ink, p.Panel), Contrast(ink, p.Floor)); ratio < least {
					t.Fatalf("%v gave %v, at %.2f:1 and with no warning", chosen, ink, ratio)
				}
			}
		}
	}
	if legible < 60 {
		t.Errorf("only %d of 300 drew no warning", legible)
	}
}

func TestWeaknesses(t *testing.T) {
	for _, test := range []struct {
		base, background, lanes, want string
	}{
		{"", "white", "", ""},
		{"", "#0057b8", "white gold lime", "lanes 2 and 3 look alike"},
		{"", "#aa09b1", "white gold black", ""},
		{"", "#2b0a3d", "#ff5a5f #ffd166 #06b6ef", ""},
		{Dark, "white", "", "text on background has a contrast of 1.10:1"},
		{"", "black", "#c04020 #608000", "lanes 1 and 2 look alike"},
		{"", "black", "#111", "lane 1 is hard to see"},
	} {
		chosen := Colors{"background": color(t, test.background)}
		var lanes []gfx.Color
		for typed := range strings.FieldsSeq(test.lanes) {
			lanes = append(lanes, color(t, typed))
		}
		p, got := Palette(test.base, chosen, lanes), ""
		for _, weakness := range Weaknesses(&p, chosen, len(lanes)) {
			got += weakness.Text
		}
		if (got == "") != (test.want == "") || !strings.Contains(got, test.want) {
			t.Errorf("%+v gave %q", test, got)
		}
	}
}

func TestTheLanesThatAreLeftAreApartFromThoseChosen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 400 {
		base := [...]string{Dark, Light}[round%2]
		lanes := make([]gfx.Color, 1+random.IntN(3))
		for i := range lanes {
			lanes[i] = gfx.Color{R: uint8(random.Uint32()), G: uint8(random.Uint32()), B: uint8(random.Uint32()), A: 255}
		}
		if round < 2 { // the base's own last three
			lanes = builtIn[base].Palette.Paints[3:]
		}
		p := Palette(base, nil, lanes)
		for i := len(lanes); i < MostLanes; i++ {
			for k := range i {
				if difference(p.Paints[i], p.Paints[k]) < 0.25 || colorBlindDifference(p.Strokes[i], p.Strokes[k]) < 0.12 {
					t.Fatalf("%s, with %v: lanes %d and %d are %v and %v", base, lanes, k+1, i+1, p.Paints[k], p.Paints[i])
				}
			}
		}
	}
}
