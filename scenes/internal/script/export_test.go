package script

import (
	"testing"
	"time"

	"go.starlark.net/starlark"
)

// LimitTime sets the processor time that scripts get, until the test ends.
func LimitTime(t *testing.T, limit time.Duration) {
	replace(t, &timeAllowance, allowance{reserve: limit.Seconds(), perCall: limit.Seconds()})
}

func replace(t *testing.T, a *allowance, with allowance) {
	before := *a
	*a = with
	t.Cleanup(func() { *a = before })
}

// Run runs a top level, and returns what it leaves in the variable r, or its
// error, with the instructions that it took. Unless its products are watched, Starlark runs it as
// it was written, with Starlark's own functions.
func Run(source string, watched bool) (result string, steps uint64) {
	b := newBudget()
	b.begin(reserveOps, 0)
	defer b.end()
	var globals starlark.StringDict
	var err error
	if watched {
		var p *Program
		if p, err = Compile("mine.star", source); err != nil {
			return err.Error(), 0
		}
		globals, err = p.code.Init(b.thread, library)
	} else {
		globals, err = starlark.ExecFileOptions(&dialect, b.thread, "mine.star", source, nil)
	}
	if err != nil {
		return report("mine.star", err).Error(), 0
	}
	return globals["r"].String(), b.thread.Steps
}
