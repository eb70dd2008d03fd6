package drawlist

// A DepthMode says what a batch does with the depth buffer.
type DepthMode uint8

// The depth modes.
const (
	NoDepth DepthMode = iota
	Test
	TestAndWrite
	WriteOnly // tests and writes depth, and leaves the colour alone
)

// A View is the uniform block of view.glsl, which explains its fields.
type View struct {
	Camera        [16]float32
	Eye           [3]float32
	Near          float32
	Right         [3]float32
	Focal         float32
	Up            [3]float32
	CentreX       float32
	Forward       [3]float32
	CentreY       float32
	KeyLight      [3]float32
	SlabFront     float32
	FillLight     [3]float32
	SlabBack      float32
	RimLight      [3]float32
	SlabThickness float32
	Ambient       [3]float32
	SlabOpacity   float32
	SlabColor     [3]float32
	GridWidth     float32
}

// A SphereInstance holds the inputs of sphere.vert.
type SphereInstance struct {
	Centre               [3]float32
	Radius               float32
	Color                [4]uint8
	Marking, Shade, Glow uint8
	_                    uint8
}

// A MeshVertex holds the inputs of mesh.vert.
type MeshVertex struct {
	Place   [3]float32
	Opacity float32
	Normal  [3]float32
	Grid    [2]float32
}

// A Mesh is triangles that the renderer keeps a copy of while they are being drawn.
type Mesh struct {
	Vertices  []MeshVertex
	Triangles [][3]uint32
	// Revision changes whenever the rest does.
	Revision int
}

// A MeshInstance is one drawing of a mesh.
type MeshInstance struct {
	Mesh             *Mesh
	Model            [16]float32
	Paint, GridPaint [4]float32
	Gloss            float32
	// Paling is how quickly a shadow grows fainter with its caster's height.
	Paling float32
	// Mirrored says that the triangles' fronts run clockwise.
	Mirrored  bool
	FrontOnly bool
}
