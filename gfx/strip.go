package gfx

import (
	"math"

	"dtlab/gfx/internal/drawlist"
)

// A Strip is a line or a curtain being drawn through a world. A world has one: end
// it before drawing anything else there. Places that would not move it visibly are
// dropped as they come, so it may be given any number.
type Strip struct {
	world *World
	pen   Pen
	// curtain is the height at which a curtain has its full colour, or 0 for a line.
	curtain   float64
	tolerance float64 // pixels

	samples    []sample
	simplifier simplifier
	heading    Vec3   // of the last segment, as it began
	last       sample // the place given last, even if it is too near to draw
	started    bool
}

// Line starts a line, whose width is the same at any distance.
func (w *World) Line(pen Pen) *Strip {
	w.strip = Strip{world: w, pen: pen, tolerance: tolerance, samples: w.strip.samples[:0]}
	return &w.strip
}

// Curtain starts a translucent wall from a strip down to the floor. It has the full
// colour at that height, and thins out towards the floor.
func (w *World) Curtain(color Color, height float64) *Strip {
	strip := w.Line(Pen{Color: color})
	strip.curtain = max(height, 1e-9)
	// Narrow pieces are slow to fill, and a line along the top hides the difference.
	strip.tolerance = max(tolerance, 1.2*w.canvas.scale)
	return strip
}

// Segment draws a straight line.
func (w *World) Segment(pen Pen, from, to Vec3) {
	strip := w.Line(pen)
	strip.To(from, 1)
	strip.To(to, 1)
	strip.End()
}

// Arrow draws a line with a head whose tip is at to. Like the line's width, the
// head keeps its size in the picture, unless the arrow is too short for it.
func (w *World) Arrow(pen Pen, from, to Vec3) {
	if !(from.Len()+to.Len() < farOff) {
		return
	}
	near, tail, tip := w.clipDistance(), w.ahead(from), w.ahead(to)
	if tip > near && tail < near {
		from, tail = mix(from, to, (near-tail)/(tip-tail)), near
	}
	a, b := w.pixelOf(from), w.pixelOf(to)
	length := math.Hypot(b.X-a.X, b.Y-a.Y)
	if !(tip > near && length > 1) {
		w.Segment(pen, from, to)
		return
	}
	// back returns the place that is seen some pixels short of the tip.
	back := func(pixels float64) Vec3 {
		share := min(1, pixels/length)
		return mix(to, from, share*tip/lerp(tail, tip, share))
	}
	width := pen.Width * w.canvas.scale
	head := min(3*width+9*w.canvas.scale, 0.7*length)
	overlap := 0.0
	if pen.Color.A < 255 {
		overlap = width / 2 // where its round end would show through the head
	}
	w.Segment(pen, from, back(head+overlap))

	// The head is a line that tapers, behind a pixel that fades in.
	taper := func(from, to Vec3, halfWidths [2]float64, colors [2]Color) {
		quad := w.next(&w.lines, drawlist.WorldThinLine, drawlist.Test)
		for k, corner := range corners {
			end := int(corner.X)
			quad[k] = segmentVertex(from, from, to, to, vec4(halfWidths[end], 0, 0, 0), colors[end])
		}
	}
	half := 0.42 * head
	taper(back(head+0.5), back(head-0.5), [2]float64{half, half}, [2]Color{pen.Color.Fade(0), pen.Color})
	taper(back(head-0.5), to, [2]float64{half, -0.3}, [2]Color{pen.Color, pen.Color})
}

// farOff, in pixels or in units, is beyond any picture, and within what a float32 can draw.
const farOff = 1e9

// To extends the strip to a place, where its colour is faded by alpha. The strip is
// cut where it passes behind the camera, and breaks at a place that is not finite.
func (s *Strip) To(place Vec3, alpha float64) {
	w, previous, joined := s.world, s.last, s.started
	if !(place.Len() < farOff) {
		s.End()
		return
	}
	s.last, s.started = sample{place: place, alpha: alpha}, true
	near := w.clipDistance()
	from, to := w.ahead(previous.place)-near, w.ahead(place)-near
	if joined && (from < 0) != (to < 0) {
		t := from / (from - to)
		s.add(sample{place: mix(previous.place, place, t), alpha: lerp(previous.alpha, alpha, t)})
	}
	if to < 0 {
		s.flush()
		return
	}
	s.add(s.last)
}

// End draws the strip. Further places start another with the same pen.
func (s *Strip) End() {
	s.flush()
	s.started = false
}

func (s *Strip) add(next sample) {
	w, n := s.world, len(s.samples)
	next.Point = w.pixelOf(next.place)
	if n > 1 && s.continues(&s.samples[n-2], &next) {
		s.samples[n-1] = next
		return
	}
	if n > 0 {
		if !s.simplifier.restart(s.samples[n-1].Point, next.Point, s.tolerance) {
			return
		}
		s.heading = unit(next.place.Sub(s.samples[n-1].place))
	}
	s.samples = append(s.samples, next)
}

