package talk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
)

// mostLines is more lines of code than a slide can show.
const mostLines = 999

func readHighlight(r *reader, n *tomlfile.Node, c *cue) {
	var lines player.Highlight
	for _, typed := range r.Names(n) {
		if typed = strings.TrimSpace(typed); strings.EqualFold(typed, nothing) || typed == "false" || typed == "" {
			continue
		}
		first, last, ok := parseRange(typed)
		if !ok {
			r.Fail(n.Line, `highlight takes lines counted from 1, such as 5, "5-6" or "2, 5-6", or "none", but has %q`, typed)
			return
		}
		for line := first; line <= last; line++ {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	c.add(n, slices.Compact(lines))
}

func parseRange(typed string) (first, last int, ok bool) {
	from, to, isRange := strings.Cut(strings.ReplaceAll(typed, "–", "-"), "-")
	if !isRange {
		to = from
	}
	first, errFirst := strconv.Atoi(strings.TrimSpace(from))
	last, errLast := strconv.Atoi(strings.TrimSpace(to))
	return first, last, errFirst == nil && errLast == nil && first >= 1 && first <= last && last <= mostLines
}

func writeHighlight(e player.Highlight) string {
	return strings.ReplaceAll(fmt.Sprint([]int(e)), " ", ", ")
}

var labelKeys = []string{"on", "text"}

func readLabels(r *reader, n *tomlfile.Node, c *cue) {
	var labels player.Labels
	for _, item := range n.Items() {
		if item.Shape != tomlfile.Table {
			r.Fail(item.Line, `labels takes a list such as [{ on = "naive", text = "This one" }], or [] for none`)
			return
		}
		f := r.Fields(item, labelKeys, func(string) string { return "" })
		label := player.Label{On: r.Words(f["on"]), Text: r.DrawnWords(f["text"])}
		if label.On == "" || label.Text == "" {
			r.Fail(item.Line, "a label needs on, which names a loop or a plot, and text")
			continue
		}
		labels = append(labels, label)
		// Each is first tried alone, so that a mistake has the line of its own label.
		c.add(item, player.Labels{label})
	}
	c.add(n, labels)
}

func writeLabels(e player.Labels) string {
	var tables []string
	for _, label := range e {
		tables = append(tables, fmt.Sprintf("{ on = %s, text = %s }", quote(label.On), quote(label.Text)))
	}
	return "[" + strings.Join(tables, ", ") + "]"
}

// checkPointing looks for what a highlight or a label points at, in the slide as it is now.
func (d *dryRun) checkPointing(line int, event player.Event) {
	switch e := event.(type) {
	case player.Highlight:
		if len(e) > 0 {
			d.checkLine(line, slices.Max(e))
		}
	case player.Spotlight:
		d.warnIfHidden(line, d.p.Look().Spotlight)
	case player.Labels:
		for _, label := range d.p.Look().Labels {
			d.warnIfHidden(line, label.On)
			d.WarnOfEach(line, d.p.WholeTheme().Illegible(label.Text))
		}
	}
}

func (d *dryRun) checkLine(line, highlighted int) {
	where, count := "the body's code", len(slices.Concat(d.p.Look().Body.Code()...))
	if count == 0 {
		where = "the listing"
		for _, listing := range listingsOf(d.p) {
			count += len(listing.Lines)
		}
	}
	switch {
	case count == 0:
		d.Fail(line, "highlight needs a block of code in the body, or code = true for a scene's listing")
	case highlighted > count:
		d.Fail(line, "there is no line %d to highlight: %s ends at line %d", highlighted, where, count)
	}
}

func (d *dryRun) warnIfHidden(line int, part string) {
	if part != "" && !d.p.Draws(part) {
		d.Warn(line, "%s is not shown here, so there is nothing to point at", part)
	}
}
