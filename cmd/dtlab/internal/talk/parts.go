package talk

import (
	"slices"
	"strings"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// In place of a part, "show" takes these. One undoes every "hide", and the other every "show" of a part that the focus layout leaves out.
const everything, nothing = "all", "none"

func readLayout(r *reader, n *tomlfile.Node, c *cue) {
	if value, ok := r.Value(n, &player.LayoutSetting); ok {
		c.add(n, player.Focus(value.Text == player.Focus(true).Layout()))
	}
}

// parts reads the names of some parts. Those of a scene are checked when the slide is played through.
func (r *reader) parts(n *tomlfile.Node) []string {
	parts := r.Names(n)
	for _, part := range parts {
		if _, err := scenes.Pick(part, []string{player.Footer, everything, nothing}); err != nil && r.slide.scene == nil && !r.take {
			r.Fail(n.Line, "a slide without a scene can only %s its %s, but %v", n.Key, player.Footer, err)
		}
	}
	return parts
}

func readHide(r *reader, n *tomlfile.Node, c *cue) {
	for _, part := range r.parts(n) {
		c.actions = append(c.actions, action{n.Line, func(p *player.Player) (player.Event, error) {
			return player.Hide(append(slices.Clone(p.Look().Hidden), part)), nil
		}})
	}
}

func readShow(r *reader, n *tomlfile.Node, c *cue) {
	for _, part := range r.parts(n) {
		switch strings.ToLower(strings.TrimSpace(part)) {
		case everything: // it goes first, so that the same cue can hide some parts again
			c.actions = slices.Insert(c.actions, 0, always(n.Line, player.Hide(nil)))
		case nothing:
			c.add(n, player.Show(nil))
		default:
			c.actions = append(c.actions, action{n.Line, func(p *player.Player) (player.Event, error) {
				return player.Show(append(slices.Clone(p.Look().Shown), part)), nil
			}})
		}
	}
}

func writeHide(e player.Hide) string {
	if len(e) == 0 {
		return ""
	}
	return writeParts(e)
}

// writeShow undoes what came before, since each of these events gives a whole list.
func writeShow(event player.Event) string {
	switch e := event.(type) {
	case player.Hide:
		return quote(everything)
	case player.Show:
		return writeParts(append([]string{nothing}, e...))
	}
	return ""
}

func writeParts(parts []string) string {
	var quoted []string
	for _, part := range parts {
		quoted = append(quoted, quote(part))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
