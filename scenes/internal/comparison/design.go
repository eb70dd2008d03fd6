// Package comparison shows an experiment: several game loops on one stream of
// frames, with cards, plots and captions. A scene supplies its model and its stage.
package comparison

import (
	"cmp"
	"context"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// A Design is what a scene supplies.
type Design struct {
	Model func(setting.Values, []experiment.Loop) experiment.Model
	// Check, if set, refuses an experiment that is too large to draw.
	Check func(context.Context, *experiment.Experiment) error
	// Step, if set, returns the lines of one step, to show after the loops that call it.
	Step func(setting.Values) string
	// Stage returns what draws the worlds of a run.
	Stage func(*Run) Stage
	// Title, if set, stands in place of one that counts the loops.
	Title string
	// Thing is what captions call a loop's world, as in "the naive ball".
	Thing string
	// MostRuns is how many seeds the stage can show at once.
	MostRuns int
	// FirstPlot is the first plot's name as a part, if that is not "energy".
	FirstPlot string
	// Previews is set if the stage can draw a [Run.Preview].
	Previews bool
	// Plain is set for a stage with no trails and no exact solution.
	Plain bool
	// NoRuler is set for one that has those, but no ruler.
	NoRuler bool
}

// A Stage is the part of the picture that belongs to a scene.
type Stage interface {
	Cameras() scene.Cameras
	// Plot describes the first plot.
	Plot() Plot
	Narration() Narration
	// Draw draws the worlds in the picture's Room.
	Draw(*Picture)
	// CloseUp returns the pose from which to watch a frame being spent.
	CloseUp(frame int) gfx.Pose
}

// XRaySetting and FutureSetting are for a scene to list among its own.
var (
	XRaySetting = setting.Setting{Name: "x-ray", Label: "X-ray", Kind: setting.Switch, Role: setting.XRayRole, Default: "off",
		Help: "shows each loop spending a long frame, in place of the freeze"}
	FutureSetting = setting.Setting{Name: "future", Kind: setting.Switch, Default: "off", Help: "has the plots show faintly what lies ahead"}
)

// Scene completes a scene's declaration with all that runs, measures and shows it.
func (d Design) Scene(s scene.Scene) scene.Scene {
	s.Compute = d.compute
	s.Measure = func(ctx context.Context, v setting.Values, duration float64) (scene.Report, error) {
		e, err := d.experiment(ctx, v, duration)
		if err != nil {
			return scene.Report{}, err
		}
		return e.Measure(ctx)
	}
	s.Frames = func(ctx context.Context, v setting.Values, duration float64, row func([]string) error) (scene.Report, error) {
		e, err := d.experiment(ctx, v, duration)
		if err != nil {
			return scene.Report{}, err
		}
		return e.Rows(ctx, row)
	}
	s.Code = func(v setting.Values) []scene.Code {
		loops, _ := experiment.Loops(v, d.reservedNames()) // settings that cannot run have no code to show
		return append(experiment.Code(loops), d.stepCode(loops)...)
	}
	return s
}

// stepCode returns a listing for each way in which the loops take a step.
func (d Design) stepCode(loops []experiment.Loop) []scene.Code {
	if d.Step == nil {
		return nil
	}
	var all []scene.Code
	var sources []string
	for _, loop := range loops {
		if source := d.Step(loop.Values); !slices.Contains(sources, source) {
			all, sources = append(all, scene.NewCode("step(dt) of "+loop.Label, source, loop.Values)), append(sources, source)
		}
	}
	if len(all) == 1 {
		all[0].Name = "step(dt)"
	}
	return all
}

func (d Design) experiment(ctx context.Context, v setting.Values, duration float64) (*experiment.Experiment, error) {
	loops, err := experiment.Loops(v, d.reservedNames())
	if err != nil {
		return nil, err
	}
	return experiment.New(ctx, v, d.Model(v, loops), loops, duration)
}

func (d Design) hasRuler() bool { return !d.Plain && !d.NoRuler }

// parts returns all that can be hidden but the loops.
func (d Design) parts() []string {
	parts := append(d.basicParts(), "legend", "cards")
	if d.hasRuler() {
		parts = append(parts, "ruler")
	}
	return parts
}

// basicParts returns those whose names no loop may have. The others give their names up, since stored talks may call a loop so.
func (d Design) basicParts() []string {
	parts, plots := []string{"title", "caption", "labels", "numbers"}, d.plotParts()
	if !d.Plain {
		parts = append(parts, "trails", "exact")
	}
	return slices.Concat(parts, []string{allPlots}, plots[:])
}

func (d Design) plotParts() [plotKinds]string {
	return [...]string{cmp.Or(d.FirstPlot, "energy"), "lag", "frame-time"}
}

// reservedNames adds the words for every part and for no loop.
func (d Design) reservedNames() []string { return append(d.basicParts(), "all", "none") }

// Actions are the buttons of a scene that can draw many runs.
var Actions = []scene.Action{
	scene.HitchButton(0.2),
	{Label: "20 runs", Kind: scene.Toggle, Change: setting.Change{Name: "runs", Text: "20"}},
}
