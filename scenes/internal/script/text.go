package script

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

// interpolating is the cost of format % x. One value may be written many times.
func (b *budget) interpolating(format string, x starlark.Value) cost {
	w := b.newWalk()
	w.str(starlark.String(format))
	values, isTuple := x.(starlark.Tuple)
	if !isTuple {
		values = starlark.Tuple{x}
	}
	for next := 0; !w.over(); {
		_, format, _ = strings.Cut(format, "%")
		if format == "" {
			break
		}
		w.work += visitItem
		value := argument(values, next)
		dict, isDict := x.(*starlark.Dict)
		switch {
		case format[0] == '%':
			format = format[1:]
			continue
		case format[0] == '(' && isDict:
			var key string
			key, format, _ = strings.Cut(format[1:], ")")
			value, _, _ = dict.Get(starlark.String(key))
		}
		w.field(value, strings.HasPrefix(format, "r"))
		next++
	}
	return building(w.work, w.bytes)
}

func formatting(c *call) cost {
	w := c.budget.newWalk()
	w.str(c.receiver)
	format := c.text()
	for next := 0; !w.over(); {
		_, format, _ = strings.Cut(format, "{")
		if format == "" {
			break
		}
		w.work += visitItem
		if format[0] == '{' {
			format = format[1:]
			continue
		}
		var field string
		field, format, _ = strings.Cut(format, "}")
		name, conversion, _ := strings.Cut(strings.TrimSuffix(field, ":"), "!")
		if name == "" {
			name = strconv.Itoa(next)
			next++
		}
		var value starlark.Value
		if index, err := strconv.Atoi(name); err == nil {
			value = argument(c.args, index)
		} else {
			w.work += float64(len(c.kwargs))
			value = c.keyword(name)
		}
		w.field(value, conversion == "r")
	}
	return building(w.work, w.bytes)
}

func (w *walk) field(x starlark.Value, quoted bool) {
	if quoted {
		w.repr(x)
	} else {
		w.str(x)
	}
}

// printing is the cost of writing all the arguments out, with a separator.
func printing(c *call) cost {
	w := c.budget.newWalk()
	separator := c.keyword("sep")
	for i := 0; i < len(c.args) && !w.over(); i++ {
		w.field(c.args[i], c.name == "repr")
		w.str(separator)
	}
	return building(w.work, w.bytes)
}

func joining(c *call) cost {
	separator := length(c.receiver)
	items, ok := c.arg(0).(starlark.Iterable)
	if !ok {
		return cost{}
	}
	var work, bytes float64
	for item := range starlark.Elements(items) {
		if work > 0 {
			bytes += separator
		}
		work += 2 * visitItem
		bytes += length(item)
		if work > c.budget.work.left {
			break
		}
	}
	return building(work+bytes*copyByte, bytes)
}

func replacing(c *call) cost {
	old, _ := starlark.AsString(c.arg(0))
	found := float64(strings.Count(c.text(), old))
	if most := count(c.arg(2), -1); most >= 0 {
		found = min(found, most)
	}
	if found == 0 {
		return scanning(c)
	}
	bytes := length(c.receiver) + found*(length(c.arg(1))-float64(len(old)))
	return stringCopy(bytes).plus(cost{work: found * visitItem})
}

func splitting(c *call) cost {
	text := c.text()
	separator, hasSeparator := starlark.AsString(c.arg(0))
	if c.name == "splitlines" {
		separator, hasSeparator = "\n", true
	}
	most := int(min(count(c.arg(1), -1), mostMemory))
	// With a separator, rsplit makes all the pieces and joins the spare ones.
	if most < 0 || c.name == "rsplit" && hasSeparator {
		most = mostMemory
	}
	all := strings.FieldsSeq(text)
	if hasSeparator {
		all = strings.SplitSeq(text, separator)
	}
	const pieceBytes = 3 * itemBytes
	pieces := 0
	for range all {
		pieces++
		if pieces >= most || pieces*pieceBytes > mostMemory {
			break
		}
	}
	return allocating(float64(pieces)*makeItem, float64(pieces)*pieceBytes)
}

// stripping counts the searches for each stripped character, which Go makes
// only if the characters to strip are not all ASCII.
func stripping(c *call) (total cost) {
	characters, _ := starlark.AsString(c.arg(0))
	if utf8.RuneCountInString(characters) == len(characters) && utf8.ValidString(characters) {
		return total
	}
	trim := map[string]func(string, func(rune) bool) string{
		"strip": strings.TrimFunc, "lstrip": strings.TrimLeftFunc, "rstrip": strings.TrimRightFunc,
	}[c.name]
	trim(c.text(), func(r rune) bool {
		index := strings.IndexRune(characters, r)
		return index >= 0 && c.budget.spendWork(visitItem+float64(index)*scanByte) == nil
	})
	return total
}

func scanning(c *call) cost { return cost{work: length(c.receiver) * scanByte} }

func converting(c *call) cost {
	bytes := length(c.receiver)
	return cost{bytes * convertByte, bytes, 2 * bytes}
}
