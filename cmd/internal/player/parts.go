package player

import (
	"fmt"
	"slices"
	"strings"

	"dtlab/scenes"
)

// LayoutSetting chooses between the two compositions that every scene has.
var LayoutSetting = scenes.Setting{
	Name: "layout", Kind: scenes.Choice, Choices: []string{"full", "focus"}, Default: "full",
	Help: "everything, or the stage alone with one sentence",
}

// Focus turns the focus layout on or off.
type Focus bool

func (e Focus) apply(p *Player) error {
	p.look.Focus = bool(e)
	return nil
}

// Layout returns the event's value of [LayoutSetting].
func (e Focus) Layout() string {
	if e {
		return "focus"
	}
	return "full"
}

// Hide hides those parts of the picture, as typed, and no others.
type Hide []string

func (e Hide) apply(p *Player) error {
	hidden, err := p.partsNamed("hide", e)
	if err == nil {
		p.look.Hidden, p.look.Shown = hidden, without(p.look.Shown, p.members(hidden))
	}
	return err
}

// Show brings those parts back, as typed, whether they are hidden or the focus layout leaves them out.
// That layout then leaves out all of its others.
type Show []string

func (e Show) apply(p *Player) error {
	named, err := p.partsNamed("show", e)
	if err != nil {
		return err
	}
	shown := p.members(named)
	var hidden []string
	for _, part := range p.look.Hidden {
		// Of a hidden group that holds a shown part, the rest stays hidden.
		members := p.members([]string{part})
		if rest := without(members, shown); len(rest) < len(members) {
			hidden = append(hidden, rest...)
		} else {
			hidden = append(hidden, part)
		}
	}
	p.look.Hidden, p.look.Shown = hidden, slices.DeleteFunc(shown, (&scenes.View{Focus: true}).Shows)
	return nil
}

// Shows reports whether a part is drawn or, of a group, any of it.
func (p *Player) Shows(part string) bool {
	view := scenes.View{Focus: p.look.Focus, Hidden: p.look.Hidden, Shown: p.look.Shown}
	if run, compares := p.run.(scenes.Comparison); compares && run.Within(part) != nil {
		return view.Shows(part) && slices.ContainsFunc(run.Within(part), view.Shows)
	}
	return view.Shows(part)
}

// Draws is like [Player.Shows], but also minds a hidden group that holds the part.
func (p *Player) Draws(part string) bool {
	return p.Shows(part) && !slices.Contains(p.members(p.look.Hidden), part)
}

// Footer is the part that the theme adds to every scene and card: its footer and its logo.
const Footer = "footer"

func (p *Player) parts() []string {
	if p.look.Card {
		return []string{Footer}
	}
	return append(without(p.run.Parts(), []string{Footer}), Footer)
}

// Toggle returns the event that hides a part that is drawn, and shows one that is not.
func (p *Player) Toggle(part string) Event {
	if p.Shows(part) {
		return Hide(append(slices.Clone(p.look.Hidden), part))
	}
	return Show(append(slices.Clone(p.look.Shown), part))
}

func (p *Player) partsNamed(verb string, typed []string) (named []string, err error) {
	parts := p.parts()
	for _, name := range typed {
		part, err := p.PartNamed(name, parts)
		if err != nil && p.look.Card {
			continue // the keys that hide a scene's parts do nothing on a card
		}
		if err != nil {
			return nil, fmt.Errorf("%s takes any of %s, but %w", verb, strings.Join(parts, ", "), err)
		}
		if !slices.Contains(named, part) {
			named = append(named, part)
		}
	}
	return named, nil
}

// members returns some parts, with the members of each group in its place.
func (p *Player) members(parts []string) (members []string) {
	run, compares := p.run.(scenes.Comparison)
	for _, part := range parts {
		within := []string{part}
		if compares && run.Within(part) != nil {
			within = run.Within(part)
		}
		members = append(members, without(within, members)...)
	}
	return members
}

func without(parts, others []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return slices.Contains(others, part) })
}

// forgetMissingParts is for a loop that is no longer in the run.
func (p *Player) forgetMissingParts() {
	parts := p.parts()
	if !slices.Contains(parts, p.look.Spotlight) {
		p.look.Spotlight = ""
	}
	p.look.Labels = slices.DeleteFunc(slices.Clone(p.look.Labels), func(l Label) bool { return !slices.Contains(parts, l.On) })
	p.look.Hidden = without(p.look.Hidden, without(p.look.Hidden, parts))
	if !slices.Contains(parts, p.following.to) {
		p.following = following{}
	}
}
