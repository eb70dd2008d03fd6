package script

import (
	"errors"
	"time"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
)

// Work is counted in operations, which are Starlark's own instructions.
const (
	// opsPerSecond is what a second of frame time earns. The fixed listing
	// needs about a quarter of it at the fastest settings.
	opsPerSecond = 400_000
	// longestEarning, in seconds, keeps an endless loop short in any frame.
	longestEarning = 10
	// reserveOps is the top level's budget, and the most that a ball saves up.
	reserveOps = 100_000
	// steerOps is what a steer frame gets on top of its earnings. It saves
	// nothing up, or a rewound game could fail where it had not before.
	steerOps = 2_000
	// opsPerItem is the price of each item that a built-in takes or returns.
	opsPerItem = 2
	// longestCall stops a loop of operators on huge values, which are few
	// operations and much time. Within the budget, a call takes far less.
	longestCall = 400 * time.Millisecond
)

var errOverBudget = errors.New("too much work: is there an endless loop or a huge range?")

func earnings(dt float64) int { return int(min(dt, longestEarning) * opsPerSecond) }

// A budget is the operations that a thread may spend on its current call.
type budget struct {
	thread   *starlark.Thread
	limit    int
	watchdog *time.Timer
}

func newBudget() *budget {
	b := &budget{thread: &starlark.Thread{
		OnMaxSteps: func(thread *starlark.Thread) { thread.Cancel(errOverBudget.Error()) },
		// Standard output carries results, and a print would flood it each frame.
		Print: func(*starlark.Thread, string) {},
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return nil, errors.New("a script is a single file")
		},
	}}
	b.watchdog = time.AfterFunc(longestCall, func() { b.thread.Cancel(errOverBudget.Error()) })
	b.thread.SetLocal("budget", b)
	return b
}

// renew starts a call, and end must follow it.
func (b *budget) renew(ops int) {
	b.limit, b.thread.Steps = ops, 0
	b.thread.SetMaxExecutionSteps(uint64(ops))
	b.thread.Uncancel()
	b.watchdog.Reset(longestCall)
}

func (b *budget) end() { b.watchdog.Stop() }

func (b *budget) left() int { return b.limit - int(b.thread.Steps) }

// charge pays for items of work done in Go, which Starlark does not count.
func (b *budget) charge(items int) error {
	if items > b.left()/opsPerItem {
		return errOverBudget
	}
	b.thread.Steps += uint64(items * opsPerItem)
	return nil
}

func (b *budget) chargeLengths(values ...starlark.Value) error {
	for _, value := range values {
		if err := b.charge(max(0, starlark.Len(value))); err != nil {
			return err
		}
	}
	return nil
}

// library is what every script can use: math, and Starlark's own functions at
// a price. Left free, max(range(1 << 40)) would run for hours.
var library = func() starlark.StringDict {
	names := starlark.StringDict{"math": starlarkmath.Module}
	for name, value := range starlark.Universe {
		if builtin, ok := value.(*starlark.Builtin); ok && name != "len" {
			value = priced(builtin)
		}
		// True is listed too, or `while True` would have no line to report.
		names[name] = value
	}
	return names
}()

// priced charges for the result as well as the arguments, so that a huge range
// never exists to be handed to a method or an operator.
func priced(builtin *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(builtin.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		b := thread.Local("budget").(*budget)
		if err := b.chargeLengths(args...); err != nil {
			return nil, err
		}
		result, err := builtin.CallInternal(thread, args, kwargs)
		if err != nil {
			return nil, err
		}
		return result, b.chargeLengths(result)
	})
}
