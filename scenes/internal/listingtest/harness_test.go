package listingtest

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"dtlab/sim"
)

// A harness runs listings on one stream of frames, inside a file of testdata.
type harness struct {
	setup
	// lane is what the file's numbers belong to, unless it names one.
	lane     string
	stream   sim.StreamOptions
	duration float64
	// listings take the place of the file's lines that read paste("NAME").
	listings map[string]string
	// held are the keys that are down throughout.
	held vector
	// step, if set, is a world in Go, which the file steps by calling step_world.
	step func(dt float64)
}

// streamAt returns the scene's frames at a rate.
func (s setup) streamAt(fps float64) sim.StreamOptions {
	stream := sim.StreamOptions{FPS: fps}
	if s.values.Has("hitch") {
		stream.Hitches = s.values.Hitches("hitch")
	}
	if s.values.Has("jitter") {
		stream.Jitter, stream.Seed = s.values.Number("jitter")/100, s.values.Seed("seed")
	}
	return stream
}

// run returns the numbers that the file reports.
func (h harness) run(t *testing.T) numbers {
	t.Helper()
	source, reported := h.source(t), numbers{}
	thread := new(starlark.Thread)
	thread.SetMaxExecutionSteps(1e7) // a wrong listing may never end
	dialect := &syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true}
	if _, err := starlark.ExecFileOptions(dialect, thread, h.scene.Name, source, h.builtins(reported)); err != nil {
		t.Fatalf("%s at %g fps: %v, with the listings %q", h.lane, h.stream.FPS, err, slices.Collect(maps.Values(h.listings)))
	}
	return reported
}

var pasteLine = regexp.MustCompile(`(?m)^( *)paste\("(.*)"\)\r?$`)

func (h harness) source(t *testing.T) string {
	t.Helper()
	var source string
	for _, name := range []string{"common", h.scene.Name} {
		text, err := os.ReadFile(filepath.Join("testdata", name+".star"))
		if err != nil {
			t.Fatal(err)
		}
		source += string(text)
	}
	unused := maps.Clone(h.listings)
	source = pasteLine.ReplaceAllStringFunc(source, func(line string) string {
		parts := pasteLine.FindStringSubmatch(line)
		indent, name := parts[1], parts[2]
		if h.listings[name] == "" {
			t.Fatalf("there is no listing named %q", name)
		}
		delete(unused, name)
		return indent + strings.ReplaceAll(h.listings[name], "\n", "\n"+indent)
	})
	if len(unused) > 0 {
		t.Fatalf("testdata/%s.star does not run %q", h.scene.Name, unused)
	}
	return source
}

// builtins returns what a file can use. testdata/common.star describes them.
func (h harness) builtins(reported numbers) starlark.StringDict {
	stream, latest := sim.NewStream(h.stream), sim.Frame{}
	all := starlark.StringDict{"math": starlarkmath.Module, "SLACK": starlark.Float(sim.Slack),
		"LANE": starlark.String(h.lane), "DURATION": starlark.Float(h.duration)}
	define := func(name string, do func(args starlark.Tuple) starlark.Value) {
		all[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return do(args), nil
		})
	}
	define("next_frame", func(args starlark.Tuple) starlark.Value {
		frame := stream.NextAtLeast(float(args[0]))
		if frame.End > h.duration+sim.Slack {
			return starlark.False
		}
		latest = frame
		return starlark.True
	})
	define("usual_dt", func(starlark.Tuple) starlark.Value {
		ahead := stream
		return starlark.Float(ahead.Next().DT)
	})
	define("frame_dt", func(starlark.Tuple) starlark.Value { return starlark.Float(latest.DT) })
	define("now", func(starlark.Tuple) starlark.Value { return starlark.Float(latest.End) })
	define("setting", func(args starlark.Tuple) starlark.Value { return starlark.Float(h.values.Number(text(args[0]))) })
	define("step_world", func(args starlark.Tuple) starlark.Value {
		h.step(float(args[0]))
		return starlark.None
	})
	define("held", func(starlark.Tuple) starlark.Value { return &h.held })
	define("vec", func(args starlark.Tuple) starlark.Value { return &vector{x: float(args[0]), y: float(args[1])} })
	define("report", func(args starlark.Tuple) starlark.Value {
		lane := ""
		if len(args) > 2 {
			lane = text(args[2])
		}
		reported[key{cmp.Or(lane, h.lane), h.stream.FPS, text(args[0])}] = float(args[1])
		return starlark.None
	})
	all["watched"] = starlark.NewBuiltin("watched", newWatched)
	return all
}

func float(v starlark.Value) float64 {
	x, isNumber := starlark.AsFloat(v)
	if !isNumber {
		panic("listingtest: want a number, got " + v.String())
	}
	return x
}

func text(v starlark.Value) string { return string(v.(starlark.String)) }
