package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// operate pays for x op y, and returns it.
func (b *budget) operate(op syntax.Token, x, y starlark.Value) (result starlark.Value, err error) {
	var holds bool
	switch op {
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		holds, err = b.compare(op, x, y, starlark.CompareLimit)
		result = starlark.Bool(holds)
	case syntax.IN:
		holds, err = b.contains(y, x)
		result = starlark.Bool(holds)
	default:
		if areNumbers(x, y) {
			return starlark.Binary(op, x, y)
		}
		if err := b.spend(b.operatorCost(op, x, y)); err != nil {
			return nil, err
		}
		result, err = starlark.Binary(op, x, y)
	}
	if !isSmall(y) || !isSmall(x) {
		b.checkTime()
	}
	return result, err
}

// augment pays for x op= y, and returns the y for Starlark to do it with.
func (b *budget) augment(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if areNumbers(x, y) {
		return y, nil
	}
	b.checkTime()
	_, isList := x.(*starlark.List)
	_, isDict := x.(*starlark.Dict)
	switch {
	case isList && op == syntax.PLUS:
		return b.meterUnsized(y), b.spend(growing(length(x), length(y)))
	case isDict && op == syntax.PIPE:
		return y, b.spend(b.inserting(y))
	}
	return y, b.spend(b.operatorCost(op, x, y))
}

// areNumbers reports whether both fit in a word, as in nearly all arithmetic.
func areNumbers(x, y starlark.Value) bool {
	_, xIsString := x.(starlark.String)
	_, yIsString := y.(starlark.String)
	return !xIsString && !yIsString && isSmall(x) && isSmall(y)
}

func (b *budget) contains(container, x starlark.Value) (bool, error) {
	switch container.(type) {
	case *starlark.List, starlark.Tuple:
		items := container.(starlark.Indexable)
		index, err := b.find(x, items, 0, items.Len())
		return index >= 0, err
	case *starlark.Dict, *starlark.Set:
		if err := b.spendWork(b.hashing(x).work); err != nil {
			return false, err
		}
	}
	found, err := starlark.Binary(syntax.IN, x, container)
	return found == starlark.True, err
}

func (b *budget) operatorCost(op syntax.Token, x, y starlark.Value) cost {
	_, xIsInt := x.(starlark.Int)
	_, yIsInt := y.(starlark.Int)
	format, xIsString := x.(starlark.String)
	switch {
	case xIsInt && yIsInt:
		return intCost(op, intWords(x), intWords(y))
	case op == syntax.STAR && xIsInt:
		times, _ := starlark.AsInt32(x) // 0 for a count that Starlark will refuse
		return sequenceCopy(y, length(y)*float64(max(0, times)))
	case op == syntax.STAR && yIsInt:
		return b.operatorCost(op, y, x)
	case op == syntax.PERCENT && xIsString:
		return b.interpolating(string(format), y)
	case x.Type() != y.Type():
		return cost{} // an error, or arithmetic with a float
	case op == syntax.PLUS:
		return concatenating(x, y)
	case x.Type() == "set" && op == syntax.AMP:
		return b.inserting(y)
	case x.Type() == "set" || x.Type() == "dict":
		return b.inserting(x).plus(b.inserting(y))
	}
	return cost{}
}

func concatenating(x, y starlark.Value) cost {
	if _, isString := x.(starlark.String); isString && min(length(x), length(y)) == 0 {
		return cost{} // Go returns the other string
	}
	return sequenceCopy(x, length(x)+length(y))
}

// sequenceCopy is the cost of making a value like x, of that length.
func sequenceCopy(x starlark.Value, length float64) cost {
	switch x.(type) {
	case starlark.String, starlark.Bytes:
		return stringCopy(length)
	case *starlark.List, starlark.Tuple:
		return listCopy(length)
	}
	return cost{}
}

func intCost(op syntax.Token, xWords, yWords float64) cost {
	switch op {
	case syntax.STAR:
		return intCopy(xWords + yWords).plus(cost{work: product(xWords, yWords)})
	case syntax.SLASHSLASH, syntax.PERCENT:
		return intCopy(xWords).plus(cost{work: product(max(0, xWords-yWords), yWords)})
	case syntax.AMP:
		return intCopy(min(xWords, yWords))
	}
	return intCopy(max(xWords, yWords)) // Starlark shifts by 511 bits at most
}
