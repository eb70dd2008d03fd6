package render

import (
	"image"

	"dtlab/gfx/internal/drawlist"
	"github.com/go-gl/gl/v4.1-core/gl"
)

var materials = [drawlist.Materials]struct {
	vertex, fragment string
	replaces         bool // what is under it, without blending
}{
	drawlist.Solid:          {"quad.vert", "flat.frag", true},
	drawlist.Blended:        {"quad.vert", "blended.frag", false},
	drawlist.Box:            {"quad.vert", "box.frag", false},
	drawlist.Glyph:          {"quad.vert", "glyph.frag", false},
	drawlist.Line:           {"line.vert", "line.frag", false},
	drawlist.ThinLine:       {"thin_line.vert", "thin_line.frag", false},
	drawlist.Floor:          {"quad.vert", "floor.frag", true},
	drawlist.Blob:           {"quad.vert", "blob.frag", false},
	drawlist.Band:           {"quad.vert", "band.frag", false},
	drawlist.Sphere:         {"quad.vert", "sphere.frag", false},
	drawlist.BlendedTexture: {"quad.vert", "blended_texture.frag", false},
	drawlist.OpaqueTexture:  {"quad.vert", "opaque_texture.frag", true},
}

// play draws a pass, whose quads start at first, into the bound framebuffer.
// Only a window is bottom up: other pictures are read back or sampled, and
// drawing them top down saves turning them over.
func (r *Renderer) play(list *drawlist.List, pass *drawlist.Pass, first int, bottomUp bool) {
	gl.Viewport(0, 0, int32(pass.Size.X), int32(pass.Size.Y))
	gl.Disable(gl.SCISSOR_TEST)
	gl.ClearColor(pass.Background[0], pass.Background[1], pass.Background[2], pass.Background[3])
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.SCISSOR_TEST)

	for _, batch := range pass.Batches {
		area := batch.Clip.Intersect(image.Rectangle{Max: pass.Size})
		if bottomUp {
			area.Min.Y, area.Max.Y = pass.Size.Y-area.Max.Y, pass.Size.Y-area.Min.Y
		}
		gl.Scissor(int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()))
		r.programs[batch.Material].use(uniformsFor(list, pass, batch.State, bottomUp))
		r.apply(batch.State)
		r.quads.draw(first, batch.Count)
		first += batch.Count
	}
}

func (r *Renderer) apply(state drawlist.State) {
	if materials[state.Material].replaces {
		gl.Disable(gl.BLEND)
	} else {
		gl.Enable(gl.BLEND)
	}
	switch state.Material {
	case drawlist.Glyph:
		gl.BindTexture(gl.TEXTURE_2D, r.atlas.texture)
	case drawlist.BlendedTexture, drawlist.OpaqueTexture:
		gl.BindTexture(gl.TEXTURE_2D, r.sheets[state.Sheet].texture)
	}
}
