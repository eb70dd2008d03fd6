package listing_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/scenes/internal/listing"
)

func TestListingsFitAClipAndExplainEveryLine(t *testing.T) {
	mostLines := map[string]int{"naive": 2, "clamped": 3, "fixed": 14, "steer": 22}
	for _, l := range listing.All() {
		if n := len(l.Lines); n == 0 || n > mostLines[l.Name] {
			t.Errorf("%s has %d lines", l.Name, n)
		}
		for _, line := range l.Lines {
			if len(line.Code) > 44 {
				t.Errorf("%s: %q is too wide", l.Name, line.Code)
			}
			if !strings.HasSuffix(line.Why, ".") || strings.Contains(line.Why, ". ") {
				t.Errorf("%s: the reason for %q is not one sentence: %q", l.Name, line.Code, line.Why)
			}
		}
	}
}

func TestStarterIsTheSourceWithComments(t *testing.T) {
	for _, l := range listing.All() {
		code := slices.DeleteFunc(slices.Collect(strings.Lines(l.Starter())), func(line string) bool {
			return line == "\n" || strings.HasPrefix(strings.TrimSpace(line), "#")
		})
		if got := strings.Join(code, ""); got != l.Source() {
			t.Errorf("%s: the starter's code is\n%s", l.Name, got)
		}
		if !strings.Contains(l.Starter(), "dtlab "+l.Scene+" --script") {
			t.Errorf("%s: the starter does not say how to run it", l.Name)
		}
	}
}

func TestHighlight(t *testing.T) {
	marks := map[listing.Kind]string{listing.Keyword: "k", listing.Number: "n", listing.Constant: "c", listing.Function: "f", listing.Comment: "r"}
	for code, want := range map[string]string{
		"def frame(ball, dt):":       "k«def» f«frame»(ball, dt):",
		"  while acc >= h - 1e-9:":   "  k«while» acc >= h - n«1e-9»:",
		"math.exp(-DRAG * 0.5) # if": "math.f«exp»(-c«DRAG» * n«0.5») r«# if»",
		`m["if # 1"] = MAX_DT`:       `m["if # 1"] = c«MAX_DT»`,
		"if (int(x2) or Old):":       "k«if» (f«int»(x2) k«or» Old):",
		`mem.get("ac`:                `mem.f«get»("ac`,
	} {
		got := ""
		for _, token := range listing.Highlight(code) {
			if token.Kind != listing.Plain {
				token.Text = marks[token.Kind] + "«" + token.Text + "»"
			}
			got += token.Text
		}
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestHighlightKeepsEveryCharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code, joined := rapid.String().Draw(t, "code"), ""
		for _, token := range listing.Highlight(code) {
			joined += token.Text
		}
		if joined != code {
			t.Fatalf("tokens add up to %q", joined)
		}
	})
}
