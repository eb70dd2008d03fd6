package ui

import (
	"slices"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A control is one widget: what it shows and what it does, but not its paint.
type control struct {
	kind  kind
	label string
	// detail describes a key row, or a button in a menu.
	detail string
	// number makes a button a row of a numbered list.
	number string
	// area is empty while the control is not on show.
	area gfx.Rect

	// spare is set for one on the bar that a phone's bar leaves to the panel.
	spare bool

	// applies, if set, says whether the control does anything now. If not, it is shown as off.
	applies func() bool

	// A button has press, and may have lit or an icon in place of its label.
	press func()
	lit   func() bool
	icon  icon
	// hold, if set, is what the pointer does in place of press.
	hold    func(down bool)
	gameKey string // that it holds

	// A slider and a field show a value, and take one that is typed.
	shown func(*gfx.Canvas) string
	text  func() string
	enter func(typed string) error
	// widest is as wide as a slider's value gets.
	widest string

	// A slider also has these.
	position func() float64
	slide    func(position float64)
	nudge    func(direction float64)
}

type kind int

const (
	button kind = iota
	slider
	field
	heading
	paragraph
	keyRow
)

type icon int

const (
	noIcon icon = iota
	playIcon
	closeIcon
	moreIcon
)

func (c *control) interactive() bool { return c.kind <= field && !c.off() }

func (c *control) off() bool { return c.applies != nil && !c.applies() }

// track returns the line that a slider's knob runs along.
func (c *control) track() gfx.Rect {
	return gfx.Rect{X: c.area.X + knobRadius, Y: c.area.Bottom() - 19, W: c.area.W - 2*knobRadius, H: 6}
}

// valueArea returns where a click on a slider starts typing.
func (c *control) valueArea() gfx.Rect {
	return gfx.Rect{X: c.area.X + c.area.W/2, Y: c.area.Y, W: c.area.W / 2, H: c.area.H - 38}
}

func newButton(label string, press func(), lit func() bool) *control {
	return &control{label: label, press: press, lit: lit}
}

// controlsFor returns the controls for a setting, whose value is read through
// get and changed through the event that set returns.
func (p *Page) controlsFor(s *scenes.Setting, get func() scenes.Value, set func(scenes.Value) player.Event) []*control {
	change := func(v scenes.Value) {
		if v.Text != get().Text {
			p.send(set(v))
		}
	}
	switch s.Kind {
	case scenes.Switch:
		on := func() bool { return get().Number != 0 }
		flip := func() {
			next := scenes.Value{Text: "on", Number: 1}
			if on() {
				next = scenes.Value{Text: "off"}
			}
			change(next)
		}
		return []*control{newButton(s.Title(), flip, on)}
	case scenes.Choice:
		group := []*control{{kind: heading, label: s.Title()}}
		for i, name := range s.Choices {
			group = append(group, newButton(name, func() { change(scenes.Value{Text: name, Number: float64(i)}) }, func() bool { return get().Text == name }))
		}
		return group
	}

	c := &control{
		kind: field, label: s.Title(),
		shown: func(*gfx.Canvas) string { return get().Shown },
		text:  func() string { return get().Text },
		enter: func(typed string) error {
			v, err := s.Parse(typed)
			if err != nil {
				return err
			}
			return p.apply(set(v))
		},
	}
	if s.Slides() {
		c.kind, c.widest = slider, s.At(0.9).Shown
		c.position = func() float64 { return s.Position(get()) }
		c.slide = func(position float64) { change(s.At(position)) }
		c.nudge = func(direction float64) { change(s.Nudge(get(), direction)) }
	}
	return []*control{c}
}

func (p *Page) controlsForSceneSetting(s *scenes.Setting) []*control {
	text := func() string { return p.player.Requested().Get(s.Name).Text }
	controls := p.controlsFor(s,
		func() scenes.Value { return p.player.Requested().Get(s.Name) },
		func(v scenes.Value) player.Event { return player.Set{{Name: s.Name, Text: v.Text}} })
	if s.Kind == scenes.Text && s.Choices != nil {
		controls = append(section(s.Title(), p.listButtons(s, text)), controls...)
	}
	for _, c := range controls {
		c.applies = func() bool { return p.player.Requested().Applies(s.Name) }
	}
	return controls
}

// listButtons add a setting's choices to its comma-separated list, or take them out.
func (p *Page) listButtons(s *scenes.Setting, list func() string) []*control {
	var buttons []*control
	for _, choice := range s.Choices {
		listed := func() bool { return listHas(list(), choice) }
		buttons = append(buttons, newButton(choice, func() {
			p.send(player.Set{{Name: s.Name, Text: strings.Join(toggled(strings.Split(list(), ","), choice), ",")}})
		}, listed))
	}
	return buttons
}

func listHas(list, choice string) bool {
	for item := range strings.SplitSeq(list, ",") {
		if item == choice {
			return true
		}
	}
	return false
}

// toggled returns a list with an item taken out or, if it was not there, added.
func toggled(list []string, item string) []string {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(slices.Clone(list), i, i+1)
	}
	return append(slices.Clip(list), item)
}

func (p *Page) timeSlider() *control {
	pl, setting := p.player, player.TimeSetting("time", "")
	return &control{
		kind: slider, label: "Time", widest: "0.00 / 00.0 s",
		shown: func(c *gfx.Canvas) string {
			if pl.Interactive() || pl.Empty() {
				return c.Format("%.2f s", pl.Time())
			}
			// As the numbers gain digits before the point they lose them after it, so that they keep to their room.
			switch time, length := pl.Time(), pl.Run().Length(); {
			case length >= 99.95:
				return c.Format("%.0f / %.0f s", time, length)
			case time >= 9.995:
				return c.Format("%.1f / %.1f s", time, length)
			default:
				return c.Format("%.2f / %.1f s", time, length)
			}
		},
		text: func() string { return gfx.Format("%.3f", pl.Time()) },
		enter: func(typed string) error {
			setting.Min, setting.Max = pl.Timeline()
			v, err := setting.Parse(typed)
			if err != nil {
				return err
			}
			return pl.Apply(player.Seek(v.Number))
		},
		position: func() float64 {
			from, to := pl.Timeline()
			return min(1, (pl.Time()-from)/max(to-from, 1e-9))
		},
		slide: p.scrub,
		nudge: func(direction float64) { p.send(pl.Step(int(direction))...) },
	}
}

func (p *Page) scrub(position float64) {
	from, to := p.player.Timeline()
	p.send(player.Seek(from + max(0, min(1, position))*(to-from)))
}