// continues reports whether the last segment, from an anchor, can be stretched to the next sample.
func (s *Strip) continues(anchor, next *sample) bool {
	// An arc that is seen edge-on looks straight, but must keep its depth.
	const depthTolerance = 6 // pixels
	off := next.place.Sub(anchor.place).Cross(s.heading).LenSqr()
	allowed := depthTolerance * s.world.pixelAt(s.world.ahead(next.place))
	return off < allowed*allowed && math.Abs(next.alpha-anchor.alpha) < 0.2 && s.simplifier.covers(next.Point)
}

func (s *Strip) flush() {
	switch {
	case len(s.samples) < 2:
	case s.curtain > 0:
		s.drawCurtain()
	default:
		s.drawLine()
	}
	s.samples = s.samples[:0]
}

func (s *Strip) drawLine() {
	w := s.world
	color, pen := s.pen.inPixels(w.canvas.scale)
	material := drawlist.WorldLine
	if s.pen.thin() {
		material = drawlist.WorldThinLine
	}
	for i := 1; i < len(s.samples); i++ {
		s.segment(w.next(&w.lines, material, drawlist.Test), i, pen, color)
		if a, b := &s.samples[i-1], &s.samples[i]; s.pen.Gap > 0 {
			pen[3] = float32(math.Mod(float64(pen[3])+math.Hypot(b.X-a.X, b.Y-a.Y), float64(pen[2])))
		}
	}
	// The middle of a wide, solid line hides the lines and ghosts behind it.
	if s.pen.thin() || s.pen.Gap > 0 {
		return
	}
	pen[0] -= 0.5 // the shader adds as much, for the smooth edge
	for i := 1; i < len(s.samples); i++ {
		if color.Fade(min(s.samples[i-1].alpha, s.samples[i].alpha)).A > 200 {
			s.segment(w.next(&w.lineDepths, drawlist.LineDepth, drawlist.WriteOnly), i, pen, color)
		}
	}
}

// segment fills in the quad that ends at a sample.
func (s *Strip) segment(quad *drawlist.Quad, i int, pen [4]float32, color Color) {
	before, a, b, after := &s.samples[max(0, i-2)], &s.samples[i-1], &s.samples[i], &s.samples[min(i+1, len(s.samples)-1)]
	v := segmentVertex(before.place, a.place, b.place, after.place, pen, color.Fade(a.alpha))
	quad[0], quad[3] = v, v
	v.Color = color.Fade(b.alpha).bytes()
	quad[1], quad[2] = v, v
}

// segmentVertex holds the inputs of world_segment.glsl.
func segmentVertex(before, from, to, after Vec3, pen [4]float32, color Color) drawlist.Vertex {
	return drawlist.Vertex{
		Position: extend(from, float64(pen[0])), Coords: extend(to, float64(pen[1])),
		Shape: extend(before, float64(pen[2])), Style: extend(after, float64(pen[3])), Color: color.bytes(),
	}
}

func (s *Strip) drawCurtain() {
	const atFloor = 0.22 // the share of the colour that is left there
	w, color := s.world, s.pen.Color
	foot := func(i int) Vec3 { return Vec3{s.samples[i].place[0], 0, s.samples[i].place[2]} }
	first, last := foot(0), foot(len(s.samples)-1)
	length := 0.0
	for i := 1; i < len(s.samples); i++ {
		length += foot(i).Sub(foot(i - 1)).Len()
	}
	var quad drawlist.Quad
	along := 0.0
	for i, top := range s.samples {
		along += foot(i).Sub(foot(max(0, i-1))).Len()
		height := max(0, top.place[1])
		quad[0], quad[3] = quad[1], quad[2]
		quad[1] = drawlist.Vertex{
			Position: extend(foot(i).Add(Vec3{0, height, 0}), 1), Coords: vec4(along, length-along, height, 0),
			Color: color.Fade(top.alpha * lerp(atFloor, 1, min(1, height/s.curtain))).bytes(),
		}
		quad[2] = drawlist.Vertex{Position: extend(foot(i), 1), Coords: vec4(along, length-along, 0, height), Color: color.Fade(top.alpha * atFloor).bytes()}
		if quad[0].Color[3] > 0 || i > 0 && quad[1].Color[3] > 0 {
			*w.next(&w.translucent.current, drawlist.Curtain, drawlist.Test) = quad
		}
	}
	w.translucent.close(w.distanceTo(mix(first, last, 0.5)))
}

// clipDistance is where strips are cut: a little past the near plane, to allow for rounding.
func (w *World) clipDistance() float64 { return 1.05 * w.near }

func (w *World) ahead(place Vec3) float64 { return place.Sub(w.eye).Dot(w.forward) }

// pixelOf returns where a place that is past the near plane is seen.
func (w *World) pixelOf(place Vec3) Point {
	at, _ := w.Project(place)
	return w.canvas.toPixel(at)
}
