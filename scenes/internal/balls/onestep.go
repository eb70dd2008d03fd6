package balls

import (
	"context"
	"math"
	"sort"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

var oneStepSetting = setting.Setting{
	Name: "one-step", Kind: setting.Switch, Default: "off", Help: "works the first loop's first six frames out, one sum at a time",
}

const (
	framesWorked = 6
	beatLength   = 3.0 // seconds of the playhead
	// liftedOut is the longest sentence.
	liftedOut = "That is under the floor. The ball is lifted out, and bounces."
)

// The rows of the working. Each has one sum.
const (
	timeRow = iota
	speedRow
	heightRow
	rows
)

// A beat is one thing that the loop does, with the sentence that tells it.
type beat struct {
	text  string
	frame int
	rows  [rows]row
}

// A row is a value as a beat changes it: the time that is left to spend, the speed or the height.
type row struct {
	from, to  float64
	rule, sum string
	changed   bool
}

// A workedRun plays the start of a run as beats. Its playhead counts those, and not the frames' time.
type workedRun struct {
	*comparison.Run
	loop  *experiment.Loop
	beats []beat
	board flat.Board // kept here so that Draw allocates nothing
}

// withOneStep has a scene compute a workedRun when the setting is on.
func withOneStep(s scene.Scene) scene.Scene {
	compute := s.Compute
	s.Compute = func(ctx context.Context, v setting.Values, progress func(float64)) (scene.Run, error) {
		if !v.On(oneStepSetting.Name) {
			return compute(ctx, v, progress)
		}
		v, _ = v.Parse(setting.Change{Name: comparison.XRaySetting.Name, Text: "on"}) // which keeps every step
		run, err := compute(ctx, v, progress)
		if err != nil {
			return nil, err
		}
		return workOut(run.(*comparison.Run))
	}
	return s
}

func workOut(run *comparison.Run) (scene.Run, error) {
	r := &workedRun{Run: run, loop: &run.Experiment.Loops[0]}
	if r.loop.Own() || r.loop.Timing.DT != experiment.Measured {
		return nil, scene.LimitError("one-step works out the first of the loops, which must be a built-in one that does not smooth or snap its dt")
	}
	r.beats = []beat{{text: gfx.Format("The ball starts at rest, %g\u00a0m up.", dropOf(r.Values).Height)}}
	r.beats[0].restate(r.History.Row(0, 0))
	r.beats[0].rows[timeRow] = row{rule: "time", sum: "0 s"}
	for frame := 1; frame <= min(framesWorked, r.History.Last()); frame++ {
		r.workFrame(frame)
	}
	return r, nil
}

// add appends a beat that goes on from the last one.
func (r *workedRun) add(format string, args ...any) *beat {
	b := r.beats[len(r.beats)-1]
	b.text = gfx.Format(format, args...)
	for i, last := range b.rows {
		b.rows[i].from, b.rows[i].changed = last.to, false
	}
	r.beats = append(r.beats, b)
	return &r.beats[len(r.beats)-1]
}

// restate shows a ball's speed and height as plain values.
func (b *beat) restate(ball experiment.Row) {
	v, y := ball.Get(velocity), ball.Get(height)
	b.rows[speedRow] = row{from: v, to: v, rule: "speed", sum: gfx.Format("%g m/s", rounded(v))}
	b.rows[heightRow] = row{from: y, to: y, rule: "height", sum: gfx.Format("%g m", rounded(y))}
}

// set writes a sum, whose last number is the row's new value.
func (w *row) set(rule, format string, numbers ...float64) {
	var written []any
	for _, x := range numbers {
		written = append(written, rounded(x))
	}
	w.to, w.rule, w.sum, w.changed = numbers[len(numbers)-1], rule, gfx.Format(format, written...), true
}

// rounded keeps about four digits, and none of float32's noise.
func rounded(x float64) float64 {
	if math.Abs(x) < 0.1 {
		return math.Round(1e5*x) / 1e5
	}
	return math.Round(1e3*x) / 1e3
}

func (r *workedRun) workFrame(frame int) {
	dt, timing := r.History.Frames[frame].DT, r.loop.Timing
	kept := dt - r.History.Change(0, frame, experiment.Lag)
	b := r.add("Frame %d comes %g\u00a0s after the last. That is dt.", frame, rounded(dt))
	if rounded(kept) != rounded(dt) {
		b.text = gfx.Format("Frame %d has a dt of %g\u00a0s, which is capped at %g\u00a0s.", frame, rounded(dt), rounded(kept))
	}
	b.frame = frame
	b.restate(r.History.Row(0, frame-1))
	if time := &b.rows[timeRow]; timing.Accumulates() {
		time.set("accumulator", "%g + %g = %g s", time.from, kept, time.from+kept)
	} else {
		time.set("dt", "%g s", kept)
	}

	number, left := 0, b.rows[timeRow].to
	r.EachStep(0, frame, func(step comparison.Step) {
		if number++; number <= 2 || step.Last { // the steps between are more of the same
			r.workStep(step, number, left)
		}
		left = max(0, left-step.After.Get(experiment.StepLength))
	})
	if timing.Accumulates() {
		r.add("%g\u00a0s is less than a step, so it waits for the next frame.", rounded(left)).rows[timeRow].set("accumulator", "%g s", left)
	}
	if drawn := r.History.Get(0, frame, drawnHeight); rounded(drawn) != rounded(r.History.Get(0, frame, height)) {
		way := "of the way between its last two steps"
		if timing.Extrapolate {
			way = "of a step ahead"
		}
		r.add("The ball is drawn %.0f%% %s.", 100*left*timing.Rate, way).rows[heightRow].set("drawn at", "%g m", drawn)
	}
}

// speedsUsed names the speed by which each integrator moves a falling ball.
var speedsUsed = [...]string{sim.SemiImplicit: "speed", sim.Explicit: "old speed", sim.Verlet: "mean speed", sim.RK4: "mean speed"}

// workStep tells a frame's step of some number, which is paid for from the time that is left.
func (r *workedRun) workStep(step comparison.Step, number int, left float64) {
	dt, gravity, integrator := step.After.Get(experiment.StepLength), dropOf(r.Values).Gravity, sim.Integrator(r.loop.Values.Number("integrator"))
	before := sim.State{X: step.Before.Get(height), V: step.Before.Get(velocity)}
	after := integrator.Step(before, dt, func(sim.State) float64 { return -gravity })

	b, length, severalSteps := r.add("Gravity changes the speed."), "dt", r.loop.Timing.Rate > 0
	b.restate(step.Before)
	if time := &b.rows[timeRow]; severalSteps { // each is then one beat
		b.text, length = gfx.Format("Step %d of this frame spends %g\u00a0s.", number, rounded(dt)), "step"
		time.set(time.rule, "%g − %g = %g s", left, dt, max(0, left-dt))
	}
	b.rows[speedRow].set("speed = speed − gravity × "+length, "%g − %g × %g = %g m/s", before.V, gravity, dt, after.V)
	if !severalSteps {
		b = r.add("The speed changes the height.")
	}
	b.rows[heightRow].set("height = height + "+speedsUsed[integrator]+" × "+length, "%g + (%g) × %g = %g m", before.X, (after.X-before.X)/dt, dt, after.X)

	if after.X < 0 {
		b = r.add(liftedOut)
		if step.After.Get(sunk) == 0 {
			b.text = "That is under the floor, so the step is split at the bounce."
		}
		b.rows[speedRow].set("speed, after the bounce", "%g m/s", step.After.Get(velocity))
		b.rows[heightRow].set("height, after the bounce", "%g m", step.After.Get(height))
	}
}

func (r *workedRun) beatAt(t float64) int {
	return max(0, min(len(r.beats)-1, int((t+sim.Slack)/beatLength)))
}

func (r *workedRun) Length() float64 { return beatLength * float64(len(r.beats)) }

// Highlight is the last beat of the third frame.
func (r *workedRun) Highlight() float64 {
	later := sort.Search(len(r.beats), func(i int) bool { return r.beats[i].frame > 3 })
	return beatLength * (float64(later) - 0.5)
}

// FrameAt counts the middle of each beat as a frame, since its sum is made by then.
func (r *workedRun) FrameAt(t float64) (shown, next float64) {
	shown = beatLength * (math.Floor((t+sim.Slack)/beatLength-0.5) + 0.5)
	return max(0, shown), shown + beatLength
}

func (r *workedRun) BeatAt(t float64) (shown, next float64) { return r.FrameAt(t) }

// StreamTime lets the Hitch button find the frame after the one being worked out.
func (r *workedRun) StreamTime(t float64) float64 {
	return r.History.Frames[r.beats[r.beatAt(t)].frame].End - 0.001
}

func (r *workedRun) NextHitch(float64) (start float64, found bool)      { return 0, false }
func (r *workedRun) HitchToExplain(float64) (start float64, found bool) { return 0, false }
func (r *workedRun) Cameras() scene.Cameras                             { return flat.Cameras }
func (r *workedRun) CloseUp(float64) gfx.Pose                           { return flat.Cameras.Home }
