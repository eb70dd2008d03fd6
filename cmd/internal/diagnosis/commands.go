package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/internal/trace"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A Play is a scene and the settings with which it shows something of a log. They leave out those that name the log.
type Play struct {
	Scene   string
	Changes []scenes.Change
}

// playOf takes flags as words of the form name=value.
func playOf(scene, flags string) Play {
	p := Play{Scene: scene}
	for word := range strings.FieldsSeq(flags) {
		name, text, _ := strings.Cut(word, "=")
		p.Changes = append(p.Changes, scenes.Change{Name: name, Text: text})
	}
	return p
}

func (p Play) command(o Options) string {
	words := slices.Concat([]string{"dtlab", p.Scene}, o.LogFlags)
	for _, change := range p.Changes {
		words = append(words, "--"+change.Name+"="+change.Text)
	}
	return gfx.Printable(strings.Join(words, " "))
}

// ReplayCommand returns the command that plays the balls on a log's longest frame.
func ReplayCommand(log *trace.Log, o Options) string {
	if !o.Part {
		return playOf("balls", "from=worst").command(o)
	}
	return playOf("balls", from(log.BeforeLongest())).command(o)
}

// hitchPlay opens the pile if the hitch misses the balls' bounces, since they would then show nothing.
func (e *evidence) hitchPlay(frame int) Play {
	const visibleGain = 5 // percent of a ball's energy
	before := max(e.log.Start, e.starts[frame]-1)
	start, tried := "from=worst", "from=worst"
	if e.options.Part || e.log.Frames[frame] < e.log.Frames[e.log.Longest()] {
		start, tried = from(before), ""
	}
	if e.measure("balls", before, tried, 0)["peak_energy_error"] < visibleGain {
		return playOf("pile", start)
	}
	return playOf("balls", start)
}

// pacingPlay plays a fault's worst spell beside a cure or, with none, on the screen that it was judged by.
func (e *evidence) pacingPlay(f *fault, cure string) Play {
	s, flags := e.stretchOf((f.worst.first+f.worst.last)/2), ""
	switch bare := e.log.Shown == nil && !s.inStep && s.coarse != CoarseClock; {
	case strings.Contains(cure, "screen=simulated"):
	case bare && s.period == 0 && s.coarse == "":
		flags = fmt.Sprint("sync=vrr refresh=", trace.FastestRefresh)
	case bare:
		flags = fmt.Sprint("sync=off refresh=", hundredths(cmp.Or(e.screen.rate, 60)))
	case s.period > 0 && (e.options.Part || e.options.Refresh > 0):
		// Otherwise the scene finds the refresh itself, from the whole log.
		flags = fmt.Sprint("refresh=", hundredths(e.screen.rate))
	}
	flags += " " + cure
	if start := e.spanOf(f.worst).From; start >= 0.1 {
		flags = from(start) + " " + flags
	}
	return playOf("pacing", flags)
}

func from(seconds float64) string {
	return "from=" + strconv.FormatFloat(math.Round(seconds*1000)/1000, 'f', -1, 64) + "s"
}
