package script

import (
	"fmt"

	"go.starlark.net/syntax"
)

// deepestExpression keeps the compiler's recursion, which hooks double, to a
// modest stack.
const deepestExpression = 50_000

// A rewriter adds hooks to a syntax tree, because Starlark has no way to watch
// its operators. "x * y" becomes "x ^ hook ^ y", and "f(*x)" becomes
// "f(*(x ^ hook))", where each hook is a predeclared name that no script can spell.
type rewriter struct {
	hooks map[string]hookSpec
	depth int
	err   error
}

// addHooks rewrites a tree that has not been resolved, and returns the hooks
// that it now needs, by name.
func addHooks(tree *syntax.File) (map[string]hookSpec, error) {
	r := rewriter{hooks: map[string]hookSpec{}}
	tree.Stmts = r.statements(tree.Stmts)
	return r.hooks, r.err
}

func (r *rewriter) statements(block []syntax.Stmt) (rewritten []syntax.Stmt) {
	for _, statement := range block {
		switch s := statement.(type) {
		case *syntax.AssignStmt:
			r.target(s.LHS)
			r.each(&s.RHS)
			if s.Op != syntax.EQ && s.Op != syntax.SLASH_EQ {
				rewritten = append(rewritten, r.augmented(s)...)
			}
		case *syntax.DefStmt:
			r.parameters(s.Params)
			s.Body = r.statements(s.Body)
		case *syntax.ExprStmt:
			r.each(&s.X)
		case *syntax.ForStmt:
			r.target(s.Vars)
			r.each(&s.X)
			s.Body = r.statements(s.Body)
		case *syntax.IfStmt:
			r.each(&s.Cond)
			s.True, s.False = r.statements(s.True), r.statements(s.False)
		case *syntax.ReturnStmt:
			r.each(&s.Result)
		case *syntax.WhileStmt:
			r.each(&s.Cond)
			s.Body = r.statements(s.Body)
		}
		rewritten = append(rewritten, statement)
	}
	return rewritten
}

// augmented turns "a[i] += y" into "a[i] += a[i] ^ hook ^ y", which leaves the
// update in place to Starlark. So that a and i are evaluated once, it returns
// statements that first put them in variables.
func (r *rewriter) augmented(s *syntax.AssignStmt) (before []syntax.Stmt) {
	added := 4 // the target, the hook and its two operators
	save := func(name string, e *syntax.Expr) syntax.Expr {
		before = append(before, &syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: ident(name, s.OpPos), RHS: *e})
		*e = ident(name, s.OpPos)
		added += 3 // a store and two loads
		return ident(name, s.OpPos)
	}
	var again syntax.Expr
	switch target := unparen(s.LHS).(type) {
	case *syntax.Ident:
		again = ident(target.Name, target.NamePos)
	case *syntax.DotExpr:
		again = &syntax.DotExpr{X: save("$object", &target.X), Dot: target.Dot, Name: target.Name}
	case *syntax.IndexExpr:
		again = &syntax.IndexExpr{X: save("$object", &target.X), Y: save("$key", &target.Y), Lbrack: target.Lbrack}
	}
	s.RHS = r.pair(again, s.RHS, s.OpPos, hookSpec{kind: augmentedHook, op: s.Op - syntax.PLUS_EQ + syntax.PLUS, added: added})
	return before
}

func (r *rewriter) parameters(parameters []syntax.Expr) {
	for _, parameter := range parameters {
		if withDefault, ok := parameter.(*syntax.BinaryExpr); ok {
			r.each(&withDefault.Y)
		}
	}
}

func (r *rewriter) each(expressions ...*syntax.Expr) {
	r.depth++
	for _, e := range expressions {
		*e = r.expression(*e)
	}
	r.depth--
}

func (r *rewriter) list(expressions []syntax.Expr) {
	for i := range expressions {
		r.each(&expressions[i])
	}
}

func (r *rewriter) expression(expression syntax.Expr) syntax.Expr {
	if r.depth > deepestExpression && expression != nil {
		if r.err == nil {
			r.err = syntax.Error{Pos: syntax.Start(expression), Msg: "this expression is too long"}
		}
		return expression
	}
	switch e := expression.(type) {
	case *syntax.BinaryExpr:
		return r.binary(e)
	case *syntax.CallExpr:
		r.each(&e.Fn)
		r.list(e.Args)
	case *syntax.Comprehension:
		r.each(&e.Body)
		r.clauses(e.Clauses)
		if e.Curly {
			return r.single(e, e.Lbrack, dictHook)
		}
	case *syntax.CondExpr:
		r.each(&e.Cond, &e.True, &e.False)
	case *syntax.DictEntry:
		r.each(&e.Key, &e.Value)
		e.Key = r.single(e.Key, e.Colon, keyHook)
	case *syntax.DictExpr:
		r.list(e.List)
		return r.single(e, e.Lbrace, dictHook)
	case *syntax.DotExpr:
		r.each(&e.X)
		if isMethodName(e.Name.Name) {
			return r.single(e, e.Dot, methodHook)
		}
	case *syntax.IndexExpr:
		r.each(&e.X, &e.Y)
		e.Y = r.single(e.Y, e.Lbrack, keyHook)
	case *syntax.LambdaExpr:
		r.parameters(e.Params)
		r.each(&e.Body)
	case *syntax.ListExpr:
		r.list(e.List)
	case *syntax.ParenExpr:
		r.each(&e.X)
	case *syntax.SliceExpr:
		r.each(&e.X, &e.Lo, &e.Hi, &e.Step)
		e.X = r.single(e.X, e.Lbrack, sliceHook)
	case *syntax.TupleExpr:
		r.list(e.List)
	case *syntax.UnaryExpr:
		r.each(&e.X)
		switch e.Op {
		case syntax.MINUS, syntax.TILDE:
			e.X = r.single(e.X, e.OpPos, negationHook)
		case syntax.STAR, syntax.STARSTAR:
			e.X = r.single(e.X, e.OpPos, spreadHook)
		}
	}
	return expression
}

