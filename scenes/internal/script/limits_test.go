package script_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"dtlab/scenes/internal/script"
)

const (
	tooLarge      = "too much work on large values"
	tooMuchMemory = "too much memory"
)

// large has values that are cheap to make and dear to use. Its last line is 9.
const large = `items, text, number = [0] * 20000, "ab " * 30000, 3
for i in range(16): number *= number
table = dict(zip(range(2000), range(2000)))
def doubled(x):
  for i in range(60): x = (x, x)
  return x
def wide():
  return [[[[0] * 1000] * 1000] * 1000] * 1000
members, key = set(table), tuple(items[:5000])
`

func run(t *testing.T, source string) error {
	t.Helper()
	return drop(compile(t, source), defaultBall)
}

// Processor time is out of the way here, so each error comes from counting.
func TestOneHugeOperationIsRefused(t *testing.T) {
	script.LimitTime(t, time.Hour)
	for want, bodies := range map[string][]string{
		tooMuchMemory: {
			"[0] * 1000000000", "1000000000 * (0,)", `"x" * 1000000000`, `b"x" * 1000000000`,
			"x = [0]; x *= 1000000000", "x = [[0]]; x[0] *= 1000000000", "ball.bounces = 1000000000; ball.bounces *= [0]",
			"text.join([text] * 9000)", `text.replace("", text)`, `getattr("-", "join")([text] * 9000)`, "m = text.join; m(text.elems())",
			`"%(a)s" * 9000 % {"a": text}`, `"%s" * 9000 % ((text,) * 9000)`, `("{0}" * 9000).format(text)`, `("{a}" * 9000).format(a = text)`,
			"print(sep = text, *items[:9000])", "{}[(text,) * 2000]",
		},
		tooLarge: {
			"wide() == wide()", "wide() != wide()", "wide() < wide()", "wide() in [wide()]", "wide() not in (wide(),)", "{1: wide()} == {1: wide()}",
			"[wide()].index(wide())", "[wide()].remove(wide())", "sorted([wide(), wide()])", "max(wide(), wide())", "min([1, 2], key = lambda i: wide())",
			"sorted([1, 2], lambda i: wide())", "sorted(iterable = [wide(), wide()])",
			"{doubled(0): 1}", "{doubled(0): 1 for i in [0]}", "table[doubled(0)]", "ball.memory[doubled(0)] = 1", "doubled(0) in table", "doubled(0) in members",
			"table.get(doubled(0))", "set([doubled(0)])", "set().add(doubled(0))", "members.union([doubled(0)])", "members.issuperset([doubled(0)])",
			"dict([(doubled(0), 1)])", "{}.update([[doubled(0), 1]])",
			"str(doubled(0))", "repr(wide())", "print(wide())", "fail(wide())", `"%s" % wide()`, `"{}".format(wide())`, "str([text.elems()] * 9000)",
			`("é" * 50000).strip("a" * 50000 + "é")`, `list(("x" * 9000000).codepoints())`, `[].extend(("x" * 9000000).codepoints())`,
			`(lambda *a: 0)(*("x" * 9000000).codepoints())`, `("x " * 3000000).split()`, `("\n" * 3000000).splitlines()`,
		},
	} {
		for _, body := range bodies {
			t.Run(body, func(t *testing.T) {
				if want == tooLarge {
					script.ShrinkWork(t, 200)
				}
				wantError(t, run(t, large+inFrame(body)), "mine.star:11: "+want)
			})
		}
	}
}

// A key can be too large to quote long before it is too large to hash.
func TestALookUpIsPricedToTheEnd(t *testing.T) {
	wantError(t, run(t, large+inFrame("table.get(((text,) * 9000,) * 9000)")), "mine.star:11: "+tooLarge)
}

func TestRepeatedWorkOnLargeValuesAddsUp(t *testing.T) {
	script.LimitTime(t, time.Hour)
	script.ShrinkWork(t, 300)
	for _, body := range []string{
		"[0] * 20000", "items + items", "items[1:]", "items[::2]", "key[::-1]", "1 in items", "items == items", "items >= items",
		"x = []; x += items", "[].extend(items)", "(lambda *a: 0)(*items)", "(items + [1]).index(1)",
		"text * 9", "text.upper()", `text.replace("a", "c")`, "text[::-1]", "text.split()", `"%r" % text`,
		"number * number", "number * number // number", `"%d" % number`, "for i in range(20): -number", "for i in range(20): number << 9",
		"table | table", "x = {}; x |= table", "{}.update(table)", "table.items()", "table == table", "for i in range(4): {key: 1}",
		"members | members", "members - members", "members & members", "for i in range(3): members <= members", "members.union()",
	} {
		t.Run(body, func(t *testing.T) { wantError(t, run(t, large+inFrame(body)), "mine.star:11: "+tooLarge) })
	}
	for _, body := range []string{"x.insert(0, x.pop(0))", "x.append(0); x.remove(0)"} {
		source := inFrame(`x = ball.memory.get("x") or ball.memory.setdefault("x", [0] * 100000); ` + body)
		t.Run(body, func(t *testing.T) { wantError(t, run(t, source), "mine.star:2: "+tooLarge) })
	}
}

