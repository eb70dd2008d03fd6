package sim

import (
	"cmp"
	"fmt"
	"math"
)

// Sync is how a [Display] takes finished frames.
type Sync int

const (
	// VSync shows every frame, each at a refresh of its own, and makes the game wait.
	VSync Sync = iota
	// VRR refreshes when a frame is ready, but no faster than its rate.
	VRR
	// NoSync shows the newest frame at each refresh, so some are never seen. Tearing is not modelled.
	NoSync
)

// DisplayOptions describe a [Display].
type DisplayOptions struct {
	// Refresh is the screen's rate, in Hz. Zero means 60.
	Refresh float64
	Sync    Sync
	// Queue is how many finished frames can wait before the game does, from 1 to 3. Zero means 1.
	Queue int
	// ClockNoise is the most that a frame wakes late by.
	ClockNoise float64
	// Timer, if set, rounds each reading of the clock down to a multiple of itself.
	Timer float64
	// Cap, if set, is the frame rate that the game holds itself to, by its Limiter.
	Cap     float64
	Limiter Limiter
	// SleepTick, if set, makes each sleep of a [SleepLimiter] end at a multiple of itself. Windows' default is 1/64.
	SleepTick float64
	// LateStart, if set, cuts input lag under [VSync]. A frame waits before it reads its clock, so that
	// the longest work of the last 8 frames would end this long before the first refresh that it can make.
	LateStart float64
	// ReplayIsWork takes a stream's Replay for each frame's work, and not for the times between readings.
	ReplayIsWork bool
}

const longestQueue = 3

func (o DisplayOptions) check() {
	refreshPeriod(o.Refresh)
	switch {
	case o.Sync < VSync || o.Sync > NoSync:
		panic(fmt.Sprintf("sim: unknown Sync %d", o.Sync))
	case o.Queue < 1 || o.Queue > longestQueue:
		panic(fmt.Sprintf("sim: a display's Queue must be from 1 to %d, not %d", longestQueue, o.Queue))
	case min(o.ClockNoise, o.Timer) < 0 || !finite(o.ClockNoise+o.Timer):
		panic(fmt.Sprintf("sim: a display's ClockNoise and Timer must be finite and not negative, and are %v and %v", o.ClockNoise, o.Timer))
	case o.Limiter < DeadlineLimiter || o.Limiter > SkipLimiter:
		panic(fmt.Sprintf("sim: unknown Limiter %d", o.Limiter))
	case min(o.Cap, o.SleepTick, o.LateStart) < 0 || !finite(o.Cap+o.SleepTick+o.LateStart):
		panic(fmt.Sprintf("sim: a display's Cap, SleepTick and LateStart must be finite and not negative, and are %v, %v and %v",
			o.Cap, o.SleepTick, o.LateStart))
	}
}

// A DisplayFrame is one frame of a [Display].
type DisplayFrame struct {
	// Wake is when the game reads its clock, and Read is what the clock says.
	Wake, Read float64
	// DT is Read less that of the frame before. It is 0 for the first frame.
	DT float64
	// Ready is when the frame's work is done.
	Ready float64
	// Shown is when the frame reaches the screen, or NaN if it never does.
	Shown float64
}

// A Display is a game and its screen: an endless, repeatable series of frames,
// each read at one time and shown at another. A copy goes on independently.
//
// Motion looks smooth when, from one shown frame to the next, the game moves on by
// just as much as Shown does. The difference is the animation error.
type Display struct {
	options DisplayOptions
	work    Stream
	noise   generator
	// begin is when the frame after next begins.
	begin Clock
	// shown holds when the latest frames reach the screen, newest first.
	shown [longestQueue]Clock
	made  int
	// recentWork holds how long the latest frames worked, in no order.
	recentWork [8]float64
	// next is made ahead, since it decides whether the frame before it is seen.
	next DisplayFrame
}

// NewDisplay returns a display whose first frame begins at 0. Each frame works for as long
// as a frame of the stream lasts, so FPS is what the game could do if it never waited.
//
// Unless ReplayIsWork, a stream's Replay is taken as the times between readings, waits and noise
// included. Queue, ClockNoise, Cap and LateStart then have no effect. Such a frame is ready at the
// next reading or, under VSync, by the refresh after the one nearest to its own reading.
func NewDisplay(options DisplayOptions, stream StreamOptions) Display {
	options.Refresh, options.Queue = cmp.Or(options.Refresh, 60), cmp.Or(options.Queue, 1)
	options.check()
	// The stream takes the first two seeds.
	seeds := generator(stream.Seed)
	seeds.next()
	seeds.next()
	d := Display{options: options, work: NewStream(stream), noise: generator(seeds.next())}
	d.next = d.makeFrame()
	return d
}

// Next returns the next frame.
func (d *Display) Next() DisplayFrame {
	if d.made == 0 {
		panic("sim: a Display must be made by NewDisplay")
	}
	frame := d.next
	d.next = d.makeFrame()
	d.next.DT = d.next.Read - frame.Read
	if d.options.Sync == NoSync && d.next.Shown == frame.Shown {
		frame.Shown = math.NaN()
	}
	return frame
}

func (d *Display) makeFrame() DisplayFrame {
	o, replayed := &d.options, len(d.work.options.Replay) > 0 && !d.options.ReplayIsWork
	begin, now := d.begin, d.begin
	if !replayed {
		now = d.lateStart(now)
		now.Add(d.lateness())
	}
	frame := DisplayFrame{Wake: now.Now(), Read: now.Now()}
	if o.Timer > 0 {
		frame.Read = float64(math.Floor((frame.Wake+Slack)/o.Timer) * o.Timer)
	}
	work := d.work.length(begin.Now(), 0)
	d.recentWork[d.made%len(d.recentWork)] = work
	now.Add(work)

	ready := now
	if replayed && o.Sync == VSync {
		nearest := math.Floor(float64((frame.Wake+Slack)*o.Refresh) + 0.5)
		ready = Clock{sum: min(now.Now(), (nearest+1)/o.Refresh)}
		d.show(Clock{sum: (nearest + 1) / o.Refresh})
	} else {
		d.show(ready)
	}
	frame.Ready, frame.Shown = ready.Now(), d.shown[0].Now()

	d.begin = now
	if !replayed && o.Sync != NoSync {
		d.begin = later(now, d.shown[o.Queue-1])
	}
	if !replayed && o.Cap > 0 {
		d.begin = later(d.begin, o.limit(begin, frame.Wake, now))
	}
	d.made++
	return frame
}

func (d *Display) lateness() float64 {
	if d.made == 0 {
		// The middle of the range leaves an accumulator on its edge, where a real one drifts sooner or later.
		return float64(d.options.ClockNoise / 2)
	}
	return d.noise.between(0, d.options.ClockNoise)
}

// show notes when a frame that is ready reaches the screen, unless a later one takes its place.
func (d *Display) show(ready Clock) {
	o, at := &d.options, ready
	if o.Sync != NoSync && d.made > 0 {
		earliest := d.shown[0]
		earliest.Add(1 / o.Refresh)
		at = later(at, earliest)
	}
	if o.Sync != VRR {
		at = nextTick(at.Now(), o.Refresh)
	}
	copy(d.shown[1:], d.shown[:])
	d.shown[0] = at
}

func later(a, b Clock) Clock {
	if b.Now() > a.Now() {
		return b
	}
	return a
}
