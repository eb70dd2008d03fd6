package player

import (
	"slices"

	"dtlab/gfx"
)

// fadeTime is in seconds of the display's clock.
const fadeTime = 0.4

// A fader is a set whose members fade in when they join it, and out when they leave. A copy is independent.
type fader[T comparable] []fading[T]

type fading[T comparable] struct {
	item T
	// Its level runs evenly from one value, at the start, to 0 or 1.
	from, to, start float64
}

func (f fading[T]) level(clock float64) float64 {
	step := (clock - f.start) / fadeTime
	return max(f.from-step, min(f.from+step, f.to))
}

// strength is the level, eased.
func (f fading[T]) strength(clock float64) float64 { return gfx.Ramp(f.level(clock), 0, 1) }

// set gives the fader its members from now on. With cut, they are there at once.
func (f *fader[T]) set(members []T, clock float64, cut bool) {
	var next fader[T]
	for _, old := range *f {
		now := old
		if to := share(slices.Contains(members, old.item)); to != old.to {
			now = fading[T]{old.item, old.level(clock), to, clock}
		}
		if now.to == 1 || now.level(clock) > 0 {
			next = append(next, now)
		}
	}
	for _, item := range members {
		if !slices.ContainsFunc(next, func(f fading[T]) bool { return f.item == item }) {
			next = append(next, fading[T]{item, 0, 1, clock})
		}
	}
	for i := range next {
		if cut {
			next[i].from = next[i].to
		}
	}
	*f = next
}

func share(whole bool) float64 {
	if whole {
		return 1
	}
	return 0
}

// strength returns how much of an item is there, from 0 to 1.
func (f fader[T]) strength(item T, clock float64) float64 {
	for _, fading := range f {
		if fading.item == item {
			return fading.strength(clock)
		}
	}
	return 0
}

func (f fader[T]) moving(clock float64) bool {
	return slices.ContainsFunc(f, func(fading fading[T]) bool { return fading.level(clock) != fading.to })
}
