package scene

import (
	"math"
	"strconv"
	"strings"

	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/setting"
)

// A Code is the lines that a loop runs.
type Code struct {
	Name string
	// Series is the index of the theme's colour for the name, or -1.
	Series int
	// A token of the kind [listing.Constant] is a setting's current value.
	Lines [][]listing.Token
}

// NewCode highlights source, and writes in the settings that its constants name.
func NewCode(name, source string, v setting.Values) Code {
	code := Code{Name: name, Series: -1}
	for line := range strings.Lines(source) {
		line = strings.TrimRight(strings.ReplaceAll(line, "\t", "    "), " \r\n")
		if text := strings.TrimSpace(line); text == "" || text[0] == '#' {
			continue
		}
		tokens := listing.Highlight(line[:min(len(line), 200)])
		for i, token := range tokens {
			setting := strings.ToLower(strings.ReplaceAll(token.Text, "_", "-"))
			switch {
			case token.Kind != listing.Constant:
			case v.Has(setting) && !strings.Contains("\n"+source, "\n"+token.Text+" ="):
				tokens[i].Text = literal(v, setting)
			default:
				tokens[i].Kind = listing.Plain
			}
		}
		code.Lines = append(code.Lines, tokens)
		if len(code.Lines) == 100 { // more than any panel holds
			break
		}
	}
	return code
}

func literal(v setting.Values, name string) string {
	switch x, text := constant(v, name), v.Get(name).Text; {
	case math.IsInf(x, 1):
		return `float("inf")`
	case text == "on":
		return "True"
	case text == "off":
		return "False"
	default:
		return strconv.FormatFloat(x, 'g', 12, 64) // with fewer digits, 1/30 gives other results
	}
}
