// Package drawlist is what gfx hands to gfx/render: quads, in batches, in passes.
package drawlist

import (
	"image"
	"slices"
)

// A Material picks the shaders and the blending for a batch.
type Material uint8

// The materials. All but Solid, Floor and OpaqueTexture blend with what is under them.
const (
	Solid Material = iota
	Blended
	Box
	Glyph
	Line
	ThinLine
	Floor
	Blob
	Band
	Sphere
	BlendedTexture
	OpaqueTexture
	Materials // how many there are
)

// A Vertex is a corner of a quad. Its material's shaders say what its inputs hold.
type Vertex struct {
	Position [4]float32
	Color    [4]uint8
	// Coords is interpolated across the quad. Shape and Style are the same at every corner.
	Coords, Shape, Style [4]float32
}

// A Quad lists its corners in order around it.
type Quad [4]Vertex

// State is what the quads of a batch share.
type State struct {
	Material Material
	Clip     image.Rectangle
	// Feather is the width in pixels over which drawing fades out inside Clip.
	Feather float32
	// Sheet is the index of the pass that a textured quad shows.
	Sheet int
}

// A Batch is Count consecutive quads.
type Batch struct {
	State
	Count int
}

// A Pass draws one picture.
type Pass struct {
	Size       image.Point
	Background [4]float32 // multiplied by its alpha
	Quads      []Quad
	Batches    []Batch
	// Sampling is how a sheet's picture is read when it is shown.
	Sampling Sampling
}

// Sampling is a way to read a texture, from the fastest to the slowest.
type Sampling uint8

// The samplings.
const (
	Exact Sampling = iota // texels fall on pixels
	Smooth
	Mipmapped
)

// Next appends a quad, which may hold anything until it is filled in.
func (p *Pass) Next(state State) *Quad {
	if n := len(p.Batches); n == 0 || p.Batches[n-1].State != state {
		p.Batches = append(p.Batches, Batch{State: state})
	}
	p.Batches[len(p.Batches)-1].Count++
	p.Quads = slices.Grow(p.Quads, 1)[:len(p.Quads)+1]
	return &p.Quads[len(p.Quads)-1]
}

// AtlasWidth is the length of a row of [Atlas.Coverage].
const AtlasWidth = 2048

// An Atlas holds rasterised glyphs.
type Atlas struct {
	Coverage []byte
	// Revision changes whenever Coverage does.
	Revision int
}

// A List is one frame's drawing. Its sheets are drawn first.
type List struct {
	Main    *Pass
	Sheets  []*Pass
	Atlas   *Atlas
	Ambient [3]float32 // the linear light that the floor throws up
}
