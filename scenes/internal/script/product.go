package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// One product, such as [1, 2] * 200000000, can take more memory than there is, and Starlark has no way to watch an
// operator. So "x * y" is compiled as "x * $factor(y)", and "x *= y" likewise.
const (
	factorName = "$factor" // no script can spell it
	// largestProduct is in bytes.
	largestProduct = 400e6
)

func watchProducts(tree *syntax.File) {
	wrap := func(y syntax.Expr, at syntax.Position) syntax.Expr {
		return &syntax.CallExpr{Fn: &syntax.Ident{Name: factorName, NamePos: at}, Lparen: at, Args: []syntax.Expr{&syntax.ParenExpr{X: y}}}
	}
	syntax.Walk(tree, func(node syntax.Node) bool {
		if e, ok := node.(*syntax.BinaryExpr); ok && e.Op == syntax.STAR {
			e.Y = wrap(e.Y, e.OpPos)
		}
		if s, ok := node.(*syntax.AssignStmt); ok && s.Op == syntax.STAR_EQ {
			s.RHS = wrap(s.RHS, s.OpPos)
		}
		return true
	})
}

// A factor is the right operand of a product. Starlark does not know its type, and so leaves the product to it.
type factor struct {
	starlark.Value
	budget *budget
}

func newFactor(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	thread.Steps -= 2 // the call is not the script's own
	if _, isFloat := args[0].(starlark.Float); isFloat {
		return args[0], nil
	}
	return factor{args[0], budgetOf(thread)}, nil
}

// Binary implements [starlark.HasBinary].
func (f factor) Binary(op syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	repeated, count := x, f.Value
	if _, isInt := x.(starlark.Int); isInt {
		repeated, count = count, repeated
	}
	if times, isInt := count.(starlark.Int); isInt && times.Sign() > 0 {
		if err := f.budget.chargeRepeat(repeated, float64(times.Float())); err != nil {
			return nil, err
		}
	}
	return starlark.Binary(op, x, f.Value)
}

// chargeRepeat pays for a list or a string that is about to be repeated. Any other value is free.
func (b *budget) chargeRepeat(value starlark.Value, times float64) error {
	const bytesPerItem, charactersPerItem, longList = 16, 80, 500_000
	var items, bytes float64
	switch length := times * float64(starlark.Len(value)); value.(type) {
	case *starlark.List, starlark.Tuple:
		items, bytes = length, length*bytesPerItem
		if length > longList { // it fits no cache, and is that much slower to make
			items *= 2.5
		}
	case starlark.String, starlark.Bytes:
		items, bytes = length/charactersPerItem, length
	}
	switch {
	case bytes > largestProduct:
		return errOutOfMemory
	case items > b.items.left:
		return errTooLarge
	}
	b.items.left -= items
	return nil
}
