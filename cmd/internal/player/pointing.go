package player

import (
	"fmt"
	"slices"
	"strings"

	"dtlab/scenes"
)

// Highlight lights those lines of code, counted from 1, and dims the rest. They are the body's or, if it has none, the listing's.
type Highlight []int

func (e Highlight) apply(p *Player) error {
	p.look.Highlight = e
	return nil
}

// Spotlight dims every loop but the one of that name, as typed. An empty name, or [FollowNone], dims none.
type Spotlight string

func (e Spotlight) apply(p *Player) (err error) {
	name := strings.TrimSpace(string(e))
	if name == "" || strings.EqualFold(name, FollowNone) {
		name = ""
	} else if name, err = p.target("spotlight", name, p.loops()); err != nil {
		return err
	}
	p.look.Spotlight = name
	return nil
}

// A Label is a speaker's words, pinned on a loop or a plot.
type Label struct{ On, Text string }

// Labels replaces all the labels. Their parts are as typed.
type Labels []Label

func (e Labels) apply(p *Player) error {
	var labels []Label
	for _, label := range e {
		part, err := p.target("a label's on", label.On, slices.Concat(p.loops(), p.plots()))
		if err != nil {
			return err
		}
		if slices.ContainsFunc(labels, func(l Label) bool { return l.On == part }) {
			return fmt.Errorf(`%s has two labels: give it one, with \n between its lines`, part)
		}
		labels = append(labels, Label{part, label.Text})
	}
	p.look.Labels = labels
	return nil
}

// target returns the one of some parts that a key points at.
func (p *Player) target(key, typed string, parts []string) (string, error) {
	if len(parts) == 0 {
		return "", fmt.Errorf("%s has no loops or plots to point at: labels and spotlight are for the 3D scenes", p.scene.Name)
	}
	part, err := p.PartNamed(typed, parts)
	if err != nil {
		return "", fmt.Errorf("%s takes one of %s, but %w", key, strings.Join(parts, ", "), err)
	}
	return part, nil
}

func (p *Player) loops() (names []string) {
	if run, compares := p.run.(scenes.Comparison); compares {
		names, _ = run.Loops()
	}
	return names
}

// IsPlot reports whether a label is on a plot, and not on a loop.
func (p *Player) IsPlot(part string) bool { return slices.Contains(p.fades.plots, part) }

func (p *Player) plots() []string {
	if run, compares := p.run.(scenes.Comparison); compares {
		return run.Within("plots")
	}
	return nil
}

// Reveal shows only that many of the body's points. A new [Body] shows them all.
type Reveal int

// RevealAll is more points than any body has.
const RevealAll Reveal = 1 << 30

func (e Reveal) apply(p *Player) error {
	p.look.Unrevealed = max(0, p.look.Body.Points()-int(e))
	return nil
}

// Revealed returns how many of the body's points are shown.
func (l Look) Revealed() int { return l.Body.Points() - l.Unrevealed }
