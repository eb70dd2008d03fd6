package render

import (
	"image"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
)

// A source is what a material's batches count.
type source uint8

const (
	quads source = iota
	spheres
	points // small spheres
	meshes
)

type material struct {
	vertex, fragment string
	source           source
	replaces         bool // what is under it, without blending
}

// bindings are what a pass's latest batch left set. Most batches share them, and in a browser every call is slow.
type bindings struct {
	material *material
	scissor  image.Rectangle
	view     int
}

var materials = [drawlist.Materials]material{
	drawlist.Solid:    {"quad.vert", "flat.frag", quads, true},
	drawlist.Blended:  {"quad.vert", "blended.frag", quads, false},
	drawlist.Box:      {"quad.vert", "box.frag", quads, false},
	drawlist.Scrim:    {"quad.vert", "scrim.frag", quads, false},
	drawlist.Glyph:    {"quad.vert", "glyph.frag", quads, false},
	drawlist.Line:     {"line.vert", "line.frag", quads, false},
	drawlist.ThinLine: {"thin_line.vert", "thin_line.frag", quads, false},
	drawlist.Image:    {"quad.vert", "image.frag", quads, false},

	drawlist.Floor:          {"world_quad.vert", "floor.frag", quads, true},
	drawlist.SlabFace:       {"world_quad.vert", "slab_face.frag", quads, false},
	drawlist.Blob:           {"world_quad.vert", "blob.frag", quads, false},
	drawlist.Band:           {"world_quad.vert", "band.frag", quads, false},
	drawlist.Ripple:         {"world_quad.vert", "ripple.frag", quads, false},
	drawlist.SphereShadow:   {"world_quad.vert", "sphere_shadow.frag", quads, false},
	drawlist.Penumbra:       {"world_quad.vert", "mesh_shadow.frag", quads, false},
	drawlist.Curtain:        {"world_quad.vert", "curtain.frag", quads, false},
	drawlist.WorldLine:      {"world_line.vert", "line.frag", quads, false},
	drawlist.WorldThinLine:  {"world_thin_line.vert", "thin_line.frag", quads, false},
	drawlist.LineDepth:      {"line_depth.vert", "depth_only.frag", quads, true},
	drawlist.MeshEdge:       {"mesh_edge.vert", "mesh.frag", quads, false},
	drawlist.BlendedTexture: {"world_quad.vert", "blended_texture.frag", quads, false},
	drawlist.OpaqueTexture:  {"world_quad.vert", "opaque_texture.frag", quads, true},

	drawlist.Sphere:           {"sphere.vert", "sphere.frag", spheres, false},
	drawlist.CrowdSphere:      {"sphere.vert", "sphere_crowd.frag", spheres, false},
	drawlist.SmallSphere:      {"sphere_small.vert", "sphere_small.frag", points, false},
	drawlist.SphereReflection: {"sphere.vert", "sphere_reflection.frag", spheres, false},
	drawlist.SphereDepth:      {"sphere.vert", "sphere_depth.frag", spheres, true},
	drawlist.SmallSphereDepth: {"sphere_small.vert", "sphere_small_depth.frag", points, true},

	drawlist.MatteMesh:  {"mesh.vert", "mesh_matte.frag", meshes, false},
	drawlist.GlossyMesh: {"mesh.vert", "mesh.frag", meshes, false},
	drawlist.GlassMesh:  {"glass.vert", "glass.frag", meshes, false},
	drawlist.GroundMesh: {"ground.vert", "ground.frag", meshes, false},
	drawlist.MeshShadow: {"mesh_shadow.vert", "mesh_shadow.frag", meshes, false},
}

// play draws a pass, whose quads start at firstQuad, into the bound framebuffer.
// Only a window is bottom up: other pictures are read back or sampled, and
// drawing them top down saves turning them over.
func (r *Renderer) play(pass *drawlist.Pass, firstQuad int, bottomUp bool) error {
	gl.Viewport(0, 0, int32(pass.Size.X), int32(pass.Size.Y))
	gl.Disable(gl.SCISSOR_TEST)
	setDepth(drawlist.NoDepth)
	gl.ClearColor(pass.Background[0], pass.Background[1], pass.Background[2], pass.Background[3])
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.SCISSOR_TEST)
	r.spheres.upload(pass.Spheres)
	r.views.upload(pass.Views)

	r.bound = bindings{view: -1}
	depth := drawlist.NoDepth
	for i := range pass.Batches {
		batch := &pass.Batches[i]
		area := batch.Clip.Intersect(image.Rectangle{Max: pass.Size})
		if bottomUp {
			area.Min.Y, area.Max.Y = pass.Size.Y-area.Max.Y, pass.Size.Y-area.Min.Y
		}
		if area != r.bound.scissor || i == 0 {
			r.bound.scissor = area
			gl.Scissor(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
		}
		if batch.Depth != depth {
			depth = batch.Depth
			setDepth(depth)
		}
		if batch.Material == drawlist.ClearDepth {
			clearDepth()
			continue
		}
		if err := r.draw(pass, batch, firstQuad, bottomUp); err != nil {
			return err
		}
	}
	return nil
}

func (r *Renderer) draw(pass *drawlist.Pass, batch *drawlist.Batch, firstQuad int, bottomUp bool) error {
	material, program := &materials[batch.Material], &r.programs[batch.Material]
	if program.id == 0 {
		if err := r.link(batch.Material); err != nil {
			return err
		}
	}
	last := r.bound.material
	r.bound.material = material
	if material != last {
		gl.UseProgram(program.id)
	}
	program.set(uniformsFor(pass, batch.State, bottomUp))
	if program.inWorld && batch.View != r.bound.view {
		r.bound.view = batch.View
		r.views.bind(batch.View)
	}
	if last == nil || material.replaces != last.replaces {
		enable(gl.BLEND, !material.replaces)
	}
	if last == nil || material.source != last.source {
		r.bindSource(material.source)
	}
	switch batch.Material {
	case drawlist.Glyph:
		gl.BindTexture(gl.TEXTURE_2D, r.atlas.texture)
	case drawlist.Image:
		r.images.bind(batch.Image)
	case drawlist.BlendedTexture, drawlist.OpaqueTexture:
		gl.BindTexture(gl.TEXTURE_2D, r.sheets[batch.Sheet].texture)
	}
	switch material.source {
	case quads:
		r.quads.draw(firstQuad+batch.First, batch.Count)
	case spheres:
		r.spheres.drawQuads(batch.First, batch.Count)
	case points:
		r.spheres.drawPoints(batch.First, batch.Count)
	case meshes:
		for i := range batch.Count {
			instance := &pass.Meshes[batch.First+i]
			program.place(instance)
			r.meshes.draw(instance, bottomUp)
		}
	}
	return nil
}

// bindSource readies the vertices of a source. Each mesh has its own.
func (r *Renderer) bindSource(s source) {
	switch s {
	case quads:
		gl.BindVertexArray(r.quads.array)
	case spheres:
		r.spheres.bind(1)
	case points:
		r.spheres.bind(0)
	}
}

func setDepth(mode drawlist.DepthMode) {
	enable(gl.DEPTH_TEST, mode != drawlist.NoDepth)
	gl.DepthMask(mode == drawlist.TestAndWrite || mode == drawlist.WriteOnly)
	colors := mode != drawlist.WriteOnly
	gl.ColorMask(colors, colors, colors, colors)
}

// clearDepth clears all of the buffer: the floor reaches outside a world's clip.
func clearDepth() {
	gl.Disable(gl.SCISSOR_TEST)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	gl.Enable(gl.SCISSOR_TEST)
}

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}
