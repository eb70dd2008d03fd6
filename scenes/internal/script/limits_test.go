package script_test

import (
	"runtime"
	"testing"
	"time"

	"dtlab/scenes/internal/script"
)

const (
	tooLarge      = "too much work on large values"
	tooSlow       = "too much work: the script has used up its processor time"
	tooMuchMemory = "too much memory"
)

func run(t *testing.T, source string) error {
	t.Helper()
	return drop(compile(t, source), defaultBall)
}

// Processor time is out of the way here, so each error comes from counting.
func TestOneHugeProductIsRefused(t *testing.T) {
	script.LimitTime(t, time.Hour)
	for _, body := range []string{
		"[1, 2] * 200000000", "'ab' * 400000000", "1000000000 * (0,)", `b"x" * 1000000000`, "[0] * (1 << 100)",
		"x = [0]; x *= 1000000000", "x = [[0]]; x[0] *= 1000000000", "ball.bounces = 1000000000; ball.bounces *= [0]",
	} {
		wantError(t, run(t, inFrame(body)), "mine.star:2: "+tooMuchMemory)
	}
}

func TestAListInEveryFrame(t *testing.T) {
	script.LimitTime(t, time.Hour)
	check(t, run(t, inFrame("[0] * 100000")))
	wantError(t, run(t, inFrame("[0] * 1000000")), "mine.star:2: "+tooLarge)
}

func TestALargeValueMayBeKept(t *testing.T) {
	script.LimitTime(t, time.Hour)
	check(t, run(t, "table, text = [0] * 5000000, 'x' * 100000000\n"+inFrame("table[7]")))
}

func TestAListThatGrowsForEver(t *testing.T) {
	script.LimitTime(t, time.Hour)
	wantError(t, run(t, inFrame("x = []\n  while True: x.append(dt)")), "mine.star:3: too much work")

	runtime.GC() // what earlier tests left would hide the growth
	ball := newBall(t, inFrame("ball.memory[len(ball.memory)] = [0] * 100000"), defaultBall, ballConstants)
	var err error
	for frame := 0; frame < 2000 && err == nil; frame++ {
		err = ball.Frame(1.0 / 60)
	}
	wantError(t, err, "mine.star:[12]: "+tooMuchMemory)
}

func TestProcessorTimeCatchesWhatIsNotCounted(t *testing.T) {
	script.LimitTime(t, 50*time.Millisecond)
	const start = `text = "ab" * 2000000` + "\n"
	for _, body := range []string{
		`while True: text.rfind("c-")`, "text.isalpha()", "x = 3\n  while True: x *= x", "x = [1]\n  while True: x += x", "x = 'a'\n  while True: x = x + x",
	} {
		wantError(t, run(t, start+inFrame(body)), "mine.star:[234]: "+tooSlow)
	}
}
