package scene

import "dtlab/gfx"

// Details is a set of the things that take room from a stage.
type Details uint16

// The details, from the last to give way to the first.
const (
	Caption  Details = 1 << iota // in its short form, if it has one
	OwnTitle                     // a speaker's
	SourceName
	FirstPlot
	LongCaption
	Warning
	Title
	CardNames // without them, the names stand on the stage
	CardFigures
	CardSteps
	SecondPlot
	ThirdPlot
	Ruler
	Readout
	Legend
	endOfDetails

	// essential details may squeeze the stage. The others may only use room that it can spare, and the trimmings only in a large picture.
	essential = Caption | OwnTitle | SourceName | FirstPlot
	trimmings = SecondPlot | ThirdPlot | Ruler | Readout | Legend
)

// Has reports whether a set holds any of some details.
func (d Details) Has(some Details) bool { return d&some != 0 }

// If returns d when a condition holds, and otherwise none.
func (d Details) If(condition bool) Details {
	if condition {
		return d
	}
	return 0
}

// Fit is the one rule of what gives way in a small picture. It takes the wanted details from the most important, and
// keeps each that leaves the stage enough of an area. Stage returns the room that a set of details leaves.
func Fit(area gfx.Rect, wanted Details, stage func(Details) gfx.Rect) (kept Details) {
	// In logical units.
	const (
		leastWidth, leastHeight = 240, 200
		easyWidth, easyHeight   = 560, 380
		easyShare               = 0.36
		largeStage              = 860 * 500
	)
	fits := func(details, added Details) bool {
		room := stage(details)
		if essential.Has(added) {
			return room.W >= leastWidth && room.H >= leastHeight
		}
		easy := room.W >= easyWidth && room.H >= easyHeight && room.W*room.H >= easyShare*area.W*area.H
		return easy && (room.W*room.H >= largeStage || !trimmings.Has(added))
	}
	if fits(wanted, Legend) { // the usual case
		return wanted
	}
	for detail := Details(1); detail < endOfDetails; detail <<= 1 {
		switch {
		case !wanted.Has(detail):
		case fits(kept|detail, detail):
			kept |= detail
		case trimmings.Has(detail): // the lesser ones go with it
			return kept
		}
	}
	return kept
}
