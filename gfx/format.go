package gfx

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"
)

// Format is fmt.Sprintf for labels. It writes a true minus sign, gives zero no
// sign, and allocates nothing: the result is valid only until the frame's next
// [Frame.Begin].
//
// It knows %s for a string, %d for an int, %% and, for a float64, %.Nf and %g
// (up to six digits, and no exponent under 1e8), each with an optional + flag.
// It panics on any other verb, and on an argument that is missing or does not
// suit its verb.
func (c *Canvas) Format(format string, args ...any) string {
	start := len(c.frame.texts)
	c.frame.texts = appendFormat(c.frame.texts, format, args)
	text := c.frame.texts[start:]
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// Format is [Canvas.Format] for text that is kept.
func Format(format string, args ...any) string { return string(appendFormat(nil, format, args)) }

func appendFormat(out []byte, format string, args []any) []byte {
	for rest := format; ; {
		literal, after, found := strings.Cut(rest, "%")
		out = append(out, literal...)
		if !found {
			return out
		}
		verb, known := leadingVerb(after)
		rest = after[len(verb):]
		switch {
		case !known:
			badFormat(format, verb, "is not one of %s, %d, %.Nf, %g and %%")
		case verb == "%":
			out = append(out, '%')
		case len(args) == 0:
			badFormat(format, verb, "has no argument")
		default:
			out = appendArgument(out, format, verb, args[0])
			args = args[1:]
		}
	}
}

// leadingVerb returns the flag, precision and letter that follow a percent sign.
func leadingVerb(text string) (verb string, known bool) {
	rest := strings.TrimPrefix(text, "+")
	if len(rest) >= 2 && rest[0] == '.' && '0' <= rest[1] && rest[1] <= '9' {
		rest = rest[2:]
	}
	letter, size := utf8.DecodeRuneInString(rest)
	verb = text[:len(text)-len(rest)+size]
	return verb, verb == "%" || strings.ContainsRune("sdfg", letter)
}

func appendArgument(out []byte, format, verb string, arg any) []byte {
	wantsString := strings.HasSuffix(verb, "s")
	switch arg := arg.(type) {
	case string:
		if wantsString {
			return append(out, arg...)
		}
	case int:
		if !wantsString {
			return appendNumber(out, float64(arg), verb)
		}
	case float64:
		if !wantsString {
			return appendNumber(out, arg, verb)
		}
	}
	wanted := "an int or a float64"
	if wantsString {
		wanted = "a string"
	}
	// Handing arg itself to fmt would make every caller allocate its arguments.
	badFormat(format, verb, fmt.Sprintf("takes %s, not %v", wanted, reflect.TypeOf(arg)))
	return nil
}

func badFormat(format, verb, problem string) {
	panic("gfx: Format(" + strconv.Quote(format) + "): %" + verb + " " + problem)
}

func appendNumber(out []byte, x float64, verb string) []byte {
	decimals, trim := 0, strings.HasSuffix(verb, "g")
	if _, precision, found := strings.Cut(verb, "."); found {
		decimals = int(precision[0] - '0')
	} else if trim {
		decimals = int(max(1, min(9, 5-math.Floor(math.Log10(math.Abs(x))))))
	}
	var buffer [32]byte
	digits := strconv.AppendFloat(buffer[:0], math.Abs(x), 'f', decimals, 64)
	if math.Abs(x) >= 1e8 { // a script can send a ball anywhere
		digits = strconv.AppendFloat(buffer[:0], math.Abs(x), 'e', 1, 64)
	} else if trim {
		digits = bytes.TrimSuffix(bytes.TrimRight(digits, "0"), []byte("."))
	}
	switch {
	case len(bytes.Trim(digits, "0.")) == 0:
	case x < 0:
		out = append(out, "−"...)
	case verb[0] == '+':
		out = append(out, '+')
	}
	return append(out, digits...)
}

// Printable replaces what a terminal would obey, or what would break or reorder a line, and bytes that are not UTF-8.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
