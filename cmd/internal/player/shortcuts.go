package player

import (
	"math"
	"slices"
	"strconv"

	"dtlab/scenes"
	"dtlab/sim"
)

// Events are absolute, but some keys are relative: a frame on, a little faster, the next camera.
// Each method here returns the events that one such key stands for now.

// Step pauses one simulated frame, or one beat of an x-ray, later (1) or earlier (-1).
func (p *Player) Step(direction int) []Event {
	frameAt := p.run.FrameAt
	if run, compares := p.run.(scenes.Comparison); compares {
		frameAt = run.BeatAt
	}
	shown, next := frameAt(p.Time())
	if direction < 0 {
		next, _ = frameAt(max(0, shown-1000*sim.Slack))
	}
	return []Event{Pause(true), Seek(min(next, p.run.Length()))}
}

var speeds = []float64{0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 4}

// ChangeSpeed goes to the next faster (1) or slower (-1) round speed.
func (p *Player) ChangeSpeed(direction int) Event {
	i, exact := slices.BinarySearch(speeds, p.Speed())
	if exact || direction < 0 {
		i += direction
	}
	return Speed(speeds[max(0, min(len(speeds)-1, i))])
}

// Hitch asks for a long frame. The scene must have a hitch setting.
func (p *Player) Hitch(hitch sim.Hitch) Event {
	// A millisecond reads well, and rounding down to one never passes over a frame's start.
	hitch.At = math.Floor(1000*(hitch.At+sim.Slack)) / 1000
	if shown, _ := p.run.FrameAt(p.Time()); hitch.At <= shown+sim.Slack && shown < p.Time()-sim.Slack {
		hitch.At = math.Round(1000*hitch.At+1) / 1000 // or the frame under way would change
	}
	if run, delays := p.run.(interface{ StreamTime(float64) float64 }); delays { // its frames start after a prelude
		hitch.At = math.Round(1000*run.StreamTime(hitch.At)) / 1000
	}
	return Set{p.Requested().WithHitch(p.values.NameOf(scenes.HitchRole), hitch)}
}

// BeforeNextHitch seeks to just before the next hitch, going round the loop if need be.
func (p *Player) BeforeNextHitch() (seek Event, found bool) {
	// The run-up takes as long to watch in slow motion as at full speed.
	runUp := 0.3 * min(1, p.Speed())
	start, found := p.run.NextHitch(p.Time() + runUp + 1000*sim.Slack)
	if !found {
		start, found = p.run.NextHitch(-1)
	}
	return Seek(start - runUp), found
}

// XRay returns the change that turns the x-ray on or off. The scene must have one.
func (p *Player) XRay(on bool) Set {
	return Set{{Name: p.values.NameOf(scenes.XRayRole), Text: strconv.FormatBool(on)}}
}

// XRayIsOn reports whether the x-ray is on, or about to be.
func (p *Player) XRayIsOn() bool {
	name := p.values.NameOf(scenes.XRayRole)
	return name != "" && p.Requested().On(name)
}

// NextShot flies to the camera preset after the present one.
func (p *Player) NextShot() Event {
	next := (slices.Index(ShotNames, p.camera.to.Name) + 1) % len(ShotNames)
	return Move{Shot{Name: ShotNames[next]}, Flight}
}
