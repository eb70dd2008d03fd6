package trace

import (
	"slices"
	"strings"
)

// The values of Log.Format.
const (
	presentMon     = "PresentMon"
	capFrameX      = "CapFrameX"
	mangoHud       = "MangoHud"
	fraps          = "FRAPS"
	unreal         = "Unreal"
	ownTable       = "table"
	ownList        = "list"
	ownJSON        = "JSON"
	jsonLines      = "JSON Lines"
	printed        = "console"
	chrome         = "Chrome"
	android        = "Android"
	surfaceFlinger = "SurfaceFlinger"
	afterburner    = "Afterburner"
	metalHUD       = "Metal HUD"
)

// TimesPresents reports whether the frames run from present to present, and not from one reading of the clock to the next.
func (l *Log) TimesPresents() bool {
	return l.Format == mangoHud || l.Format == fraps || l.Format == metalHUD || parseName(l.Column).whole == "msbetweenpresents"
}

// HasThreads reports whether a [Detail] times one of the game's threads, and not the whole CPU.
func (l *Log) HasThreads() bool { return l.Format == unreal }

// A kind says what a column's numbers stand for.
type kind int

const (
	lengthsOrClock kind = iota // only the numbers can tell
	lengths
	clock
)

// A source is one way in which a table holds frame times.
type source struct {
	format string
	// marks are other columns that the table must have.
	marks []string
	// columns are alternatives, best first. "A+B" is the sum of two.
	columns []string
	unit    unit
	kind    kind
}

// unscaledNames come first, since Unity caps its deltaTime and scales it.
var unscaledNames = []string{"unscaled delta time", "time unscaled delta time", "unscaled dt"}

var ownNames = slices.Concat(unscaledNames, []string{
	"frame time", "frame times", "dt", "delta", "deltas", "delta time", "delta times", "delta t", "Δt",
	"frame delta", "frame duration", "frame ms", "time delta time",
})

var clockNames = []string{"timestamp", "time", "elapsed", "t"}

// sources are tried in order.
var sources = []source{
	{presentMon, nil, []string{"MsBetweenAppStart"}, milliseconds, lengths},
	{presentMon, []string{"Application"}, []string{"FrameTime"}, milliseconds, lengths},
	{presentMon, nil, []string{"MsBetweenPresents", "CPUBusy+CPUWait"}, milliseconds, lengths},
	{unreal, []string{"EVENTS"}, []string{"FrameTime"}, milliseconds, lengths},
	{unreal, []string{"GT (ms)", "RT (ms)"}, []string{"Frame (ms)"}, milliseconds, lengths},
	{mangoHud, []string{"fps", "elapsed"}, []string{"frametime"}, unit{}, lengths},
	{ownTable, nil, ownNames, unit{}, lengthsOrClock},
	{mangoHud, []string{"elapsed"}, []string{"fps"}, frameRate, lengths},
	{fraps, []string{"Frame"}, []string{"Time (ms)"}, milliseconds, clock},
	{ownTable, nil, []string{"fps"}, frameRate, lengths},
	{ownTable, nil, clockNames, unit{}, clock},
}

// recognise returns the first source that fits the header, and the columns that
// add up to its frame time. There are none if no source fits.
func recognise(h header) (source, []int) {
	for _, s := range sources {
		// A summary may well have a date or a rate, but not of single frames.
		indirect := s.kind == clock || s.unit == frameRate
		if indirect && h.isSummary() || s.marks != nil && h.indices(s.marks...) == nil {
			continue
		}
		for _, column := range s.columns {
			if found := h.indices(strings.Split(column, "+")...); found != nil {
				return s, found
			}
		}
	}
	return source{format: ownTable}, nil
}

var ownKeys, unscaledKeys = parseHeader(ownNames), parseHeader(unscaledNames)

// isOwn reports whether people give this name to frame times.
func (n name) isOwn() bool { return n.isAmong(ownKeys) }

func (n name) isAmong(keys header) bool {
	return slices.ContainsFunc(keys, func(key name) bool { return key.whole == n.whole || key.whole == n.stem })
}

// isGenerated reports whether PresentMon's FrameType names a frame generator.
// New generators keep coming, so it is the other values that are listed.
func isGenerated(frameType string) bool {
	return !slices.ContainsFunc(
		[]string{"", "Application", "NA", "NotSet", "Repeated", "Unknown", "Unspecified"},
		func(other string) bool { return strings.EqualFold(other, frameType) })
}

// unrealFooter begins the row of metadata that ends an Unreal log.
const unrealFooter = "[HasHeaderRowAtEnd]"
