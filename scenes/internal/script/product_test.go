package script_test

import (
	"fmt"
	"strings"
	"testing"

	"dtlab/scenes/internal/script"
)

// operands has a value of each kind.
var operands = strings.Fields(`None True 0 3 -2 2.5 "a" b"a" [] [1,2] (1,2) {1:2} set([1]) range(3) "ab".codepoints()`)

// sameAsStarlark compares results and error messages.
func sameAsStarlark(t *testing.T, source string) {
	t.Helper()
	want, _ := script.Run(source, false)
	if got, _ := script.Run(source, true); got != want {
		t.Errorf("%s\n got %s\nwant %s", source, got, want)
	}
}

func TestProductsKeepTheirMeaning(t *testing.T) {
	for _, x := range operands {
		for _, y := range operands {
			both := fmt.Sprintf("x = %s\ny = %s\n", x, y)
			sameAsStarlark(t, both+"r = x * y")
			sameAsStarlark(t, both+"r = [x, x]\nr[0] *= y")
		}
	}
}

func TestWatchingProductsChangesNeitherOrderNorOperations(t *testing.T) {
	const start = "r = []\nl = [1, 2, [3]]\ndef f(x):\n  r.append(x)\n  return x\n"
	for _, source := range []string{
		"f(f(1) + f(2) * -f(3) - f(4) / 2.0 < f(9))",
		"f(l)[f(0)] += f(5); (l[2]) += [f(6)]",
		"def g(n = f(1) << 2):\n  n *= n + 1\n  l[f(1)] -= n\n  return lambda k = n % 7: k ^ n\nf(g()())",
		"a = l; a *= 2; f(l); f(l)[f(0)] *= f(5) * f(2.5)",
		"x = 2\nx *= 1, 2\nf(x)",
		"f([k * f(2) for k in l[:2] if k * k]); f(*[1 * 2]); f(x = 3 * 4)",
		"f(1 *\n  2 *\n  None)",
	} {
		want, wantSteps := script.Run(start+source, false)
		got, steps := script.Run(start+source, true)
		if got != want || steps != wantSteps {
			t.Errorf("%s\n got %s in %d operations\nwant %s in %d", source, got, steps, want, wantSteps)
		}
	}
}
