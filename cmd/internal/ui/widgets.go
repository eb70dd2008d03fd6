package ui

import (
	"fmt"
	"slices"
	"strconv"

	"dtlab/cmd/internal/player"
)

// A Widget is a control as it is described to a host that shows the controls itself, as a web page does.
// Its texts are valid until the next picture.
type Widget struct {
	// Place is play, sliders, buttons, pad, corner, panel or notice.
	Place string `json:"place"`
	// Kind is one of kindNames, or title, close, more or notice.
	Kind   string `json:"kind"`
	Label  string `json:"label"`
	Detail string `json:"detail"`
	// Shown is a value as it is read, and Text as it is typed. Position runs from 0 to 1.
	Shown    string  `json:"shown"`
	Text     string  `json:"text"`
	Position float64 `json:"position"`
	// Lit is "true" or "false" for a button that can be on. A notice is lit if it tells of a problem.
	Lit string `json:"lit"`
	Off bool   `json:"off"`
	// Spare marks a control that a narrow bar can do without, and its copy in the panel.
	Spare bool `json:"spare"`
	// Key is the one of a game that a button holds.
	Key string `json:"key"`
}

var kindNames = [...]string{button: "button", slider: "slider", field: "field", heading: "heading", paragraph: "paragraph", keyRow: "keys"}

// Widgets appends what a [Page.Hosted] page offers beside its latest picture. [Page.Operate] takes their indices.
func (p *Page) Widgets(widgets []Widget) []Widget {
	k := p.controls
	p.offered = p.offered[:0]
	add := func(place string, c *control) *Widget {
		widgets, p.offered = append(widgets, p.describe(place, c)), append(p.offered, c)
		return &widgets[len(widgets)-1]
	}
	notice := add("notice", k.dismiss)
	if notice.Kind, notice.Label = "notice", ""; p.notice.showing(p.player.Clock()) {
		notice.Label, notice.Lit = p.notice.text, strconv.FormatBool(p.notice.problem)
	}
	if !p.player.Look().Controls {
		add("corner", k.showControls)
	} else {
		add("play", k.pause).Lit = strconv.FormatBool(p.player.Paused())
		add("play", k.sliders[0])
		for _, c := range k.sliders[1:] {
			add("sliders", c)
		}
	}
	for _, c := range k.buttons {
		if c.hold != nil && (p.player.Look().Controls || p.Touch) {
			add("pad", c)
		} else if c.hold == nil && p.player.Look().Controls {
			add("buttons", c)
		}
	}
	if p.panel == nil {
		return widgets
	}
	onBar := p.offered
	title := add("panel", p.panel.close)
	title.Kind, title.Label = "title", p.panel.title
	for _, c := range p.panel.items {
		if !c.off() && (c.spare || !slices.Contains(onBar, c)) {
			add("panel", c).Spare = slices.Contains(onBar, c)
		}
	}
	return widgets
}

func (p *Page) describe(place string, c *control) Widget {
	w := Widget{Place: place, Kind: kindNames[c.kind], Label: c.label, Detail: c.detail, Off: c.off(), Spare: c.spare, Key: c.gameKey}
	if c.icon == moreIcon {
		w.Kind = "more"
	}
	if c.lit != nil {
		w.Lit = strconv.FormatBool(c.lit())
	}
	if c.shown != nil {
		w.Shown, w.Text = c.shown(p.canvas), c.text()
	}
	if c.position != nil {
		w.Position = c.position()
	}
	return w
}

// Operate works a widget. The verbs are press; enter, with a text; slide, to a position; nudge, by 1 or -1; and grab and release.
func (p *Page) Operate(index int, verb, text string) {
	if index >= len(p.offered) || p.endIntroductionBy(p.offered[index]) {
		return
	}
	c := p.offered[index]
	number, _ := strconv.ParseFloat(text, 64) // 0 for the verbs that take none
	switch {
	case verb == "press" && c.press != nil:
		c.press()
	case verb == "enter" && c.enter != nil:
		if err := c.enter(text); err != nil {
			p.Warn(err)
		}
	case verb == "slide" && c.slide != nil:
		c.slide(number)
	case verb == "nudge" && c.nudge != nil:
		c.nudge(number)
	case c.hold != nil:
		c.hold(verb == "grab")
	case verb == "grab" && c == p.controls.sliders[0]:
		p.holdPlayhead()
	case verb == "release" && p.pointer.resume:
		p.pointer.resume = false
		p.send(player.Pause(false))
	}
}

// PressButton presses the scene's or the page's button that has a label, on show or not.
func (p *Page) PressButton(label string) error {
	p.updateControls()
	for _, c := range slices.Concat([]*control{p.controls.pause}, p.controls.buttons, p.controls.more.items) {
		if c.label == label && c.press != nil {
			c.press()
			return nil
		}
	}
	return fmt.Errorf("%s has no button %q", p.player.Scene().Name, label)
}
