package pile

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/gfx"
	"dtlab/scenes/internal/setting"
)

func TestAWordIsTakenAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		" Go\tdev ": "Go dev", "cafe\u0301": "café", "Δt": "Δt", "I\u00a0♥ Go": "I ♥ Go", "timestep": "timestep", "$(x);'\"": "$(x);'\"",
		"": "it is empty", "timesteps": `"timesteps" has 9`, "時間": "no letter for U+6642",
		"a\u200bb": "no letter for U+200B", "x\u0301": "no letter for U+0301", "caf\xe9": "is not UTF-8",
	} {
		value, err := wordSetting.Parse(typed)
		if value.Text != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gives %q, %v", typed, value.Text, err)
		}
	}
}

func TestTooFewBallsForTheWordAreWarnedOf(t *testing.T) {
	for _, c := range []struct{ word, count, want string }{
		{"dt", "400", ""}, {"dt", "399", "needs a count of 400"}, {"a b", "400", ""}, {"ééééé", "1000", ""}, {"timestep", "1000", "needs a count of 1600"},
	} {
		v, err := Scene.Defaults().Parse(setting.Change{Name: "word", Text: c.word}, setting.Change{Name: "count", Text: c.count})
		if got := strings.Join(v.Warnings(), ""); err != nil || !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: %q, %v", c, got, err)
		}
	}
}

func TestAnyWordsLettersAreApartAndInTheirArea(t *testing.T) {
	area := gfx.Rect{X: -1.8, Y: 0.3, W: 3.6, H: 2.2}
	notBlank := func(s string) bool { return strings.TrimSpace(s) != "" }
	rapid.Check(t, func(t *rapid.T) {
		word, err := cleanWord(rapid.StringMatching(`[ -~ÅЖ♥—]{1,8}`).Filter(notBlank).Draw(t, "word"))
		if err != nil {
			t.Fatal(err)
		}
		letters := newStencil(word, area, rapid.Float64Range(0.07, 0.75).Draw(t, "diameter"))
		for i, l := range letters {
			if l.area.Empty() || !area.Inset(-1e-9, -1e-9).Holds(l.area) {
				t.Fatalf("letter %d is at %v", i, l.area)
			}
			for _, other := range letters[:i] {
				if l.area.Overlaps(other.area) {
					t.Fatalf("%v overlaps %v", l.area, other.area)
				}
			}
		}
	})
}

func TestAWordIsUprightAndTakesTwoLinesOnlyForWantOfBalls(t *testing.T) {
	area := gfx.Rect{W: 3.6, H: 2.2}
	l := newStencil("L", area, 0.1)
	corner := func(x, y float64) float64 { return l.ink(l[0].area.At(x, y), 0.02) }
	if corner(0.05, 0.05) != 1 || corner(0.95, 0.95) != 1 || corner(0.95, 0.05) != 0 {
		t.Error("the L is turned or mirrored")
	}
	for diameter, want := range map[float64]bool{0.13: true, 0.075: false} {
		letters := newStencil("timestep", area, diameter)
		if twoLines := letters[4].area.Y > letters[3].area.Bottom(); twoLines != want {
			t.Errorf("with balls of %v m, two lines: %v", diameter, twoLines)
		}
	}
}

func TestTwoLinesUseTheWidthToKeepTheirLettersApart(t *testing.T) {
	const diameter = 0.167 // that of a thousand balls
	letters := newStencil("HELLO", gfx.Rect{W: 3.67, H: 2.3}, diameter)
	if h, e := letters[0].area, letters[1].area; h.W < 5*diameter || e.X-h.Right() < 2*diameter {
		t.Errorf("the H is %.1f balls wide, and %.1f from the E", h.W/diameter, (e.X-h.Right())/diameter)
	}
}
