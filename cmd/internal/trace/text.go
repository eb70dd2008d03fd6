package trace

import (
	"fmt"
	"strings"

	"dtlab/gfx"
)

type printableError struct{ cause error }

func (e printableError) Error() string { return gfx.Printable(e.cause.Error()) }
func (e printableError) Unwrap() error { return e.cause }

// excerpt makes text from a file fit for a message.
func excerpt(text string) string {
	const most = 100
	if len(text) <= most {
		return gfx.Printable(text)
	}
	short := fmt.Sprintf("%.*s", most, text)
	if len(short) < len(text) {
		short += "…"
	}
	return gfx.Printable(short)
}

// listOf joins excerpts of the first few items.
func listOf(items []string) string {
	const most = 12
	var shown []string
	for _, item := range items[:min(most, len(items))] {
		shown = append(shown, excerpt(item))
	}
	if len(items) > most {
		shown = append(shown, fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(shown, ", ")
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
