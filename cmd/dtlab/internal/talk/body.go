package talk

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"dtlab/cmd/dtlab/internal/markdown"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/richtext"
	"dtlab/gfx"
)

func readBody(r *reader, n *node, c *cue) {
	if n.shape != scalar {
		r.fail(n.line, "body takes Markdown between three single quotes, as in '''- A point'''")
		return
	}
	// Tabs are kept, for the columns of code.
	pieces := strings.Split(n.text, "\t")
	for i := range pieces {
		pieces[i] = printable(pieces[i])
	}
	document := &richtext.Document{Source: norm.NFC.String(strings.Join(pieces, "\t"))}
	blocks, remarks := markdown.Parse(document.Source, func(name string) (*gfx.Image, error) {
		return r.readPicture(n.line, name, &document.Files)
	})
	for _, remark := range remarks {
		note := r.warn
		if remark.Mistake {
			note = r.fail
		}
		note(n.lineOfText(remark.Line), "%s", remark.Text)
	}
	document.Blocks = blocks
	if blocks == nil {
		document = nil
	}
	c.add(n, player.Body{Document: document})
}

func writeBody(e player.Body) string {
	if e.Document == nil {
		return `""`
	}
	return quote(e.Document.Source)
}
