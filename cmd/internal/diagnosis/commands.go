package diagnosis

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/internal/trace"
	"dtlab/gfx"
	"dtlab/sim"
)

// ReplayCommand returns the command that plays the balls on a log's longest frame.
func ReplayCommand(log *trace.Log, o Options) string {
	if !o.Part {
		return command("balls", o, "--from=worst")
	}
	return command("balls", o, from(log.BeforeLongest()))
}

// pacingCommand returns the command that plays every loop where a cause is at its worst, on the same screen.
func (e *evidence) pacingCommand(cause Cause) string {
	var flags []string
	if start := e.worstStretch(cause); start > 0 {
		flags = append(flags, from(start))
	}
	// The scene finds the refresh itself, from the display times of the whole log.
	if e.screen.rate > 0 && (e.screen.assumed || e.options.Part || e.options.Refresh > 0) {
		flags = append(flags, fmt.Sprint("--refresh=", hundredths(e.screen.rate)))
	}
	if e.screen.sync == sim.NoSync {
		flags = append(flags, "--sync=off")
	}
	return command("pacing", e.options, flags...)
}

func from(seconds float64) string {
	return "--from=" + strconv.FormatFloat(math.Round(seconds*1000)/1000, 'f', -1, 64) + "s"
}

func command(scene string, o Options, flags ...string) string {
	return gfx.Printable(strings.Join(slices.Concat([]string{"dtlab", scene}, o.LogFlags, flags), " "))
}
