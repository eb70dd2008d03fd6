package render

import (
	"cmp"
	"fmt"
	"image"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
	"dtlab/shaders"
)

// A program is compiled when its material is first drawn.
type program struct {
	id      uint32
	inWorld bool // whether it reads a view
	current uniforms

	target, clip, clipSharpness, background int32
	model, paint, gridPaint, gloss, paling  int32
}

type uniforms struct {
	size       image.Point
	bottomUp   float32
	clip       image.Rectangle
	feather    float32
	background [4]float32
}

func uniformsFor(pass *drawlist.Pass, state drawlist.State, bottomUp bool) uniforms {
	u := uniforms{size: pass.Size, clip: state.Clip, feather: state.Feather, background: pass.Background}
	if bottomUp {
		u.bottomUp = 1
	}
	return u
}

func (p *program) use(u uniforms) {
	gl.UseProgram(p.id)
	if u == p.current {
		return
	}
	p.current = u
	gl.Uniform3f(p.target, float32(u.size.X), float32(u.size.Y), u.bottomUp)
	gl.Uniform4f(p.clip, float32(u.clip.Min.X), float32(u.clip.Min.Y), float32(u.clip.Max.X), float32(u.clip.Max.Y))
	gl.Uniform1f(p.clipSharpness, 1/max(u.feather, 0.25))
	setColor(p.background, u.background)
}

// place sets the uniforms of one drawing of a mesh.
func (p *program) place(m *drawlist.MeshInstance) {
	gl.UniformMatrix4(p.model, &m.Model)
	setColor(p.paint, m.Paint)
	setColor(p.gridPaint, m.GridPaint)
	gl.Uniform1f(p.gloss, m.Gloss)
	gl.Uniform1f(p.paling, m.Paling)
}

func setColor(location int32, c [4]float32) { gl.Uniform4f(location, c[0], c[1], c[2], c[3]) }

func (p *program) link(vertex, fragment string) error {
	vertexShader, vertexErr := compile(gl.VERTEX_SHADER, vertex)
	fragmentShader, fragmentErr := compile(gl.FRAGMENT_SHADER, fragment)
	// Once attached, they live as long as the program.
	defer gl.Delete(gl.Shader, vertexShader)
	defer gl.Delete(gl.Shader, fragmentShader)
	if err := cmp.Or(vertexErr, fragmentErr); err != nil {
		return err
	}
	id, err := gl.Link(vertexShader, fragmentShader)
	if err != nil {
		gl.Delete(gl.Program, id)
		return fmt.Errorf("the OpenGL driver could not link %s: %w", fragment, err)
	}
	p.id = id
	locate := func(name string) int32 { return gl.GetUniformLocation(p.id, name) }
	p.target, p.clip, p.clipSharpness = locate("target"), locate("clip"), locate("clipSharpness")
	p.background, p.model, p.paint, p.gridPaint = locate("background"), locate("model"), locate("paint"), locate("gridPaint")
	p.gloss, p.paling = locate("gloss"), locate("paling")
	p.inWorld = gl.HasUniformBlock(p.id, "View")
	return nil
}

func compile(stage uint32, name string) (shader uint32, err error) {
	source, err := shaders.Source(name)
	if err != nil {
		return 0, err
	}
	shader, err = gl.Compile(stage, source)
	if err != nil {
		return shader, fmt.Errorf("the OpenGL driver could not compile %s: %w", name, err)
	}
	return shader, nil
}
