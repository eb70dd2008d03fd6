package trace

import (
	"cmp"
	"slices"
	"strings"
)

// Chrome also draws frames for its compositor alone, so under a CSS animation they go on while the page is stalled.
// The page's own animation callbacks do not.
const drawEvent, callbackEvent = "DrawFrame", "FireAnimationFrame"

// chromeEvents gathers those events of a trace from Chrome's Performance panel, as a document is read.
type chromeEvents struct {
	draws, callbacks processes
	// ends holds when each callback ends, by when it starts.
	ends map[float64]float64
	// event is the one being read, whose fields come in any order.
	event struct{ name, phase, stamp, duration, process, tree string }
	// found is whether any object has looked like a trace event.
	found bool
}

// isChromeEvent reports whether a path is where a trace keeps its events.
func isChromeEvent(path string) bool {
	return path == "[]" || strings.EqualFold(path, ".traceEvents[]")
}

func (c *chromeEvents) set(path, text string) {
	list, field, _ := strings.Cut(path, "[].")
	if !isChromeEvent(list + "[]") {
		return
	}
	switch strings.ToLower(field) {
	case "name":
		c.event.name = strings.TrimSpace(text)
	case "ph":
		c.event.phase = text
	case "ts":
		c.event.stamp = text
	case "dur":
		c.event.duration = text
	case "pid":
		c.event.process = text
	case "args.layertreeid":
		c.event.tree = "tree-" + text
	}
}

// endEvent passes over the event that ends a DrawFrame: some versions write each as a pair.
func (c *chromeEvents) endEvent() error {
	e := c.event
	c.event = chromeEvents{}.event
	if e.phase == "" || e.stamp == "" {
		return nil
	}
	c.found = true
	stamp, ok := parseNumber(e.stamp)
	events := &c.draws
	switch {
	case !ok || strings.EqualFold(e.phase, "e"):
		return nil
	case strings.EqualFold(e.name, callbackEvent):
		if c.ends == nil {
			c.ends = map[float64]float64{}
		}
		events, c.ends[stamp.value] = &c.callbacks, stamp.value+positiveIn(e.duration)
	case !strings.EqualFold(e.name, drawEvent):
		return nil
	}
	page, err := events.groupOf(swapChain{e.process, e.process, e.tree})
	if err != nil {
		return err
	}
	return events.addTo(page, present{value: stamp.value})
}

func (c *chromeEvents) hasFrames() bool { return len(c.draws.groups)+len(c.callbacks.groups) > 0 }

func (c *chromeEvents) toSeries(asked string, forced unit, unclosed bool) (*series, error) {
	// A page that asks for only a few callbacks does not animate by them.
	events, name := &c.draws, drawEvent
	if strings.EqualFold(asked, callbackEvent) || asked == "" && c.callbacks.kept > 1 && 10*c.callbacks.kept > c.draws.kept {
		events, name = &c.callbacks, callbackEvent
	}
	s := newSeries(chrome, name)
	s.kind, s.unit, s.log.Composited = clock, cmp.Or(forced, microseconds), true
	if unclosed {
		s.warn("the trace is cut short, and its events are in no order, so frames may be missing")
	}
	err := events.choose(s)
	slices.Sort(s.values)
	s.values = slices.Compact(s.values)
	if name == callbackEvent {
		s.values = c.firstOfEachFrame(s.values)
	}
	return s, err
}

// firstOfEachFrame keeps one of the callbacks that run one straight after another.
func (c *chromeEvents) firstOfEachFrame(starts []float64) []float64 {
	const leastGap = 200 // µs between frames, for style and paint
	var end float64
	return without(starts, func(i int) bool {
		follows := i > 0 && starts[i]-end < leastGap
		end = c.ends[starts[i]]
		return follows
	})
}
