package talk

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"dtlab/cmd/dtlab/internal/markdown"
	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/richtext"
)

// centredMark starts a centred body in a take, where every body is a cue's and none can be told to be its slide's only one.
const centredMark = "<!-- centred -->\n"

// countBodies counts those of a slide and of its cues.
func countBodies(n *tomlfile.Node) (count int) {
	for _, child := range n.Children {
		if count += countBodies(child); child == n.Child("body") && child.Text != "" {
			count++
		}
	}
	return count
}

func readBody(r *reader, n *tomlfile.Node, c *cue) {
	if n.Shape != tomlfile.Scalar {
		r.Fail(n.Line, "body takes Markdown between three single quotes, as in '''- A point'''")
		return
	}
	source, pictures := norm.NFC.String(tomlfile.PrintableLines(n.Text)), r.assetsAt(n.Line)
	centred := r.bodies == 1
	if r.take {
		source, centred = strings.CutPrefix(source, centredMark)
	}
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
		document = &richtext.Document{Blocks: blocks, Source: source, Files: pictures.Files, Centred: centred}
	}
	c.add(n, player.Body{Document: document})
	c.add(n, player.Highlight(nil)) // its lines were those of the body before
}

func writeBody(e player.Body) string {
	if e.Document == nil {
		return `""`
	}
	if e.Document.Centred {
		return quote(centredMark + e.Document.Source)
	}
	return quote(e.Document.Source)
}
