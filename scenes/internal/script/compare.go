package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// compare is Starlark's comparison, paid for item by item. It cannot be priced
// beforehand, since it ends at the first difference.
func (b *budget) compare(op syntax.Token, x, y starlark.Value, depth int) (bool, error) {
	if depth > 0 {
		switch x := x.(type) {
		case *starlark.List:
			if y, ok := y.(*starlark.List); ok {
				return b.compareItems(op, x, y, depth)
			}
		case starlark.Tuple:
			if _, ok := y.(starlark.Tuple); ok {
				return b.compareItems(op, x, y.(starlark.Indexable), depth)
			}
		case *starlark.Dict, *starlark.Set:
			if isEquality(op) && x.Type() == y.Type() && length(x) == length(y) {
				equal, err := b.equalTables(x.(starlark.Iterable), y, depth)
				return equal == (op == syntax.EQL), err
			}
			if x.Type() == "set" && y.Type() == "set" && !isEquality(op) {
				return b.orderSets(op, x.(*starlark.Set), y.(*starlark.Set))
			}
		}
	}
	return b.compareFlat(op, x, y, depth)
}

// compareFlat is for values that are not compared part by part.
func (b *budget) compareFlat(op syntax.Token, x, y starlark.Value, depth int) (bool, error) {
	if err := b.spendWork(compareItem); err != nil {
		return false, err
	}
	return starlark.CompareDepth(op, x, y, depth)
}

func isEquality(op syntax.Token) bool { return op == syntax.EQL || op == syntax.NEQ }

func (b *budget) compareItems(op syntax.Token, x, y starlark.Indexable, depth int) (bool, error) {
	if err := b.spendWork(compareItem); err != nil {
		return false, err
	}
	shared := min(x.Len(), y.Len())
	if isEquality(op) && x.Len() != y.Len() {
		shared = 0
	}
	for i := range shared {
		equal, err := b.compare(syntax.EQL, x.Index(i), y.Index(i), depth-1)
		switch {
		case err != nil:
			return false, err
		case equal:
		case isEquality(op):
			return op == syntax.NEQ, nil
		default:
			return b.compare(op, x.Index(i), y.Index(i), depth-1)
		}
	}
	return compareLengths(op, x.Len(), y.Len())
}

// equalTables compares two dicts, or two sets, of one length.
func (b *budget) equalTables(x starlark.Iterable, y starlark.Value, depth int) (bool, error) {
	for key := range starlark.Elements(x) {
		if err := b.spendWork(compareItem + b.hashing(key).work); err != nil {
			return false, err
		}
		// As in Starlark, a key that cannot be looked up is not there.
		if set, ok := y.(*starlark.Set); ok {
			if found, _ := set.Has(key); !found {
				return false, nil
			}
			continue
		}
		mine, _, _ := x.(*starlark.Dict).Get(key)
		other, found, _ := y.(*starlark.Dict).Get(key)
		if !found {
			return false, nil
		}
		equal, err := b.compare(syntax.EQL, mine, other, depth-1)
		if !equal {
			return false, err
		}
	}
	return true, nil
}

// orderSets reports whether x is a subset or a superset of y, as op asks.
func (b *budget) orderSets(op syntax.Token, x, y *starlark.Set) (bool, error) {
	possible, err := compareLengths(op, x.Len(), y.Len())
	if !possible {
		return false, err
	}
	items := metered{y, b, b.lookUpItem}.Iterate()
	defer items.Done()
	if op == syntax.LT || op == syntax.LE {
		return x.IsSubset(items)
	}
	return x.IsSuperset(items)
}

func compareLengths(op syntax.Token, x, y int) (bool, error) {
	return starlark.Compare(op, starlark.MakeInt(x), starlark.MakeInt(y))
}

// find returns the first index of x among the items from start to end, or -1.
func (b *budget) find(x starlark.Value, items starlark.Indexable, start, end int) (int, error) {
	compare := b.compare
	if isSmall(x) {
		compare = b.compareFlat
	}
	for i := start; i < end; i++ {
		equal, err := compare(syntax.EQL, items.Index(i), x, starlark.CompareLimit)
		if equal || err != nil {
			return i, err
		}
	}
	return -1, nil
}

// A sortKey has sorted, min and max compare through a budget.
type sortKey struct {
	starlark.Value
	budget *budget
}

func (k sortKey) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	return k.budget.compare(op, k.Value, other.(sortKey).Value, depth)
}

// sortKeys returns a key function that gives the result of key, or the item
// itself if key is nil, as a [sortKey].
func (b *budget) sortKeys(key starlark.Value) starlark.Value {
	if _, callable := key.(starlark.Callable); key != nil && !callable {
		return key // for Starlark to refuse
	}
	return starlark.NewBuiltin("key", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		if key == nil {
			return sortKey{args[0], b}, nil
		}
		result, err := starlark.Call(thread, key, args, nil)
		return sortKey{result, b}, err
	})
}
