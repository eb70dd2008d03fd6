package trace

import (
	"cmp"
	"slices"
	"strings"
)

// chromeEvents gathers the DrawFrame events of a trace from Chrome's Performance panel, as a document is read.
type chromeEvents struct {
	processes processes
	// event is the one being read, whose fields come in any order.
	event struct{ name, phase, stamp, process, tree string }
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
	if !strings.EqualFold(e.name, "DrawFrame") || strings.EqualFold(e.phase, "e") {
		return nil
	}
	stamp, ok := parseNumber(e.stamp)
	if !ok {
		return nil
	}
	page, err := c.processes.groupOf(swapChain{e.process, e.process, e.tree})
	if err != nil {
		return err
	}
	return c.processes.addTo(page, present{value: stamp.value})
}

func (c *chromeEvents) hasFrames() bool { return len(c.processes.groups) > 0 }

func (c *chromeEvents) toSeries(forced unit, unclosed bool) (*series, error) {
	s := newSeries(chrome, "DrawFrame")
	s.kind, s.unit, s.log.Composited = clock, cmp.Or(forced, microseconds), true
	if unclosed {
		s.warn("the trace is cut short, and its events are in no order, so frames may be missing")
	}
	err := c.processes.choose(s)
	slices.Sort(s.values)
	s.values = slices.Compact(s.values)
	return s, err
}
