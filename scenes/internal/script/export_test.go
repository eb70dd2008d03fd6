package script

import (
	"testing"
	"time"

	"go.starlark.net/starlark"
)

// LimitTime sets the processor time that scripts get, until the test ends.
func LimitTime(t *testing.T, limit time.Duration) {
	replace(t, &timeAllowance, allowance{saved: float64(limit), reserve: float64(limit), perCall: float64(limit)})
}

// ShrinkWork divides the allowance for work, so that a test reaches it quickly.
func ShrinkWork(t *testing.T, by float64) {
	a := workAllowance
	replace(t, &workAllowance, allowance{saved: a.saved / by, reserve: a.reserve / by, perCall: a.perCall / by, perSecond: a.perSecond / by})
}

func replace(t *testing.T, a *allowance, with allowance) {
	before := *a
	*a = with
	t.Cleanup(func() { *a = before })
}

// Run runs a top level, and returns what it leaves in the variable r, or its
// error, with the instructions that it took. Without hooks, Starlark runs it as
// it was written, with Starlark's own functions.
func Run(source string, hooks bool) (result string, steps uint64) {
	b := newBudget()
	b.begin(reserveOps, 0)
	defer b.end()
	var globals starlark.StringDict
	var err error
	if hooks {
		var p *Program
		if p, err = Compile("mine.star", source); err != nil {
			return err.Error(), 0
		}
		globals, err = p.code.Init(b.thread, p.names(b))
	} else {
		globals, err = starlark.ExecFileOptions(&dialect, b.thread, "mine.star", source, nil)
	}
	if err != nil {
		return report("mine.star", err).Error(), 0
	}
	return globals["r"].String(), b.thread.Steps
}
