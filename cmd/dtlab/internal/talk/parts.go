package talk

import (
	"slices"
	"strings"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
)

// In place of a part, "show" takes these. One undoes every "hide", and the other every "show" of a part that the focus layout leaves out.
const everything, nothing = "all", "none"

func readLayout(r *reader, n *tomlfile.Node, c *cue) {
	if value, ok := r.Value(n, &player.LayoutSetting); ok {
		c.add(n, player.Focus(value.Text == player.Focus(true).Layout()))
	}
}

func readHide(r *reader, n *tomlfile.Node, c *cue) {
	for _, part := range r.Names(n) {
		c.actions = append(c.actions, action{n.Line, func(p *player.Player) (player.Event, error) {
			return player.Hide(append(slices.Clone(p.Look().Hidden), part)), nil
		}})
	}
}

func readShow(r *reader, n *tomlfile.Node, c *cue) {
	for _, part := range r.Names(n) {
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
