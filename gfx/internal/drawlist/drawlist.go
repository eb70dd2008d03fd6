// Package drawlist is what gfx hands to gfx/render: quads, spheres and
// meshes, in batches, in passes.
package drawlist

import (
	"image"
	"slices"
)

// A Material picks the shaders and the blending for a batch.
type Material uint8

// The materials. All but Solid, Floor and OpaqueTexture blend with what is under them.
const (
	// Quads in pixels.
	Solid Material = iota
	Blended
	Box
	Scrim
	Glyph
	Line
	ThinLine
	Image

	// Quads in the world.
	Floor
	SlabFace
	Blob
	Band
	Ripple
	SphereShadow
	Penumbra
	Curtain
	WorldLine
	WorldThinLine
	LineDepth
	MeshEdge
	BlendedTexture
	OpaqueTexture

	// Instances in [Pass.Spheres].
	Sphere
	CrowdSphere
	SmallSphere
	SphereReflection
	SphereDepth
	SmallSphereDepth

	// Entries in [Pass.Meshes].
	GlossyMesh
	MatteMesh
	GlassMesh
	GroundMesh
	MeshShadow

	// ClearDepth draws nothing, and empties the depth buffer.
	ClearDepth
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

// State is what the items of a batch share.
type State struct {
	Material Material
	Clip     image.Rectangle
	// Feather is the width in pixels over which drawing fades out inside Clip.
	Feather float32
	// Sheet is the index of the pass that a textured quad shows.
	Sheet int
	// Image is what a quad of that material shows.
	Image *image.RGBA
	// View is the index in [Pass.Views], for a material in the world.
	View  int
	Depth DepthMode
}

// A Batch is Count consecutive quads, spheres or meshes, as its material says.
type Batch struct {
	State
	First, Count int
}

// A Pass draws one picture.
type Pass struct {
	Size       image.Point
	Background [4]float32 // multiplied by its alpha
	Quads      []Quad
	Spheres    []SphereInstance
	Meshes     []MeshInstance
	Views      []View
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
func (p *Pass) Next(state State) *Quad { return p.NextIn(&p.Batches, state) }

// NextIn is [Pass.Next] for batches that will be added to the pass later.
func (p *Pass) NextIn(batches *[]Batch, state State) *Quad {
	Extend(batches, state, len(p.Quads))
	p.Quads = slices.Grow(p.Quads, 1)[:len(p.Quads)+1]
	return &p.Quads[len(p.Quads)-1]
}

// Extend adds the item at an index to the last of some batches, or else to a new one.
func Extend(batches *[]Batch, state State, index int) {
	if n := len(*batches); n > 0 {
		last := &(*batches)[n-1]
		if last.First+last.Count == index && last.State == state {
			last.Count++
			return
		}
	}
	*batches = append(*batches, Batch{State: state, First: index, Count: 1})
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
	Main   *Pass
	Sheets []*Pass
	Atlas  *Atlas
}
