package ui

import (
	"slices"

	"dtlab/gfx"
)

// A sidePanel holds controls or text. It opens beside the scene, never over
// it, so that the effect of a change is in view. It scrolls by whole rows, so
// that no label is cut off.
type sidePanel struct {
	title string
	items []*control
	close *control

	area   gfx.Rect
	listed []*control // the items that the bar is not showing
	cells  []cell
	rows   []float64 // each row's top, and then the last one's bottom
	scroll float64   // in rows
	reveal *control
	// thumb is the scroll bar's, and is empty if everything fits.
	thumb gfx.Rect
}

// A cell is an item's place, before scrolling.
type cell struct {
	area gfx.Rect
	row  int
}

const (
	panelPadding = 24.0
	panelHeader  = 70.0
	keyColumn    = 205.0
	menuColumn   = 210.0
)

func (p *Page) newSidePanel(title string, groups ...[]*control) sidePanel {
	return sidePanel{title: title, items: slices.Concat(groups...), close: &control{label: "Close", icon: closeIcon, press: p.ClosePanel}}
}

func (p *Page) panelButton(label string, s *sidePanel) *control {
	return newButton(label, func() { p.toggleSidePanel(s) }, func() bool { return p.panel == s })
}

// ClosePanel closes the side panel, if one is open.
func (p *Page) ClosePanel() { p.toggleSidePanel(nil) }

func (p *Page) toggleSidePanel(s *sidePanel) {
	if p.panel != nil && (p.focus == p.panel.close || slices.Contains(p.panel.listed, p.focus)) {
		p.focus = nil
	}
	if p.panel == s {
		s = nil
	}
	p.panel = s
}

func (p *Page) layOutSidePanel(area *gfx.Rect) gfx.Rect {
	s := p.panel
	s.area = cutPanel(area, min(660, 0.62*area.W), 0.56*area.H)
	body := s.area.Inset(panelPadding, 0)
	header := body.CutTop(panelHeader)
	body.CutBottom(12)
	p.place(s.close, gfx.Around(header.At(1, 0.55).Add(-22, 0), 44, 44))

	s.listed = s.listed[:0]
	for _, c := range s.items {
		if c.area.Empty() && !c.off() {
			s.listed = append(s.listed, c)
		}
	}
	p.flow(s, body.W)
	first, end := s.window(body.H)
	for i, cell := range s.cells {
		// A heading is not left at the bottom with nothing under it.
		if cell.row >= first && cell.row < end && (s.listed[i].kind != heading || cell.row < end-1) {
			cell.area.X, cell.area.Y = body.X+cell.area.X, body.Y+s.rows[cell.row]-s.rows[first]
			p.place(s.listed[i], cell.area)
		}
	}
	s.thumb = gfx.Rect{}
	if total := s.rows[len(s.rows)-1]; total > body.H {
		s.thumb = gfx.Rect{X: body.Right() + 10, Y: body.Y + body.H*s.rows[first]/total, W: 6, H: body.H * (s.rows[end] - s.rows[first]) / total}
	}
	return s.area
}

// flow sets a side panel's items in rows, like words in a paragraph.
func (p *Page) flow(s *sidePanel, width float64) {
	s.cells, s.rows = s.cells[:0], append(s.rows[:0], 0)
	x, bottom := 0.0, 0.0
	for i, c := range s.listed {
		w, h, gap := p.itemSize(c, width)
		if i > 0 && (x+w > width+0.01 || c.kind != s.listed[i-1].kind) {
			x, s.rows = 0, append(s.rows, bottom)
		}
		row := len(s.rows) - 1
		s.cells = append(s.cells, cell{gfx.Rect{X: x, W: w, H: h}, row})
		x, bottom = x+w+gap, max(bottom, s.rows[row]+h+min(gap, 10))
	}
	s.rows = append(s.rows, bottom)
}

func (p *Page) itemSize(c *control, width float64) (w, h, gap float64) {
	small, half := gfx.Small(gfx.Color{}), (width-sliderGap)/2
	switch c.kind {
	case button:
		if c.number != "" {
			return width, 44, 4
		}
		if c.detail != "" {
			return width, max(48, p.canvas.Height(c.detail, small, width-menuColumn)), 6
		}
		return min(width, p.buttonWidth(c)), 48, 10
	case slider:
		if p.sliderWidth(c) > half {
			half = width
		}
		return half, 68, sliderGap
	case field:
		return width, 48, 10
	case paragraph:
		return width, p.canvas.Height(c.label, small, width), 10
	case keyRow:
		return width, p.canvas.Height(c.detail, small, width-keyColumn), 3
	}
	return width, 44, 0
}

// window returns the rows that show in a height, after settling the scroll.
func (s *sidePanel) window(height float64) (first, end int) {
	count := len(s.rows) - 1
	firstToShow := func(row int) int {
		first := row
		for first > 0 && s.rows[row+1]-s.rows[first-1] <= height {
			first--
		}
		return first
	}
	if i := slices.Index(s.listed, s.reveal); i >= 0 {
		row := s.cells[i].row
		s.scroll = max(float64(firstToShow(row)), min(s.scroll, float64(row)))
	}
	s.scroll, s.reveal = max(0, min(s.scroll, float64(firstToShow(count-1)))), nil
	first = int(s.scroll + 0.5)
	for end = first; end < count && s.rows[end+1]-s.rows[first] <= height; {
		end++
	}
	return first, end
}

// drag scrolls: the bar's thumb follows the pointer, and so does the content elsewhere.
func (s *sidePanel) drag(from gfx.Point, dy float64) {
	count := float64(len(s.rows) - 1)
	if from.X > s.area.Right()-panelPadding {
		s.scroll += dy * count / s.area.H
	} else {
		s.scroll -= dy * count / s.rows[len(s.rows)-1]
	}
}
