package gfx

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx/internal/drawlist"
)

// A Sphere is a glossy ball.
type Sphere struct {
	Centre Vec3
	Radius float64
	// Color may be translucent, for a ghost.
	Color Color
	// Marking, from 0 to 5, tells balls apart without their colour. It can also be [Lamp].
	Marking int
	// Glows makes it a lamp.
	//
	// Deprecated: Set Marking to [Lamp].
	Glows bool
	// Shade, from 0 to 1, is how much of its light the balls around it take away.
	// About 0.15 suits the face of a pile. From 0.5 it counts as buried among them,
	// which leaves it to them to hide what is behind, and is faster.
	Shade float64
	// Glow, from 0 to 1, is how far it shines in its own colour, whatever the light.
	Glow float64
}

// Lamp is the marking of a sphere that shines by itself, in place of being lit.
const Lamp = 6

// A placedSphere is one that is in view.
type placedSphere struct {
	drawlist.SphereInstance
	pixels float32 // its radius in the picture
	// tangent is the squared length of a tangent from the eye. Ordered by it, spheres
	// that do not cut each other overlap rightly, whatever their sizes.
	tangent float32
}

const (
	smallSphere = 10.0 // the radius in pixels under which markings and reflections of lamps would not show
	crowd       = 100  // with more large spheres than this, skipping hidden ones matters more than where two cut
)

// Sphere draws a ball, with its shadow and its reflection if there is a floor.
func (w *World) Sphere(s Sphere) {
	w.place(&s)
	if s.Radius > 0 && s.Centre[1] > 0 && s.Centre.LenSqr() < farOff*farOff {
		w.casters = append(w.casters, s)
	}
}

// Bead draws a small ball that casts no shadow, and never shrinks out of sight.
func (w *World) Bead(centre Vec3, radius float64, color Color) {
	_, _, ahead := w.view(centre)
	w.place(&Sphere{Centre: centre, Radius: max(radius, 0.9*w.pixelAt(ahead)), Color: color})
}

func (w *World) place(s *Sphere) {
	x, y, ahead := w.view(s.Centre)
	tangent := x*x + y*y + ahead*ahead - s.Radius*s.Radius
	// The comparisons are also false for a ball that has been flung to infinity or NaN.
	if s.Color.A > 0 && s.Radius > 0 && tangent > 0 && tangent < farOff*farOff && w.inView(x, y, ahead, s.Radius) {
		pixels := s.Radius / w.pixelAt(ahead)
		if ahead < w.near+s.Radius {
			pixels = math.Inf(1) // only the full shader can draw it there
		}
		w.spheres = append(w.spheres, placedSphere{s.instance(), float32(pixels), float32(tangent)})
	}
}

// inView reports whether a sphere, placed as by [Camera.view], may reach into the clip.
func (w *World) inView(x, y, ahead, radius float64) bool {
	centre, focal, clip := w.canvas.toPixel(w.centre), w.focal*w.canvas.scale, w.state.Clip.Inset(-1)
	within := func(offset, edge float64) bool {
		beyond := offset*focal - ahead*edge
		return beyond < 0 || beyond*beyond < radius*radius*(focal*focal+edge*edge)
	}
	return ahead > -radius &&
		within(x, float64(clip.Max.X)-centre.X) && within(-x, centre.X-float64(clip.Min.X)) &&
		within(y, float64(clip.Max.Y)-centre.Y) && within(-y, centre.Y-float64(clip.Min.Y))
}

func (s *Sphere) instance() drawlist.SphereInstance {
	marking := uint8(s.Marking)
	if s.Glows {
		marking = Lamp
	}
	return drawlist.SphereInstance{
		Centre: vec3(s.Centre), Radius: float32(s.Radius), Color: s.Color.bytes(),
		Marking: marking, Shade: uint8(255 * mgl64.Clamp(s.Shade, 0, 1)), Glow: uint8(255 * mgl64.Clamp(s.Glow, 0, 1)),
	}
}

func (s *placedSphere) opaque() bool { return s.Color[3] == 255 }

func (s *placedSphere) small() bool { return s.pixels < smallSphere && s.Marking == 0 }

// sortSpheres fills order with the spheres' indices, in its low halves, from far to near.
func (w *World) sortSpheres() {
	w.order = w.order[:0]
	for i := range w.spheres {
		// The bits of a positive float are in the same order as its value.
		w.order = append(w.order, uint64(^math.Float32bits(w.spheres[i].tangent))<<32|uint64(i))
	}
	slices.Sort(w.order)
}

func (w *World) addSphereDepths() {
	for _, material := range [...]drawlist.Material{drawlist.SphereDepth, drawlist.SmallSphereDepth} {
		state, small := w.stateFor(material, drawlist.WriteOnly), material == drawlist.SmallSphereDepth
		for i := range w.spheres {
			if s := &w.spheres[i]; s.small() == small && s.opaque() && s.pixels > 1.5 && s.Shade < 128 {
				w.addInstance(&w.batches, state, s.SphereInstance)
			}
		}
	}
}

// addSpheres adds either the ghosts, which lines show through, or all the others.
func (w *World) addSpheres(ghosts bool) {
	large := 0
	for i := range w.spheres {
		if !w.spheres[i].small() {
			large++
		}
	}
	state := w.stateFor(drawlist.Sphere, drawlist.Test)
	for _, key := range w.order {
		s := &w.spheres[uint32(key)]
		if isGhost := !s.opaque() && !s.small(); isGhost != ghosts {
			continue
		}
		switch {
		case s.small():
			state.Material = drawlist.SmallSphere
		case large > crowd && !ghosts:
			state.Material = drawlist.CrowdSphere
		default:
			state.Material = drawlist.Sphere
		}
		w.addInstance(&w.batches, state, s.SphereInstance)
	}
}

func (w *World) addInstance(batches *[]drawlist.Batch, state drawlist.State, instance drawlist.SphereInstance) {
	pass := &w.canvas.pass
	drawlist.Extend(batches, state, len(pass.Spheres))
	pass.Spheres = append(pass.Spheres, instance)
}
