package ui

import (
	"slices"
	"unicode"

	"dtlab/cmd/internal/player"
)

// A keystroke is the latest key that went down.
type keystroke struct {
	position string
	// used is set if the key has acted by its position, so that what it types is no shortcut.
	used bool
}

// clickerKeys are the positions that a clicker sends to blank the screen, whatever the layout.
var clickerKeys = []string{"b", "."}

// KeyDown takes every key by its position, which is its name on a US keyboard, before
// [Page.Type] or [Page.Key] takes what the layout makes of it. Games and clickers go by
// position, and come before a shortcut on the same key. A modifier, such as Shift, reaches that shortcut.
func (p *Page) KeyDown(position string, modified, repeat bool) {
	p.keystroke = keystroke{position: position}
	if game, plays := gameKeys[position]; plays {
		if !repeat && (!modified || game.by == "arrow") {
			p.Hold(game.key, game.by, true)
		}
		p.keystroke.used = slices.Contains(p.held[game.key], game.by)
	} else if slices.Contains(clickerKeys, position) && p.hostTakes(position) && !modified {
		p.keystroke.used = true
		p.Key(position, repeat)
	}
}

// KeyUp takes the release of a key, by its position.
func (p *Page) KeyUp(position string) {
	if game, plays := gameKeys[position]; plays {
		p.Hold(game.key, game.by, false)
	}
}

// Type takes a character. Shortcuts go by character, so that each is where the
// user's layout has it. In another alphabet they are where a US keyboard has them.
func (p *Page) Type(r rune, repeat bool) {
	switch {
	case p.practice != nil:
		p.typeInPractice(r)
	case p.editor.control != nil:
		p.editor.insert(string(r))
	case p.keystroke.used:
	case r == ' ':
		p.Key("space", repeat)
	case unicode.In(r, unicode.Letter, unicode.Mark) && !unicode.Is(unicode.Latin, r):
		p.keystroke.used = true // some keys type two letters
		p.Key(p.keystroke.position, repeat)
	default:
		p.Key(string(unicode.ToLower(r)), repeat)
	}
}

// Key takes a key that types nothing, by a name such as "tab", "shift+tab" or "ctrl+c".
func (p *Page) Key(name string, repeat bool) {
	p.updateControls()
	if p.introducedUntil > 0 {
		p.endIntroduction()
		if name == "space" { // which would only pause it again
			return
		}
	}
	if p.practice != nil && name != "ctrl+q" && name != "f11" {
		p.keyInPractice(name)
		return
	}
	if p.editor.control != nil && p.edit(name) || p.keyInSlideList(name) || p.focus != nil && !p.focus.off() && p.operate(name) {
		return
	}
	for _, c := range p.commands() {
		if slices.Contains(c.Keys, name) && (c.repeats || !repeat) {
			p.run(c)
		}
	}
}

func (p *Page) run(c Command) {
	switch values := p.player.Values(); {
	case c.needs != 0 && values.NameOf(c.needs) == "":
		p.Notify("This scene has no " + roleWords[c.needs] + " setting")
	case c.needs != 0 && !values.Applies(values.NameOf(c.needs)):
		p.Notify("The frames come from a log, so the " + roleWords[c.needs] + " is off")
	default:
		c.Run(p)
	}
}

// operate gives a key to the control in focus, and reports whether it was taken.
func (p *Page) operate(key string) bool {
	direction := map[string]float64{"left": -1, "down": -1, "right": 1, "up": 1}[key]
	switch c := p.focus; {
	case direction != 0 && c.kind == slider:
		c.nudge(direction)
	case key == "left" || key == "up":
		p.moveFocus(-1)
	case direction != 0:
		p.moveFocus(1)
	case key == "enter":
		p.activate(c)
	default:
		return false
	}
	return true
}

func (p *Page) activate(c *control) {
	if c.kind == button {
		c.press()
	} else {
		p.editor = editor{control: c, text: c.text(), selected: true}
	}
}

// moveFocus goes through the bar and then the open side panel, scrolled out of view or not.
func (p *Page) moveFocus(direction int) {
	order := slices.Clone(p.visible)
	if p.panel != nil {
		order = append(slices.DeleteFunc(order, func(c *control) bool { return slices.Contains(p.panel.listed, c) }), p.panel.listed...)
	}
	order = slices.DeleteFunc(order, func(c *control) bool { return !c.interactive() })
	if len(order) == 0 {
		return
	}
	at := slices.Index(order, p.focus)
	if at < 0 && direction < 0 {
		at = 0
	}
	p.focus = order[(at+direction+len(order))%len(order)]
	if p.panel != nil {
		p.panel.reveal = p.focus
	}
}

// Takes reports whether a key, by its name or by what it types, is a shortcut or plays the scene.
func (p *Page) Takes(key string) bool {
	game, plays := gameKeys[key]
	return plays && p.player.Takes(player.Input{Key: game.key}) ||
		slices.ContainsFunc(p.commands(), func(c Command) bool { return slices.Contains(c.Keys, key) })
}

// HasSomethingOpen reports whether there is anything for Esc to close.
func (p *Page) HasSomethingOpen() bool {
	return p.panel != nil || p.walkthrough != nil || p.notice.showing(p.player.Clock())
}

// Blur notes that the keyboard has gone elsewhere, and that no key will be seen to come up.
func (p *Page) Blur() {
	p.focus, p.editor = nil, editor{}
	for position := range gameKeys {
		p.KeyUp(position)
	}
}
