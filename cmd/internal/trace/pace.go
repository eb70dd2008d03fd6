package trace

import (
	"math"
	"slices"
)

// A pace reads the columns that explain the frame times: MangoHud's fps gives
// away their unit, and a clock shows whether every frame was logged.
type pace struct {
	fpsColumn, elapsedColumn int
	clockUnit                unit
	resample                 string
	// perSecond holds fps × frametime for the first rows.
	perSecond   []float64
	first, last float64
}

// newPace returns nil if the table has no clock in a known unit beside its frame times.
func newPace(l layout) *pace {
	h := l.header
	if l.source.format == mangoHud {
		return &pace{fpsColumn: h.index("fps"), elapsedColumn: h.index("elapsed"), clockUnit: nanoseconds,
			resample: "capture again with log_interval=0", first: math.NaN()}
	}
	clock := slices.IndexFunc(h, func(n name) bool { return n.unit.isTime() && slices.Contains(clockNames, n.stem) })
	if clock < 0 || l.source.format != ownTable || !h[l.times[0]].isOwn() && l.source.unit != frameRate {
		return nil
	}
	return &pace{fpsColumn: -1, elapsedColumn: clock, clockUnit: h[clock].unit, resample: "write a row for every frame", first: math.NaN()}
}

func (p *pace) add(cells row, frameTime float64) {
	const sample = 1000
	if len(p.perSecond) < sample {
		if fps, _ := parseNumber(cells.cell(p.fpsColumn)); fps.value*frameTime > 0 {
			p.perSecond = append(p.perSecond, fps.value*frameTime)
		}
	}
	if now, ok := parseNumber(cells.cell(p.elapsedColumn)); ok {
		if p.last = now.value; math.IsNaN(p.first) {
			p.first = now.value
		}
	}
}

// unit returns the unit that has about fps × frametime to the second, if any.
func (p *pace) unit() unit {
	perSecond := median(p.perSecond)
	for _, u := range []unit{milliseconds, microseconds} {
		if u.perSecond/30 < perSecond && perSecond < u.perSecond*30 {
			return u
		}
	}
	return unit{}
}

// elapsed returns the seconds from the first row to the last.
func (p *pace) elapsed() float64 { return p.clockUnit.toSeconds(p.last - p.first) }
