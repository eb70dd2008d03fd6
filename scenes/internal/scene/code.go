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
			if token.Kind == listing.Constant {
				tokens[i] = writeIn(token, source, v, tokens[:i])
			}
		}
		code.Lines = append(code.Lines, tokens)
		if len(code.Lines) == 100 { // more than any panel holds
			break
		}
	}
	return code
}

// writeIn returns a constant's value in its place. One that would read badly as a value keeps its name: a switch, or a cap that is off.
func writeIn(token listing.Token, source string, v setting.Values, before []listing.Token) listing.Token {
	name := strings.ToLower(strings.ReplaceAll(token.Text, "_", "-"))
	redefined := strings.Contains("\n"+source, "\n"+token.Text+" =")
	if !v.Has(name) || redefined || v.Get(name).Text == "on" || v.Get(name).Text == "off" {
		token.Kind = listing.Plain
		return token
	}
	token.Text = literal(v.Number(name))
	divides := len(before) > 0 && strings.HasSuffix(strings.TrimSpace(before[len(before)-1].Text), "/")
	if divides && strings.Contains(token.Text, "/") {
		token.Text = "(" + token.Text + ")"
	}
	return token
}

// literal writes a number as a programmer would: 0.05, but 1 / 30.
func literal(x float64) string {
	const digits, fewDigits = 12, 6
	decimal := strconv.FormatFloat(x, 'g', digits, 64)
	if whole := math.Round(1 / x); decimal != strconv.FormatFloat(x, 'g', fewDigits, 64) && math.Abs(x*whole-1) < 1e-11 {
		return "1 / " + strconv.FormatFloat(whole, 'f', -1, 64)
	}
	return decimal
}
