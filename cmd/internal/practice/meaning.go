package practice

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// sameMeaning reports whether two lines differ only in ways that change nothing: 1.0 for 1, spare
// brackets, a + b for b + a, a >= b for b <= a, and x = x + y for x += y.
func sameMeaning(typed, wanted string) bool {
	got := meaning(typed)
	return got != "" && got == meaning(wanted)
}

// meaning returns a line in a standard form, or "" if it is not a statement that has one.
func meaning(line string) string {
	line = strings.TrimSpace(line)
	if strings.HasSuffix(line, ":") {
		line += " pass"
	}
	file, err := (&syntax.FileOptions{While: true}).Parse("", line, 0)
	if err != nil || len(file.Stmts) != 1 {
		return ""
	}
	switch s := file.Stmts[0].(type) {
	case *syntax.AssignStmt:
		value := s.RHS
		if s.Op != syntax.EQ {
			value = &syntax.BinaryExpr{X: s.LHS, Op: s.Op - syntax.PLUS_EQ + syntax.PLUS, Y: s.RHS}
		}
		return form("=", s.LHS, value)
	case *syntax.ExprStmt:
		return formOf(s.X)
	case *syntax.IfStmt:
		return form("if", s.Cond)
	case *syntax.WhileStmt:
		return form("while", s.Cond)
	case *syntax.ReturnStmt:
		return form("return", s.Result)
	}
	return ""
}

func formOf(expression syntax.Expr) string {
	switch e := expression.(type) {
	case *syntax.Ident:
		return e.Name
	case *syntax.Literal:
		if whole, isInt := e.Value.(int64); isInt {
			return fmt.Sprint(float64(whole))
		}
		return fmt.Sprintf("%#v", e.Value)
	case *syntax.ParenExpr:
		return formOf(e.X)
	case *syntax.UnaryExpr:
		return form(e.Op.String(), e.X)
	case *syntax.DotExpr:
		return form(".", e.X, e.Name)
	case *syntax.IndexExpr:
		return form("[]", e.X, e.Y)
	case *syntax.TupleExpr:
		return form(",", e.List...)
	case *syntax.CondExpr:
		return form("?", e.Cond, e.True, e.False)
	case *syntax.CallExpr:
		return form(formOf(e.Fn), e.Args...)
	case *syntax.BinaryExpr:
		if mirror, found := mirrored[e.Op]; found {
			return form(mirror.String(), e.Y, e.X)
		}
		return form(e.Op.String(), e.X, e.Y)
	}
	return fmt.Sprintf("%T", expression) // no listing has another kind
}

var (
	mirrored = map[syntax.Token]syntax.Token{syntax.GT: syntax.LT, syntax.GE: syntax.LE}
	// unordered are the operators and functions whose operands can change places.
	unordered = []string{"+", "*", "==", "!=", "min", "max", ".(math hypot)"}
)

// form writes an operator or a function before its operands.
func form(operator string, operands ...syntax.Expr) string {
	var forms []string
	for _, operand := range operands {
		forms = append(forms, formOf(operand))
	}
	if slices.Contains(unordered, operator) {
		slices.Sort(forms)
	}
	return operator + "(" + strings.Join(forms, " ") + ")"
}
