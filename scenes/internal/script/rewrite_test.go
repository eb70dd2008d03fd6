package script_test

import (
	"fmt"
	"strings"
	"testing"

	"dtlab/scenes/internal/script"
)

// operands has a value of each kind, and pairs that differ late or not at all.
var operands = strings.Fields(`None 3 -2 2.5 (1<<200) "a%sb" "a" b"a" [] [1,2] [1,2.0,[3]] [1,2,[4]] (1,2) (1,(2,)) ` +
	`{} {1:[2],"a":3} {"a":3,1:[2]} {1:[5],"a":3} set([1]) set([2,1]) set([3,1]) range(3) "ab".codepoints()`)

// sameAsStarlark compares results and error messages.
func sameAsStarlark(t *testing.T, source string) {
	t.Helper()
	want, _ := script.Run(source, false)
	if got, _ := script.Run(source, true); got != want {
		t.Errorf("%s\n got %s\nwant %s", source, got, want)
	}
}

func TestOperatorsKeepTheirMeaning(t *testing.T) {
	arithmetic := strings.Fields("+ - * / // % & | ^ << >>")
	for _, x := range operands {
		for _, y := range operands {
			both := fmt.Sprintf("x = %s\ny = %s\n", x, y)
			for _, op := range append(strings.Fields("== != < <= > >= in"), "not in") {
				sameAsStarlark(t, both+"r = x "+op+" y")
			}
			for _, op := range arithmetic {
				sameAsStarlark(t, both+"r = x "+op+" y")
				sameAsStarlark(t, both+"r = [x, x]\nr[0] "+op+"= y")
			}
			sameAsStarlark(t, both+"r = x[y]")
		}
	}
}

func TestCallsKeepTheirMeaning(t *testing.T) {
	calls := strings.Fields(`-x ~x x[1:] x[::-1] x[5:1] {x:1} (lambda*a:a)(*x) (lambda**k:k)(**x)
		abs(x) all(x) any(x) bytes(x) dict(x) enumerate(x) int(x) list(x) repr(x) reversed(x) set(x) str(x) tuple(x) zip(x,x)
		fail(x,1,sep="-") max(x) min(x,x) max(x,key=str) min([1],key=x) max() sorted(x) sorted(x,str) sorted(x,x) sorted(x,reverse=True)
		sorted(iterable=x) sorted() x.pop() x.clear() x.items() x.popitem() x.upper() x.pop str(getattr(x,"pop",0)) x.jion
		l.append(x) l.extend(x) l.index(x) l.index(2,x) l.index() l.insert(x,0) l.pop(x) l.remove(x)
		d.get(x) d.pop(x) d.setdefault(x) d.update(x) d.update([x]) d.update(a=x)
		s.add(x) s.difference(x) s.intersection(x) s.issubset(x) s.issuperset(x) s.symmetric_difference(x) s.union(x,x) s.update(x)
		"-".join(x) "a-a".replace("a",x) "a-a".replace("a","",x) "a-b".split(x) "a-b-c".rsplit("-",x) "éa".strip(x) "éa".lstrip("é")
		"{}{{{!r}".format(x,x) "{0}{a}".format(x,a=x) "{-1}{".format(x) "%(a)s%%"%x "%(a"%x "%"%x`)
	for _, x := range operands {
		for _, call := range calls {
			sameAsStarlark(t, fmt.Sprintf("x, l, d, s = %s, [3, 1, 2], {3: 4}, set([1, 2])\nr = (%s, l, d, s)", x, call))
		}
	}
}

func TestHooksChangeNeitherOrderNorOperations(t *testing.T) {
	const start = "r = []\nl = [1, 2, [3]]\ndef f(x):\n  r.append(x)\n  return x\n"
	for _, source := range []string{
		"f(f(1) + f(2) * -f(3) - f(4) / 2.0 < f(9))",
		"f(l)[f(0)] += f(5); (l[2]) += [f(6)]",
		"def g(n = f(1) << 2):\n  n *= n + 1\n  l[f(1)] -= n\n  return lambda k = n % 7: k ^ n\nf(g()())",
		"a = l; a += (4,); f(l)",
		"d = {f(1): 2}; e = d; e |= {k + 1: ~k for k in l[:2] if k not in d}; f(d)",
		`f("a" + "b" + f("c") + "d" + "e"); f([1] + [2] + l + [3] + [4])`,
		"[l[f(0)], (x, l[f(1)])] = 7, (8, 9)\nfor l[f(0)] in (1, 2): f(l[:])",
		"i = 0\nwhile i < 9 and not i == 5 or i in (5, 6): i += 1 if i else 2\nf(i)",
		"f(*[1 + 2]); f(**{'x': l[f(0):f(2):f(1)]}); f(x = 3 * 4)",
		"l.append(l); f(l == l)",
		"f(1 +\n  2 +\n  'a')",
		"l.append += [1]",
	} {
		want, wantSteps := script.Run(start+source, false)
		got, steps := script.Run(start+source, true)
		if got != want || steps != wantSteps {
			t.Errorf("%s\n got %s in %d operations\nwant %s in %d", source, got, steps, want, wantSteps)
		}
	}
}

func TestAVeryLongExpressionIsRefused(t *testing.T) {
	_, err := script.Compile("mine.star", "\nx = 1"+strings.Repeat("*1", 60_000))
	wantError(t, err, "mine.star:2: this expression is too long")
}