func TestWhatIsQuickOnALargeValueIsCheap(t *testing.T) {
	script.ShrinkWork(t, 200)
	check(t, run(t, large+inFrame(`0 in items; items == []; items < [1]; items.index(0); items[5:9]; key[1:]; text[1:]; 1 in table
  text.split(" ", 1); text + ""; set([1]).issuperset(items); members < members; any(text.codepoints()); "{0}".format(1, items)`)))
}

func TestAListInEveryFrame(t *testing.T) {
	check(t, run(t, inFrame("[0] * 10000")))

	script.LimitTime(t, time.Hour)
	script.ShrinkWork(t, 20)
	wantError(t, run(t, inFrame("[0] * 1000000")), "mine.star:2: "+tooLarge)

	steer := newSteer(t, "def frame(player, keys, dt):\n  [0] * 1000000")
	var err error
	for i := 0; i < 60 && err == nil; i++ {
		err = steer.Frame(new(script.Player), script.Keys{}, 1.0/60)
	}
	wantError(t, err, "mine.star:2: "+tooLarge)
}

func TestFrameTimeEarnsWorkBack(t *testing.T) {
	script.ShrinkWork(t, 1000)
	ball := newBall(t, inFrame("[0] * 50"), defaultBall, ballConstants)
	for range 10_000 { // four times the reserve
		check(t, ball.Frame(1.0/60))
	}
}

func TestMemoryIsCountedWhileItIsHeld(t *testing.T) {
	script.LimitTime(t, time.Hour)
	const block = `"x" * 30000000`
	for name, c := range map[string]struct{ source, want string }{
		"over a run":   {inFrame("ball.memory[len(ball.memory)] = " + block), ":2: "},
		"in one frame": {inFrame("[" + block + " for i in range(20)]"), ":2: "},
		"small pieces": {`kept = "x" * 390000000` + "\n" + inFrame("ball.memory[len(ball.memory)] = [{1: 2} for i in range(500)]"), ":[23]: "},
	} {
		t.Run(name, func(t *testing.T) { wantError(t, run(t, c.source), "mine.star"+c.want+tooMuchMemory) })
	}
	t.Run("garbage", func(t *testing.T) {
		check(t, run(t, "for i in range(16): x = "+block+"\n"+inFrame("pass")))
	})
	t.Run("shared", func(t *testing.T) {
		check(t, run(t, "kept = ["+block+"] * 100\n"+inFrame("if ball.bounces < 16: ball.bounces += 1; "+block)))
	})
}

func TestValuesThatStarlarkCannotFinishWith(t *testing.T) {
	script.LimitTime(t, time.Hour)
	script.ShrinkWork(t, 50)
	for name, c := range map[string]struct{ source, want string }{
		"freezing shared tuples":        {large + "x = doubled(0)", ":10: " + tooLarge},
		"freezing a closure of its own": {"def f():\n  def g(): return g\n  return g\nx = f()", ":4: " + tooLarge},
		"quoting in an error":           {large + inFrame("ball.bounces = wide()"), ":11: ball.bounces must be an int .* not this list"},
		"deep nesting": {
			fmt.Sprintf("def frame(ball, dt):\n  x = ball.memory.get(0)\n  for i in range(50): x = %sx%s\n  ball.memory[0] = x\n  ball.bounces += 1\n  if ball.bounces == 110: {x: 1}",
				strings.Repeat("(", 40), strings.Repeat(",)", 40)), ":6: " + tooLarge},
	} {
		t.Run(name, func(t *testing.T) { wantError(t, run(t, c.source), "mine.star"+c.want) })
	}
}

func TestProcessorTimeCatchesWhatIsNotCounted(t *testing.T) {
	script.LimitTime(t, 50*time.Millisecond)
	const text = `text = "ab" * 2000000` + "\n"
	for _, body := range []string{`while True: text.rfind("c-")`, "text.isalpha()"} {
		wantError(t, run(t, text+inFrame(body)), "mine.star:[23]: too much work: the script has used up its processor time")
	}
}
