package script

import (
	"errors"
	"runtime"
	"runtime/metrics"
	"time"

	"go.starlark.net/starlark"
)

// The limits catch mistakes, and are no sandbox. Operations are Starlark's own instructions, and items are what *
// makes: both are counted. Processor time and memory catch whatever counting misses.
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
	// opsPerCheck is how often the clock is read. It is small because each pass of
	// "while True: x *= x" takes three times as long as the last.
	opsPerCheck = 8

	// mostGrowth is the limit, in bytes, on how much the program's heap grows while a script is busy.
	mostGrowth = 600e6
	// heapInterval is the script's processor time between two looks at the heap. A light script never gets to the
	// second, and so is not blamed for what the rest of the program keeps.
	heapInterval = 50 * time.Millisecond
)

var (
	itemAllowance = allowance{reserve: 125e6, perCall: 57e6, perSecond: 6.25e6}
	timeAllowance = allowance{reserve: 2.5, perCall: 0.8, perSecond: 0.25} // in seconds
)

var (
	errOverBudget  = errors.New("too much work: is there an endless loop or a huge range?")
	errTooLarge    = errors.New("too much work on large values: is there a huge list or string?")
	errTooSlow     = errors.New("too much work: the script has used up its processor time")
	errOutOfMemory = errors.New("too much memory: is there a huge list or string, or one that grows for ever?")
)

func earnings(dt float64) int { return int(min(dt, longestEarning) * opsPerSecond) }

// An allowance is earned by frame time and saved up to a reserve. One call may
// spend its own earnings, and perCall of the savings.
type allowance struct {
	reserve, perCall, perSecond float64
	// left is what the current call may still spend, and saved is the rest.
	left, saved float64
}

func (a allowance) full() allowance {
	a.saved = a.reserve
	return a
}

func (a *allowance) renew(dt float64) {
	total := min(a.saved+max(0, a.left), a.reserve)
	drawn := min(total, a.perCall)
	a.left, a.saved = drawn+min(dt, longestEarning)*a.perSecond, total-drawn
}

// A budget is what a thread may spend on its current call.
type budget struct {
	thread      *starlark.Thread
	limit       int
	items, time allowance
	// err is the limit that the current call has run into.
	err error
	// charged and chargedAt are the thread's clock and the wall's, when processor time was last charged.
	charged   time.Duration
	chargedAt time.Time
	// sinceHeap is the processor time since the last look at the heap, and firstHeap what the first look found.
	sinceHeap time.Duration
	firstHeap float64
}

func newBudget() *budget {
	b := &budget{items: itemAllowance.full(), time: timeAllowance.full()}
	b.thread = &starlark.Thread{
		OnMaxSteps: func(*starlark.Thread) { b.check() },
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
	b.limit, b.thread.Steps, b.err = ops, 0, nil
	b.thread.SetMaxExecutionSteps(opsPerCheck)
	b.thread.Uncancel()
	b.items.renew(dt)
	b.time.renew(dt)
	// The time of this thread alone leaves out the rest of the program.
	runtime.LockOSThread()
	b.charged, b.chargedAt = threadTime(), time.Now()
}

func (b *budget) end() { runtime.UnlockOSThread() }

// stop ends the call at its next instruction.
func (b *budget) stop(err error) {
	if b.err == nil {
		b.err = err
		b.thread.Cancel(err.Error())
	}
}

func (b *budget) left() int { return max(0, b.limit-int(b.thread.Steps)) }

// check runs every few operations.
func (b *budget) check() {
	if int(b.thread.Steps) > b.limit+2*opsPerCheck {
		b.stop(errOverBudget)
	}
	// The wall clock is much the cheaper to read.
	if time.Since(b.chargedAt) > time.Millisecond {
		b.chargeTime()
	}
	b.thread.SetMaxExecutionSteps(b.thread.Steps + opsPerCheck)
}

// charge pays in operations for items of work done in Go, which Starlark does not count.
func (b *budget) charge(items int) error {
	if items > b.left()/opsPerItem {
		return errOverBudget
	}
	b.thread.Steps += uint64(items * opsPerItem)
	return nil
}

func (b *budget) chargeTime() {
	now := threadTime()
	used := now - b.charged
	b.charged, b.chargedAt = now, time.Now()
	b.time.left -= used.Seconds()
	if b.time.left < 0 {
		b.stop(errTooSlow)
	}
	b.sinceHeap += used
	if b.sinceHeap > heapInterval {
		b.sinceHeap = 0
		b.checkHeap()
	}
}

func (b *budget) checkHeap() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	heap := float64(live[0].Value.Uint64())
	if b.firstHeap == 0 {
		b.firstHeap = heap
	}
	if heap-b.firstHeap > mostGrowth {
		b.stop(errOutOfMemory)
	}
}
