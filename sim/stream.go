package sim

import (
	"cmp"
	"fmt"
	"slices"
)

// A Hitch asks for one long frame: the first that starts at or after At lasts
// Length. Hitches that ask for the same frame take consecutive ones.
type Hitch struct {
	At, Length float64
}

// StreamOptions describe a [Stream].
type StreamOptions struct {
	// FPS is the cap: no generated frame is shorter than 1/FPS. Zero means 60.
	FPS float64
	// Jitter, from 0 to 1, scales both the wobble of ordinary frames and the
	// length of the hitches that come every second or two.
	Jitter float64
	// Seed alone decides when those hitches fall.
	Seed uint64
	// Hitches are added to the generated ones.
	Hitches []Hitch
	// Replay, if set, holds recorded frame times. They take the place of the
	// generated ones, from the index ReplayFrom on, and repeat. FPS then only
	// says what a usual frame is, against which hitches are told.
	Replay     []float64
	ReplayFrom int
}

func (o StreamOptions) check() {
	switch {
	case o.FPS < 0 || !finite(o.FPS):
		panic(fmt.Sprintf("sim: a stream's FPS must be positive and finite, not %v", o.FPS))
	case !finite(o.Jitter):
		panic(fmt.Sprintf("sim: a stream's Jitter must be from 0 to 1, not %v", o.Jitter))
	case o.ReplayFrom < 0 && len(o.Replay) > 0:
		panic(fmt.Sprintf("sim: a stream's ReplayFrom must not be negative, and is %d", o.ReplayFrom))
	}
}

// A Frame is one frame of a [Stream].
type Frame struct {
	Start, End float64
	// DT is the length that a game loop is told.
	DT float64
	// Hitch reports whether the frame is long enough to read as a freeze.
	Hitch bool
}

// A Stream is an endless, repeatable series of frames. A copy of a Stream goes
// on independently of the original.
type Stream struct {
	options         StreamOptions
	clock           Clock
	wobbles, stalls generator
	nextStall       float64
}

// NewStream returns a stream whose first frame starts at 0.
func NewStream(options StreamOptions) Stream {
	options.FPS = cmp.Or(options.FPS, 60)
	options.check()
	options.Hitches = slices.SortedStableFunc(slices.Values(options.Hitches), func(a, b Hitch) int {
		return cmp.Compare(a.At, b.At)
	})
	seeds := generator(options.Seed)
	s := Stream{options: options, wobbles: generator(seeds.next()), stalls: generator(seeds.next())}
	s.nextStall = s.stalls.between(0.25, 0.9)
	return s
}

// Next returns the next frame.
func (s *Stream) Next() Frame { return s.NextAtLeast(0) }

// NextAtLeast returns the next frame of a game whose own work keeps the
// processor busy for that long.
func (s *Stream) NextAtLeast(busy float64) Frame {
	if s.options.FPS == 0 {
		panic("sim: a Stream must be made by NewStream")
	}
	start := s.clock.Now()
	dt := s.length(start, busy)
	s.clock.Add(dt)
	return Frame{Start: start, End: s.clock.Now(), DT: dt, Hitch: dt+Slack >= HitchThreshold(1/s.options.FPS)}
}

// length returns that of the next frame, given when it starts.
func (s *Stream) length(start, busy float64) float64 {
	dt := s.generate(start)
	if asked := s.options.Hitches; len(asked) > 0 && asked[0].At <= start+Slack {
		dt, s.options.Hitches = asked[0].Length, asked[1:]
	}
	dt = max(dt, busy)
	if !finite(dt) {
		panic(fmt.Sprintf("sim: the frame at %v s would last %v: Replay, a Hitch's Length and busy must be finite", start, dt))
	}
	return dt
}

// generate is length without the hitches that were asked for.
func (s *Stream) generate(start float64) float64 {
	if o := &s.options; len(o.Replay) > 0 {
		o.ReplayFrom++
		return o.Replay[(o.ReplayFrom-1)%len(o.Replay)]
	}
	const (
		mostWobble            = 0.6 // of a frame, at full jitter
		shortStall, longStall = 0.060 / 0.35, 0.240 / 0.35
	)
	// Squared, so that most frames sit near the cap, as they do in real logs.
	wobble := s.wobbles.between(0, 1)
	dt := (1 + float64(wobble*wobble*mostWobble*s.options.Jitter)) / s.options.FPS
	for s.nextStall <= start+Slack {
		dt = max(dt, s.stalls.between(shortStall, longStall)*s.options.Jitter)
		s.nextStall += s.stalls.between(1, 2)
	}
	return dt
}

// HitchThreshold returns the length from which a frame reads as a freeze, among
// frames of the usual length. It asks for both a ratio and a difference: at
// 500 fps a doubled frame is invisible, and at 5 fps so are 20 ms.
func HitchThreshold(usual float64) float64 { return max(float64(2*usual), usual+0.020) }

// generator is SplitMix64. It is spelt out because stored seeds must give the
// same stream for good.
type generator uint64

func (g *generator) next() uint64 {
	*g += 0x9e3779b97f4a7c15
	z := uint64(*g)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (g *generator) between(low, high float64) float64 {
	return Lerp(low, high, float64(g.next()>>11)/(1<<53))
}
