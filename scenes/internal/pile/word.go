package pile

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"dtlab/scenes/internal/setting"
)

const (
	longestWord = 8
	// ballsPerLetter is the fewest with which a word can be counted on to read.
	ballsPerLetter = 200
)

var wordSetting = setting.Setting{
	Name: "word", Kind: setting.Text, Default: "dt", Clean: cleanWord, Warning: warnOfFewBalls,
	Accepts: fmt.Sprintf("1 to %d characters", longestWord), Help: "what the balls spell at the end of the rehearsal",
}

func cleanWord(typed string) (string, error) {
	word := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	switch length := utf8.RuneCountInString(word); {
	case !utf8.ValidString(word):
		return "", fmt.Errorf("%q is not UTF-8", word)
	case length == 0:
		return "", errors.New("it is empty")
	case length > longestWord:
		return "", fmt.Errorf("%q has %d", word, length)
	}
	for _, r := range word {
		if r != ' ' && (!unicode.IsGraphic(r) || unicode.IsMark(r) || drawGlyph(r).Rect.Empty()) {
			return "", fmt.Errorf("the font has no letter for %#U", r)
		}
	}
	return word, nil
}

func warnOfFewBalls(v setting.Values) string {
	word := v.Get("word").Text
	needed := ballsPerLetter * utf8.RuneCountInString(strings.ReplaceAll(word, " ", ""))
	if ballCount(v) >= needed {
		return ""
	}
	return fmt.Sprintf("“%s” may be hard to read in %d balls: it needs a count of %d, which is %d for each character", word, ballCount(v), needed, ballsPerLetter)
}
