package gfx

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx/internal/drawlist"
)

// spread is how much a penumbra widens for each unit from its caster.
const spread = 0.055

// addShadows draws the shadows and reflections of all that stands over the floor.
func (w *World) addShadows() {
	// As spheres grow many, one shadow for all takes over from one for each.
	strength, crowded := 1-w.slab.Fade, Ramp(float64(len(w.casters)), 40, 100)
	if crowded > 0 {
		w.crowdShadow(strength * crowded)
	}
	if crowded < 1 {
		// Each kind has a turn of its own, so that it makes one batch.
		for _, draw := range [...]func(*World, *Sphere, float64){(*World).reflect, (*World).castShadow, (*World).contactShadow} {
			for i := range w.casters {
				s := &w.casters[i]
				opacity := float64(s.Color.A) / 255
				draw(w, s, strength*(1-crowded)*opacity*opacity*Ramp(s.Centre[1], 0, s.Radius))
			}
		}
	}
	for i := range w.meshes {
		w.meshShadow(&w.meshes[i])
	}
}

// alongLight returns where the key light throws a place on the floor.
func alongLight(place Vec3) Vec3 { return place.Sub(keyLight.Mul(place[1] / keyLight[1])) }

// castShadow draws the ellipse that a sphere keeps the key light from.
func (w *World) castShadow(s *Sphere, strength float64) {
	distance := s.Centre[1] / keyLight[1] / s.Radius
	color := w.canvas.Theme().Shadow.Fade(0.72 * strength / (1 + 0.06*distance) * Ramp(distance, 60, 30))
	if color.A < 2 || math.IsNaN(distance) {
		return
	}
	away := unit(Vec3{-keyLight[0], 0, -keyLight[2]})
	aside := Vec3{-away[2], 0, away[0]}
	slant := -away.Dot(keyLight) / keyLight[1]
	reach := 1.25 + 1.1*spread*distance
	quad := w.next(&w.shadows, drawlist.SphereShadow, drawlist.NoDepth)
	for i, corner := range square {
		u, v := corner.X*reach, corner.Y*reach
		place := alongLight(s.Centre).Add(aside.Mul(u * s.Radius)).Add(away.Mul(v * s.Radius / keyLight[1]))
		// The side that lies nearer the ball is the crisper.
		penumbra := spread * (distance + 3*slant*v)
		quad[i] = drawlist.Vertex{Position: extend(place, 1), Color: color.bytes(), Coords: vec4(u, v, penumbra, 0)}
	}
}

// contactShadow darkens the floor right under a low sphere, and lends it a little of its colour.
func (w *World) contactShadow(s *Sphere, strength float64) {
	gap := max(0, s.Centre[1]/s.Radius-1)
	if !(gap < 4) {
		return
	}
	patch := func(reach float64) Patch { return Patch{s.Centre[0], s.Centre[2], reach * s.Radius, reach * s.Radius} }
	shadow, near := w.canvas.Theme().Shadow, strength*Ramp(gap, 4, 0)
	w.blob(&w.shadows, patch(2.6), 0.3, s.Color.Fade(0.14*near))
	w.blob(&w.shadows, patch(1.7+0.2*gap), 0.4, shadow.Fade(0.45*near/(1+gap)))
	w.blob(&w.shadows, patch(0.9), 1, shadow.Fade(strength*(1-2*gap)))
}

// reflect draws a sphere's faint image in the floor.
func (w *World) reflect(s *Sphere, strength float64) {
	// Any higher, and all of the image has faded.
	if s.Centre[1] > 3.6*s.Radius || w.eye[1] <= 0 {
		return
	}
	image := *s
	image.Centre[1], image.Color = -s.Centre[1], s.Color.Fade(0.3*strength)
	if x, y, ahead := w.view(image.Centre); w.inView(x, y, ahead, s.Radius) {
		w.addInstance(&w.shadows, w.stateFor(drawlist.SphereReflection, drawlist.NoDepth), image.instance())
	}
}

// meshShadow flattens the side of a mesh that faces the key light onto the floor,
// and gives its outline a penumbra that widens with height.
func (w *World) meshShadow(m *placedMesh) {
	strength := 0.6 * (1 - w.slab.Fade) * float64(m.surface.Color.A) / 255
	if m.surface.Glass {
		strength *= 0.3
	}
	color := w.canvas.Theme().Shadow.Fade(strength)
	// A wire hides only a part of the light from far below it, so its shadow pales sooner.
	thickness := m.thickness * math.Cbrt(math.Abs(m.model.Det()))
	paling := 0.15 + 2*spread/thickness
	w.addMesh(&w.shadows, w.stateFor(drawlist.MeshShadow, drawlist.NoDepth), drawlist.MeshInstance{
		Mesh: &m.data, Model: matrix(m.model), Paint: color.floats(), Paling: float32(paling),
		Mirrored: m.mirrored() != (w.eye[1] < 0), FrontOnly: true,
	})

	// Leaving out the stretch keeps the penumbra as wide on every side.
	rotation := mgl64.Mat3FromCols(unit(m.model.Col(0).Vec3()), unit(m.model.Col(1).Vec3()), unit(m.model.Col(2).Vec3()))
	w.facing = m.faces(w.facing[:0], m.model.Inv().Mul4x1(keyLight.Vec4(0)))
	for i := range m.edges {
		side, onOutline := m.edges[i].outline(w.facing)
		if !onOutline || !w.facing[side.triangle] {
			continue
		}
		quad := w.next(&w.shadows, drawlist.Penumbra, drawlist.NoDepth)
		for end, index := range side.ends {
			place := m.placeOf(index)
			height := max(0, place[1])
			outward := unit(alongLight(rotation.Mul3x1(m.outward[m.welded[index]])))
			width := min(0.03+2*spread*height, 0.7*thickness)
			inner := drawlist.Vertex{
				Position: extend(alongLight(place), 1), Coords: vec4(min(1, 1+20*place[1]), 0, 0, 0),
				Color: color.Fade(float64(m.data.Vertices[index].Opacity) / (1 + paling*height)).bytes(),
			}
			outer := drawlist.Vertex{Position: extend(alongLight(place).Add(outward.Mul(width)), 1), Color: inner.Color}
			quad[end], quad[3-end] = inner, outer
		}
	}
}
