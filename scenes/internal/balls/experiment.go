package balls

import (
	"context"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// An experiment is the scene's settings, read. Drawing and measuring both play it.
type experiment struct {
	drop      sim.Drop
	stream    sim.StreamOptions
	balls     []contender
	runs      int
	length    float64
	frameRate float64
	warnings  []string
}

func dropOf(v setting.Values) sim.Drop {
	return sim.Drop{Height: v.Number("height"), Gravity: v.Number("gravity"), Restitution: v.Number("restitution")}
}

// runsOf is 1 with a log, whose frames no seed changes.
func runsOf(v setting.Values) int {
	if v.Applies("runs") {
		return int(v.Number("runs"))
	}
	return 1
}

func newExperiment(v setting.Values, duration float64) (*experiment, error) {
	e := &experiment{drop: dropOf(v), stream: scene.StreamOptions(v), runs: runsOf(v), frameRate: scene.FrameRate(v, scene.StreamOptions(v))}
	var err error
	if e.balls, err = contenders(v); err != nil {
		return nil, err
	}
	e.length, e.warnings = scene.RunLength(e.stream, min(e.drop.RestTime()+1, 20), duration)
	stepsPerSecond := 0.0
	for _, b := range e.balls {
		stepsPerSecond += max(b.rate, e.frameRate)
	}
	return e, scene.CheckSteps(stepsPerSecond * e.length * float64(e.runs))
}

func (e *experiment) seed(run int) uint64 { return e.stream.Seed + uint64(run) }

// play hands each frame of one run to visit, with a reading of every ball. It
// returns the frame that the end of the run cuts short.
func (e *experiment) play(ctx context.Context, run int, visit func(sim.Frame, []reading) error) (sim.Frame, error) {
	options := e.stream
	options.Seed = e.seed(run)
	stream := sim.NewStream(options)
	balls, readings := make([]mover, len(e.balls)), make([]reading, len(e.balls))
	for i, b := range e.balls {
		var err error
		if balls[i], err = b.newBall(); err != nil {
			return sim.Frame{}, err
		}
	}
	for {
		frame, err := stream.Next(), ctx.Err()
		if err != nil || frame.End > e.length+sim.Slack {
			return frame, err
		}
		for i, ball := range balls {
			if readings[i], err = ball.advance(frame.DT); err != nil {
				return frame, err
			}
		}
		if err := visit(frame, readings); err != nil {
			return frame, err
		}
	}
}
