package script

import (
	"errors"
	"runtime"
	"time"

	"go.starlark.net/starlark"
)

// A script is held to four limits. Operations are Starlark's own instructions.
// Work is what operators, methods and built-ins do to large values; see [cost].
// Memory is in memory.go. Processor time catches whatever those three miss.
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
	// hookOps lets a hook's instructions run until it can take them off the count.
	hookOps = 10
	// opsPerCheck is how often a run of plain instructions looks at the clock.
	opsPerCheck = 256
	// piecesPerCheck is the same for the pieces of one long operation.
	piecesPerCheck = 128
)

// Both are in nanoseconds.
var (
	workAllowance = allowance{saved: 1e9, reserve: 1e9, perCall: 0.45e9, perSecond: 0.05e9}
	timeAllowance = allowance{saved: 2.5e9, reserve: 2.5e9, perCall: 0.8e9, perSecond: 0.25e9}
)

var (
	errOverBudget = errors.New("too much work: is there an endless loop or a huge range?")
	errTooLarge   = errors.New("too much work on large values: is there a huge list, string or integer?")
	errTooSlow    = errors.New("too much work: the script has used up its processor time")
)

func earnings(dt float64) int { return int(min(dt, longestEarning) * opsPerSecond) }

// An allowance is earned by frame time and saved up to a reserve. One call may
// spend its own earnings, and perCall of the savings.
type allowance struct {
	reserve, perCall, perSecond float64
	// left is what the current call may still spend, and saved is the rest.
	left, saved float64
}

func (a *allowance) renew(dt float64) {
	total := min(a.saved+max(0, a.left), a.reserve)
	drawn := min(total, a.perCall)
	a.left, a.saved = drawn+min(dt, longestEarning)*a.perSecond, total-drawn
}

// A budget is what a thread may spend on its current call.
type budget struct {
	thread     *starlark.Thread
	limit      int
	work, time allowance
	memory     memory
	// err is the limit that the current call has run into.
	err error
	// operands are the left operands that wait for their right ones.
	operands []starlark.Value
	// pieces counts the calls of spendWork.
	pieces uint
	// The clocks, when processor time was last charged.
	charged   time.Duration
	chargedAt time.Time
}

func newBudget() *budget {
	b := &budget{work: workAllowance, time: timeAllowance}
	b.thread = &starlark.Thread{
		OnMaxSteps: func(*starlark.Thread) { b.checkOps() },
		// Standard output carries results, and a print would flood it each frame.
		Print: func(*starlark.Thread, string) {},
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return nil, errors.New("a script is a single file")
		},
	}
	b.thread.SetLocal("budget", b)
	return b
}

func budgetOf(thread *starlark.Thread) *budget { return thread.Local("budget").(*budget) }

// begin starts a call for a frame of length dt, and end must follow it.
func (b *budget) begin(ops int, dt float64) {
	b.limit, b.thread.Steps, b.err, b.operands = ops, 0, nil, b.operands[:0]
	b.scheduleCheck()
	b.thread.Uncancel()
	b.work.renew(dt)
	b.time.renew(dt)
	b.memory.thisCall = 0
	// The time of this thread alone leaves out the rest of the program.
	runtime.LockOSThread()
	b.restartClock()
}

func (b *budget) end() { runtime.UnlockOSThread() }

// settle charges a finished call for what its plain instructions used.
func (b *budget) settle() error {
	b.chargeTime()
	return b.spend(cost{bytes: float64(b.thread.Steps) * bytesPerOp})
}

// stop ends the call at its next instruction, even if the error is dropped by
// Go code in between.
func (b *budget) stop(err error) {
	if b.err == nil {
		b.err = err
		b.thread.Cancel(err.Error())
	}
}

func (b *budget) left() int { return max(0, b.limit-int(b.thread.Steps)) }

func (b *budget) scheduleCheck() {
	b.thread.SetMaxExecutionSteps(min(b.thread.Steps+opsPerCheck, uint64(b.limit+hookOps)))
}

func (b *budget) checkOps() {
	if int(b.thread.Steps) >= b.limit+hookOps {
		b.stop(errOverBudget)
	}
	b.checkTime()
	b.scheduleCheck()
}

// charge pays in operations for items of work done in Go, which Starlark does not count.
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

// spend pays for something that is about to be done.
func (b *budget) spend(c cost) error {
	switch {
	case b.err != nil:
	case c.room > mostMemory:
		b.stop(errOutOfMemory)
	case c.work > b.work.left:
		b.stop(errTooLarge)
	case b.memory.mayBeFull(c.room) && !b.makeRoom(c.room):
		b.stop(errOutOfMemory)
	default:
		b.work.left -= c.work
		b.memory.add(c.bytes)
	}
	return b.err
}

// spendWork is a quick spend for the inside of one long operation, where it
// also keeps an eye on the time.
func (b *budget) spendWork(work float64) error {
	if work > b.work.left {
		b.stop(errTooLarge)
		return b.err
	}
	b.work.left -= work
	b.pieces++
	if b.pieces%piecesPerCheck == 0 {
		b.checkTime()
	}
	return b.err
}

// checkTime asks the wall clock first, which is much the cheaper to read.
func (b *budget) checkTime() {
	if time.Since(b.chargedAt) > time.Millisecond {
		b.chargeTime()
	}
}

func (b *budget) chargeTime() {
	before := b.charged
	b.restartClock()
	b.time.left -= float64(b.charged - before)
	if b.time.left < 0 {
		b.stop(errTooSlow)
	}
}

func (b *budget) restartClock() { b.charged, b.chargedAt = threadTime(), time.Now() }
