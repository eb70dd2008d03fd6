package talk

import (
	"golang.org/x/text/unicode/norm"

	"dtlab/cmd/dtlab/internal/markdown"
	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/richtext"
)

func readBody(r *reader, n *tomlfile.Node, c *cue) {
	if n.Shape != tomlfile.Scalar {
		r.Fail(n.Line, "body takes Markdown between three single quotes, as in '''- A point'''")
		return
	}
	source, pictures := norm.NFC.String(tomlfile.PrintableLines(n.Text)), r.assetsAt(n.Line)
	blocks, remarks := markdown.Parse(source, pictures.Picture)
	for _, remark := range remarks {
		note := r.Warn
		if remark.Mistake {
			note = r.Fail
		}
		note(n.LineOfText(remark.Line), "%s", remark.Text)
	}
	var document *richtext.Document
	if blocks != nil {
		document = &richtext.Document{Blocks: blocks, Source: source, Files: pictures.Files}
	}
	c.add(n, player.Body{Document: document})
}

func writeBody(e player.Body) string {
	if e.Document == nil {
		return `""`
	}
	return quote(e.Document.Source)
}
