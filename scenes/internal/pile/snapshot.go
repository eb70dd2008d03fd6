package pile

import (
	"context"
	"fmt"
	"math"
	"unsafe"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// A snapshot is where the balls poured so far are drawn in one frame.
type snapshot []packedPlace

// A packedPlace is in units of placeUnit.
type packedPlace [3]int16

// placeUnit, in metres, is under a hundredth of the smallest radius, and reaches 6.5 m.
const placeUnit = 0.0002

func takeSnapshot(pour *solver.World, blend float64) snapshot {
	pack := func(x float64) int16 { return int16(math.Round(x / placeUnit)) }
	s := make(snapshot, len(pour.Positions()))
	for ball := range s {
		p := pour.Between(ball, blend)
		s[ball] = packedPlace{pack(p.X), pack(p.Y), pack(p.Z)}
	}
	return s
}

func (p packedPlace) unpack() gfx.Vec3 {
	return gfx.Vec3{placeUnit * float64(p[0]), placeUnit * float64(p[1]), placeUnit * float64(p[2])}
}

// A course is how a loop's pour goes on a stream of frames.
type course struct {
	// end is when the frame ends in which the pour does.
	end float64
	// fullFrames counts the frames until then, each by the share of the balls that it shows.
	fullFrames float64
}

// dryRun steps a clock in place of the balls.
func dryRun(ctx context.Context, loop *experiment.Loop, stream sim.StreamOptions) (c course, err error) {
	frames := experiment.Inputs(stream, patience(loop))
	driver, err := loop.Start(ctx, frames)
	if err != nil {
		return c, err
	}
	var clock experiment.Stopwatch
	for in := range frames {
		if _, err := driver.Spend(in, &clock); err != nil {
			return c, err
		}
		c.end = in.Now
		c.fullFrames += min(1, clock.Now()/solver.PourTime)
		if clock.Now() >= solver.Duration-sim.Slack {
			return c, nil
		}
	}
	return c, tooSlow(loop, clock.Now())
}

// patience returns the seconds of frames in which a loop must get through the pour. Only the user's own might never do so.
func patience(loop *experiment.Loop) float64 {
	if loop.Own() {
		return 120
	}
	return math.Inf(1)
}

func tooSlow(loop *experiment.Loop, stepped float64) error {
	return fmt.Errorf("%s does not get through the pour: in %g s of frames its steps add up to %.3g s, and the pour takes %g s",
		loop.Label, patience(loop), stepped, float64(solver.Duration))
}

// mostMemory is the limit on a run's snapshots, in bytes.
const mostMemory = 2e9

func checkMemory(ctx context.Context, e *experiment.Experiment) error {
	bytes := 0.0
	for _, loop := range e.Loops {
		course, err := dryRun(ctx, &loop, e.Stream)
		if err != nil {
			return err
		}
		bytes += course.fullFrames * float64(ballCount(loop.Values)) * float64(unsafe.Sizeof(packedPlace{}))
	}
	if bytes <= mostMemory {
		return nil
	}
	return scene.LimitError(fmt.Sprintf("drawing that needs %.1f GB for the balls of every frame, and the limit is %.0f GB: lower --count, name fewer --loops, "+
		"or have the pour take fewer frames, with a lower frame rate or a higher cap on a frame", math.Ceil(bytes/1e8)/10, mostMemory/1e9))
}
