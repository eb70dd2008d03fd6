package render

import (
	"cmp"
	"fmt"
	"image"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
	"dtlab/shaders"
)

// A program is the linked shaders of one material.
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

// set sets the uniforms of a program that is in use.
func (p *program) set(u uniforms) {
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

// link makes the programs that those materials still lack. It starts them all before it waits for
// any, so that a driver can compile them side by side.
func (r *Renderer) link(wanted ...drawlist.Material) (err error) {
	started := map[drawlist.Material]linking{}
	for _, m := range wanted {
		if r.programs[m].id == 0 {
			started[m] = startLinking(materials[m].vertex, materials[m].fragment)
		}
	}
	for m, l := range started {
		err = cmp.Or(err, l.finish(&r.programs[m]))
	}
	return err
}

// A linking is a program that the driver is still at work on.
type linking struct {
	names   [2]string
	shaders [2]uint32
	program uint32
}

func startLinking(vertex, fragment string) linking {
	l := linking{names: [2]string{vertex, fragment}}
	for i, stage := range [...]uint32{gl.VERTEX_SHADER, gl.FRAGMENT_SHADER} {
		source, err := shaders.Source(l.names[i])
		if err != nil {
			panic("render: a material names no shader: " + err.Error())
		}
		l.shaders[i] = gl.Compile(stage, source)
	}
	l.program = gl.Link(l.shaders[0], l.shaders[1])
	return l
}

func (l linking) finish(into *program) error {
	// Once attached, they live as long as the program.
	defer gl.Delete(gl.Shader, l.shaders[0])
	defer gl.Delete(gl.Shader, l.shaders[1])
	linkErr := gl.LinkError(l.program)
	if linkErr == nil {
		into.locateUniforms(l.program)
		return nil
	}
	gl.Delete(gl.Program, l.program)
	for i, shader := range l.shaders {
		if err := gl.CompileError(shader); err != nil {
			return fmt.Errorf("the OpenGL driver could not compile %s: %w", l.names[i], err)
		}
	}
	return fmt.Errorf("the OpenGL driver could not link %s: %w", l.names[1], linkErr)
}

func (p *program) locateUniforms(id uint32) {
	p.id = id
	locate := func(name string) int32 { return gl.GetUniformLocation(p.id, name) }
	p.target, p.clip, p.clipSharpness = locate("target"), locate("clip"), locate("clipSharpness")
	p.background, p.model, p.paint, p.gridPaint = locate("background"), locate("model"), locate("paint"), locate("gridPaint")
	p.gloss, p.paling = locate("gloss"), locate("paling")
	p.inWorld = gl.HasUniformBlock(p.id, "View")
}