// target rewrites what is assigned to, which must itself stay assignable.
func (r *rewriter) target(target syntax.Expr) {
	var parts []syntax.Expr
	switch t := unparen(target).(type) {
	case *syntax.DotExpr:
		r.each(&t.X)
	case *syntax.IndexExpr:
		r.expression(t)
	case *syntax.ListExpr:
		parts = t.List
	case *syntax.TupleExpr:
		parts = t.List
	}
	for _, part := range parts {
		r.target(part)
	}
}

func (r *rewriter) clauses(clauses []syntax.Node) {
	for _, clause := range clauses {
		switch c := clause.(type) {
		case *syntax.ForClause:
			r.target(c.Vars)
			r.each(&c.X)
		case *syntax.IfClause:
			r.each(&c.Cond)
		}
	}
}

func (r *rewriter) binary(e *syntax.BinaryExpr) syntax.Expr {
	spec := hookSpec{kind: operatorHook, op: e.Op, added: 2}
	if joinsLiterals(e) {
		spec.added += 2 // Starlark's compiler would have joined them for nothing
	}
	r.each(&e.X, &e.Y)
	switch e.Op {
	case syntax.AND, syntax.OR, syntax.SLASH, syntax.EQ: // the last names an argument
		return e
	case syntax.NOT_IN:
		spec.op = syntax.IN
		return &syntax.UnaryExpr{OpPos: e.OpPos, Op: syntax.NOT, X: r.pair(e.X, e.Y, e.OpPos, spec)}
	case syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		if isFloat(e.X) || isFloat(e.Y) {
			return e
		}
	}
	return r.pair(e.X, e.Y, e.OpPos, spec)
}

// isFloat reports whether a rewritten expression can only be a float. Arithmetic
// is left without a hook only if it is on floats.
func isFloat(e syntax.Expr) bool {
	switch e := unparen(e).(type) {
	case *syntax.Literal:
		return e.Token == syntax.FLOAT
	case *syntax.BinaryExpr:
		return e.Op == syntax.PLUS || e.Op == syntax.MINUS || e.Op == syntax.STAR || e.Op == syntax.SLASH
	}
	return false
}

func joinsLiterals(e *syntax.BinaryExpr) bool {
	isLiteral := func(e syntax.Expr) bool {
		switch e := unparen(e).(type) {
		case *syntax.Literal:
			return e.Token == syntax.STRING || e.Token == syntax.BYTES
		case *syntax.ListExpr, *syntax.TupleExpr:
			return true
		}
		return false
	}
	left := e.X
	if sum, ok := unparen(left).(*syntax.BinaryExpr); ok && sum.Op == syntax.PLUS {
		left = sum.Y
	}
	return e.Op == syntax.PLUS && isLiteral(left) && isLiteral(e.Y)
}

// single passes x through a hook, unless it is a literal, which the size of a file bounds.
func (r *rewriter) single(x syntax.Expr, at syntax.Position, kind hookKind) syntax.Expr {
	if _, isLiteral := x.(*syntax.Literal); isLiteral {
		return x
	}
	return r.hooked(x, at, hookSpec{kind: kind, added: 2})
}

// pair gives x and then y to one hook.
func (r *rewriter) pair(x, y syntax.Expr, at syntax.Position, spec hookSpec) syntax.Expr {
	return &syntax.BinaryExpr{X: r.hooked(x, at, spec), OpPos: at, Op: syntax.CIRCUMFLEX, Y: y}
}

func (r *rewriter) hooked(x syntax.Expr, at syntax.Position, spec hookSpec) syntax.Expr {
	name := fmt.Sprintf("$%d %d %d", spec.kind, spec.op, spec.added)
	r.hooks[name] = spec
	return &syntax.BinaryExpr{X: x, OpPos: at, Op: syntax.CIRCUMFLEX, Y: ident(name, at)}
}

func ident(name string, at syntax.Position) *syntax.Ident {
	return &syntax.Ident{Name: name, NamePos: at}
}

func unparen(e syntax.Expr) syntax.Expr {
	if inner, ok := e.(*syntax.ParenExpr); ok {
		return unparen(inner.X)
	}
	return e
}
