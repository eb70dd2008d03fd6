package trace

import "math"

// A mangoPace reads the two columns that explain MangoHud's frametime: fps
// gives away its unit, and elapsed shows whether every frame was logged.
type mangoPace struct {
	fpsColumn, elapsedColumn int
	// perSecond holds fps × frametime for the first rows.
	perSecond   []float64
	first, last float64
}

func newMangoPace(h header) *mangoPace {
	return &mangoPace{fpsColumn: h.index("fps"), elapsedColumn: h.index("elapsed"), first: math.NaN()}
}

func (m *mangoPace) add(cells row, frameTime float64) {
	const sample = 1000
	if len(m.perSecond) < sample {
		if fps, _ := parseNumber(cells.cell(m.fpsColumn)); fps.value*frameTime > 0 {
			m.perSecond = append(m.perSecond, fps.value*frameTime)
		}
	}
	if now, ok := parseNumber(cells.cell(m.elapsedColumn)); ok {
		if m.last = now.value; math.IsNaN(m.first) {
			m.first = now.value
		}
	}
}

// unit returns the unit that has about fps × frametime to the second, if any.
func (m *mangoPace) unit() unit {
	perSecond := median(m.perSecond)
	for _, u := range []unit{milliseconds, microseconds} {
		if u.perSecond/30 < perSecond && perSecond < u.perSecond*30 {
			return u
		}
	}
	return unit{}
}

// elapsed returns the seconds from the first row to the last.
func (m *mangoPace) elapsed() float64 { return nanoseconds.toSeconds(m.last - m.first) }
