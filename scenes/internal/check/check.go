// Package check tests game loops. It plays each loop through some trials, and judges the steps
// that it took and the moments that it drew. docs/check.md has the table of checks.
package check

import (
	"context"
	"slices"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pacing"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// A Verdict is what one check found of one loop.
type Verdict struct {
	Loop, Check string
	// Result is pass, fail, warn or skip.
	Result string
	// Text says what was seen. For a failure, two more lines give the cause and the cure.
	Text string
	// Command, if set, is the words of one that shows this in a scene.
	Command []string
}

const (
	pass = "pass"
	fail = "fail"
	warn = "warn"
	skip = "skip"
)

// A finding is a [Verdict] before it is tied to its loop.
type finding struct {
	result, seen string
	cause        cause
	// show is a scene's name and then its settings, as in "pacing refresh=144".
	show string
}

// A cause is a bug, and how to mend it.
type cause struct{ bug, cure string }

// A test is one line of the report.
type test struct {
	name  string
	judge func(*trials) finding
	// readsDraw marks one that needs the drawn moments to be exact.
	readsDraw bool
}

var tests = []test{
	{"keeps-time", keepsTime, true},
	{"smooth", smooth, true},
	{"same-steps", sameSteps, false},
	{"short-steps", shortSteps, false},
	{"survives-stall", survivesStall, false},
	{"presses-once", pressesOnce, false},
	{"long-uptime", longUptime, true},
	{"clock-noise", clockNoise, true},
}

// on makes the test, unless the trials give it nothing to go on.
func (c test) on(t *trials) finding {
	switch {
	case t.noSteps.bug != "" && c.name == "keeps-time":
		return finding{fail, "It takes no steps.", t.noSteps, "balls"}
	case t.noSteps.bug != "":
		return finding{result: skip, seen: "There are no steps to judge."}
	case t.coarse != "" && c.readsDraw:
		return finding{result: skip, seen: t.coarse}
	}
	return c.judge(t)
}

var (
	timingSettings = []string{"max-dt", "sim-rate", "max-frame", "interpolation"}
	logSettings    = []string{"trace", "from", "process", "column", "unit", "refresh", "sync"}
)

var lengthSetting = setting.Setting{
	Name: "length", Kind: setting.Duration, Min: 10, Max: 300, Default: "300s", Help: "of the trial at each steady rate; a shorter one misses a slow drift",
}

// Settings declares what can be set for a check. They are some of those of pacing, but no built-in loop is checked unless it is named.
func Settings() []setting.Setting {
	var settings []setting.Setting
	for _, name := range slices.Concat([]string{"loops", "script"}, timingSettings, logSettings) {
		s := *setting.Declaration(pacing.Scene.Defaults(), name)
		switch clean := s.Clean; name {
		case "loops":
			s.Default, s.Help = "", "built-in loops to check, as a scene takes them"
			s.Clean = func(typed string) (string, error) {
				if typed == "" {
					return "", nil
				}
				return clean(typed)
			}
		case "script":
			s.Help = "a Starlark file to check"
		case "trace":
			s.Help = "adds what each loop does on a log of real frame times"
		case "refresh", "sync":
			s = setting.OnlyWhen(func(v setting.Values) bool { return !experiment.Generated(v) }, "without --trace", s)
		}
		settings = append(settings, s)
	}
	return append(settings, lengthSetting)
}

// Run checks the loops that some values of [Settings] name, and returns the verdicts loop by loop.
func Run(ctx context.Context, v setting.Values) ([]Verdict, error) {
	v = setting.Extended(v, pacing.Scene.Settings...)
	if err := setting.CheckLoaded(v); err != nil {
		return nil, err
	}
	loops, err := experiment.Loops(v, nil)
	if err != nil {
		return nil, err
	}
	if len(loops) == 0 {
		return nil, scene.LimitError("name a loop, as in dtlab check mine.star, dtlab check -- ./loop or dtlab check --loops unity")
	}
	log, err := measureLog(ctx, v)
	if err != nil {
		return nil, err
	}

	var verdicts []Verdict
	for index := range loops {
		s := subject{Loop: &loops[index], values: v, index: index}
		t, err := s.play(ctx)
		if err != nil {
			return nil, err
		}
		for _, c := range tests {
			verdicts = append(verdicts, s.verdict(c.name, c.on(t)))
		}
		if log != nil {
			found, err := log.judge(ctx, s.Loop)
			if err != nil {
				return nil, err
			}
			verdicts = append(verdicts, s.verdict("your-log", found))
		}
	}
	return verdicts, nil
}

// A subject is a loop that is being checked.
type subject struct {
	*experiment.Loop
	// The loop is at this index among those of the values.
	values setting.Values
	index  int
}

func (s subject) verdict(name string, f finding) Verdict {
	v := Verdict{Loop: s.Name, Check: name, Result: f.result, Text: f.seen}
	if f.cause.bug != "" {
		v.Text += "\n" + f.cause.bug + "\n" + f.cause.cure
	}
	if f.show != "" {
		v.Command = s.command(f.show)
	}
	return v
}
