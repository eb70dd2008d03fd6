package gfx

import (
	"image"
	"math"

	"dtlab/gfx/internal/drawlist"
)

// Sheet returns a new, transparent canvas that is drawn into a texture, to be
// shown by [World.Show]. It covers area, in the coordinates of c, with that many
// of its own pixels to each of c's along a side.
func (c *Canvas) Sheet(area Rect, density float64) *Canvas {
	f, index := c.frame, len(c.frame.list.Sheets)
	if index == len(f.sheets) {
		f.sheets = append(f.sheets, new(Canvas))
	}
	const largest = 8000 // pixels a side, which any driver of OpenGL 4.1 holds
	sheet := f.sheets[index]
	sheet.origin, sheet.scale = image.Point{}, min(c.scale*density, largest/max(1, area.W, area.H))
	// The empty border lets a slanted sheet's edge be filtered like the rest.
	pixels := sheet.pixels(area).Inset(-2)
	sheet.begin(f, image.Pt(max(1, pixels.Dx()), max(1, pixels.Dy())), sheet.scale, Color{})
	sheet.origin, sheet.index = pixels.Min, index
	f.list.Sheets = append(f.list.Sheets, &sheet.pass)
	return sheet
}

// Show stands a finished sheet in the world. Place says where each of its points
// goes, all in one plane. Seen squarely at its own size it is as sharp as the
// canvas. It is not lit, and hides what is behind all but its empty parts.
func (w *World) Show(sheet *Canvas, place func(Point) Vec3) {
	c, area, size := w.canvas, sheet.Bounds(), sheet.pass.Size
	sheet.pass.Sampling = w.samplingFor(sheet, place)
	if sheet.pass.Sampling == drawlist.Exact {
		c.labels = append(c.labels, sheet.labels...)
	}

	// The opaque middle needs no blending, and spares a software renderer all
	// that lies behind it. Nine pieces share every corner, so no crack can open.
	middle := sheet.opaque.Inset(8) // as far as filtering reaches
	across := [...]float64{0, float64(middle.Min.X) / float64(size.X), float64(middle.Max.X) / float64(size.X), 1}
	down := [...]float64{0, float64(middle.Min.Y) / float64(size.Y), float64(middle.Max.Y) / float64(size.Y), 1}
	for _, piece := range [...]int{4, 0, 1, 2, 3, 5, 6, 7, 8} {
		state := w.stateFor(drawlist.BlendedTexture, drawlist.TestAndWrite)
		state.Sheet = sheet.index
		if piece == 4 && state.Feather == 0 {
			state.Material = drawlist.OpaqueTexture
		}
		quad := c.pass.NextIn(&w.sheets.current, state)
		for i, corner := range corners {
			u, v := across[piece%3+int(corner.X)], down[piece/3+int(corner.Y)]
			quad[i] = drawlist.Vertex{Position: extend(place(area.At(u, v)), 1), Color: [4]uint8{255, 255, 255, 255}, Coords: vec4(u, v, 0, 0)}
		}
	}
	w.sheets.close(w.distanceTo(place(area.At(0.5, 0.5))))
}

// samplingFor returns the cheapest way to read a sheet that keeps it legible where it is seen.
func (w *World) samplingFor(sheet *Canvas, place func(Point) Vec3) drawlist.Sampling {
	c, area, drift := w.canvas, sheet.Bounds(), 0.0
	var seen [4]Point
	for i, corner := range corners {
		p := area.At(corner.X, corner.Y)
		seen[i], _ = w.Project(place(p))
		drift = max(drift, math.Hypot(seen[i].X-p.X, seen[i].Y-p.Y))
	}
	length := func(i, j int) float64 { return math.Hypot(seen[i].X-seen[j].X, seen[i].Y-seen[j].Y) }
	switch shrink := min(length(0, 1)/area.W, length(0, 3)/area.H, length(1, 2)/area.H) * c.scale / sheet.scale; {
	case drift < 0.3*c.Pixel() && sheet.scale == c.scale:
		return drawlist.Exact
	case shrink > 0.65:
		return drawlist.Smooth
	}
	return drawlist.Mipmapped
}
