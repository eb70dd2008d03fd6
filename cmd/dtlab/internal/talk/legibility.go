package talk

import (
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
)

// These find what an audience could not read.

// checkWords looks at the words of an event, in the fonts of the moment.
func (d *dryRun) checkWords(line int, event player.Event) {
	switch e := event.(type) {
	case player.Title:
		d.WarnOfEach(line, d.p.WholeTheme().Illegible(string(e)))
	case player.Caption:
		d.WarnOfEach(line, d.p.WholeTheme().Illegible(string(e)))
	case player.Logs:
		if e.Chart != nil {
			d.WarnOfEach(line, d.p.WholeTheme().Illegible(e.Chart.Names...))
		}
	case player.Body:
		if e.Document != nil {
			d.bodyLine = line
			d.WarnOfEach(line, d.p.WholeTheme().Illegible(e.Document.Text()))
		}
	}
}

// checkBody lays out the slide as it is now, at the talk's size. It reports each body once.
func (d *dryRun) checkBody() {
	if d.take || d.bodyLine == 0 || d.p.Look().Body == nil {
		return
	}
	if d.page == nil {
		d.page = ui.New(d.p)
	}
	if d.page.BodyOverflows(d.size) {
		d.Warn(d.bodyLine, "slide %d overflows: its body is too long or too wide even at the smallest text, of %g px at 1080p", d.number, gfx.SmallText)
		d.slide.Overflows, d.bodyLine = true, 0
	}
}
