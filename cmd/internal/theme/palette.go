package theme

import (
	"cmp"
	"fmt"
	"math"

	"dtlab/gfx"
)

// Colors are those that a user has chosen, by the names in [ColorNames]. Each is used exactly as it is.
type Colors map[string]gfx.Color

// The contrasts that WCAG 2 asks of text, and of lines.
const textContrast, lineContrast = 4.5, 3

// paintContrast is what a ball needs against the floor. Its shading does the rest.
const paintContrast = 1.25

// A role is one colour of a palette.
type role struct {
	name string
	of   func(*gfx.Theme) *gfx.Color
	// contrast is what it needs against all that it is drawn on.
	contrast float64
	// lane, counted from 1, is the one whose colour it has by default. The others lie between the background and the text.
	lane int
	// ground is set if text is drawn on it.
	ground bool
}

// roles has each ground before what is drawn on it.
var roles = []role{
	{name: "background", of: func(t *gfx.Theme) *gfx.Color { return &t.Background }},
	{name: "text", of: func(t *gfx.Theme) *gfx.Color { return &t.Text }, contrast: textContrast},
	{name: "panel", of: func(t *gfx.Theme) *gfx.Color { return &t.Panel }, ground: true},
	{name: "button", of: func(t *gfx.Theme) *gfx.Color { return &t.Raised }, ground: true},
	{name: "floor", of: func(t *gfx.Theme) *gfx.Color { return &t.Floor }, ground: true},
	{name: "floor-lines", of: func(t *gfx.Theme) *gfx.Color { return &t.FloorLines }},
	{name: "grid", of: func(t *gfx.Theme) *gfx.Color { return &t.Grid }},
	{name: "band", of: func(t *gfx.Theme) *gfx.Color { return &t.Band }},
	{name: "muted", of: func(t *gfx.Theme) *gfx.Color { return &t.Muted }, contrast: textContrast},
	{name: "axis", of: func(t *gfx.Theme) *gfx.Color { return &t.Axis }, contrast: lineContrast},
	{name: "good", of: func(t *gfx.Theme) *gfx.Color { return &t.Good }, contrast: textContrast, lane: 3},
	{name: "bad", of: func(t *gfx.Theme) *gfx.Color { return &t.Bad }, contrast: textContrast, lane: 1},
}

// ColorNames lists the colours that can be chosen.
func ColorNames() (names []string) {
	for _, role := range roles {
		names = append(names, role.name)
	}
	return names
}

// MostLanes is how many lanes have a colour of their own.
const MostLanes = len(gfx.Theme{}.Paints)

// Palette fills in what has not been chosen, from a built-in base or, if that is "", the one that suits the background.
func Palette(base string, chosen Colors, lanes []gfx.Color) gfx.Theme {
	if background, given := chosen["background"]; base == "" && given && !isDark(background) {
		base = Light
	}
	from := builtIn[cmp.Or(base, Dark)].Palette
	t := from
	t.Background, t.Text = cmp.Or(chosen["background"], t.Background), cmp.Or(chosen["text"], t.Text)
	recoloured := t != from
	for _, role := range roles[2:] {
		color := role.of(&t)
		own, given := chosen[role.name]
		switch {
		case given:
			own.A = color.A
			*color = own
			continue
		case role.lane > 0 && role.lane <= len(lanes):
			*color = lanes[role.lane-1]
		case role.lane == 0 && recoloured:
			*color = transfer(*color, &from, &t)
			if role.ground {
				*color = clearOfText(*color, &t)
			}
		}
		*color = legible(*color, role.contrast, &t)
	}

	if _, given := chosen["floor-lines"]; !given && t.Floor != from.Floor {
		t.FloorLines = t.Floor.Mix(t.Text, 0.2)
	}
	if t.Floor != from.Floor || t.FloorLines != from.FloorLines {
		floor, lines := t.Floor, t.FloorLines
		t.Floor, t.FloorLines = from.Floor, from.FloorLines
		t = t.WithFloor(floor, lines)
	}
	setLanes(&t, lanes)
	return t
}

// transfer returns the colour that lies as far from one palette's background to its text as c does in another's.
func transfer(c gfx.Color, from, to *gfx.Theme) gfx.Color {
	share := (lightness(c) - lightness(from.Background)) / (lightness(from.Text) - lightness(from.Background))
	moved := to.Background.Mix(to.Text, share)
	if share < 0 { // a light theme's panels are lighter still
		moved = to.Background.Mix(c, 0.7)
	}
	moved.A = c.A
	return moved
}

// clearOfText is for a background of middle lightness, where a step towards the text leaves too little contrast. It steps the other way.
func clearOfText(ground gfx.Color, t *gfx.Theme) gfx.Color {
	if Contrast(ground, t.Text) >= 7 {
		return ground
	}
	away := gfx.Color{A: 255}
	if isDark(t.Text) {
		away = gfx.Color{R: 255, G: 255, B: 255, A: 255}
	}
	return t.Background.Mix(away, 0.2+math.Abs(lightness(ground)-lightness(t.Background))/255)
}

// legible moves a colour towards the text's until it has some contrast.
func legible(c gfx.Color, contrast float64, t *gfx.Theme) gfx.Color {
	for step := range 51 {
		moved := c.Mix(t.Text, float64(step)/50)
		if ratio, _ := leastContrast(moved, t); ratio >= contrast {
			return moved
		}
	}
	return c // the text itself is not legible, which draws a warning
}

// leastContrast returns a colour's contrast against the worst of what it is drawn on, and that ground's name.
func leastContrast(c gfx.Color, t *gfx.Theme) (least float64, ground string) {
	least, ground = Contrast(c, t.Background), "background"
	if ratio := Contrast(c, t.Panel); ratio < least {
		least, ground = ratio, "panel"
	}
	if ratio := Contrast(c, t.Floor); ratio < least {
		least, ground = ratio, "floor"
	}
	return least, ground
}

// A Weakness is a colour that will be hard to see.
type Weakness struct {
	// Colors names the colour, and then those that it may be blamed on.
	Colors []string
	Text   string
}

// Weaknesses checks a palette whose first lanes were chosen.
func Weaknesses(t *gfx.Theme, chosen Colors, lanes int) (found []Weakness) {
	for _, role := range roles {
		_, given := chosen[role.name]
		if ratio, ground := leastContrast(*role.of(t), t); ratio < role.contrast && (given || role.name == "text") {
			text := fmt.Sprintf("%s on %s has a contrast of %.2f:1, and needs %g:1 to be seen from the back row", role.name, ground, ratio-0.005, role.contrast)
			found = append(found, Weakness{[]string{role.name, ground, "background"}, text})
		}
	}
	for i, paint := range t.Paints {
		if ratio, ground := leastContrast(paint, t); ratio < paintContrast && (i < lanes || i < 3) {
			text := fmt.Sprintf("lane %d is hard to see on the %s: their contrast is %.2f:1", i+1, ground, ratio)
			found = append(found, Weakness{[]string{"lanes", ground, "background"}, text})
		}
		for k, other := range t.Paints[:min(i, lanes)] {
			if colorBlindDifference(paint, other) < colorBlindApart && i < lanes {
				text := fmt.Sprintf("lanes %d and %d look alike, at least with red-green colour blindness: make one of them lighter", k+1, i+1)
				found = append(found, Weakness{[]string{"lanes"}, text})
			}
		}
	}
	return found
}
