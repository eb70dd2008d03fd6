package gfx

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"unsafe"
)

// Format is fmt.Sprintf for labels. It writes a true minus sign, gives zero no
// sign, and allocates nothing: the result is valid only until the frame's next
// [Frame.Begin].
//
// It knows %s for a string, %d for an int, %% and, for a float64, %.Nf and %g
// (up to six digits, and no exponent under 1e8), each with an optional + flag.
func (c *Canvas) Format(format string, args ...any) string {
	start := len(c.frame.texts)
	c.frame.texts = appendFormat(c.frame.texts, format, args)
	text := c.frame.texts[start:]
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// Format is [Canvas.Format] for text that is kept.
func Format(format string, args ...any) string { return string(appendFormat(nil, format, args)) }

func appendFormat(out []byte, format string, args []any) []byte {
	for {
		literal, rest, found := strings.Cut(format, "%")
		if out = append(out, literal...); !found {
			return out
		}
		end := strings.IndexAny(rest, "sdfg%") + 1
		verb := rest[:end]
		if format = rest[end:]; verb == "%" {
			out = append(out, '%')
			continue
		}
		switch arg := args[0].(type) {
		case string:
			out = append(out, arg...)
		case int:
			out = appendNumber(out, float64(arg), verb)
		case float64:
			out = appendNumber(out, arg, verb)
		default:
			panic("gfx: Format takes only string, int and float64")
		}
		args = args[1:]
	}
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
