package render

import (
	"fmt"
	"image"
	"strings"

	"dtlab/gfx/internal/drawlist"
	"dtlab/shaders"
	"github.com/go-gl/gl/v4.1-core/gl"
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
	gl.Uniform4f(p.background, u.background[0], u.background[1], u.background[2], u.background[3])
}

// place sets the uniforms of one drawing of a mesh.
func (p *program) place(m *drawlist.MeshInstance) {
	gl.UniformMatrix4fv(p.model, 1, false, &m.Model[0])
	gl.Uniform4fv(p.paint, 1, &m.Paint[0])
	gl.Uniform4fv(p.gridPaint, 1, &m.GridPaint[0])
	gl.Uniform1f(p.gloss, m.Gloss)
	gl.Uniform1f(p.paling, m.Paling)
}

func (p *program) link(vertex, fragment string) (err error) {
	p.id = gl.CreateProgram()
	defer func() {
		if err != nil {
			gl.DeleteProgram(p.id)
			p.id = 0
		}
	}()
	if err := p.attach(gl.VERTEX_SHADER, vertex); err != nil {
		return err
	}
	if err := p.attach(gl.FRAGMENT_SHADER, fragment); err != nil {
		return err
	}
	gl.LinkProgram(p.id)
	var linked int32
	gl.GetProgramiv(p.id, gl.LINK_STATUS, &linked)
	if linked == gl.FALSE {
		return fmt.Errorf("the OpenGL driver could not link %s: %s", fragment, infoLog(p.id, gl.GetProgramInfoLog))
	}
	locate := func(name string) int32 { return gl.GetUniformLocation(p.id, gl.Str(name+"\x00")) }
	p.target, p.clip, p.clipSharpness = locate("target"), locate("clip"), locate("clipSharpness")
	p.background, p.model, p.paint, p.gridPaint = locate("background"), locate("model"), locate("paint"), locate("gridPaint")
	p.gloss, p.paling = locate("gloss"), locate("paling")
	p.inWorld = gl.GetUniformBlockIndex(p.id, gl.Str("View\x00")) != gl.INVALID_INDEX
	return nil
}

func (p *program) attach(stage uint32, name string) error {
	source, err := shaders.Source(name)
	if err != nil {
		return err
	}
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader) // once attached, it lives as long as the program
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	var compiled int32
	gl.GetShaderiv(shader, gl.COMPILE_STATUS, &compiled)
	if compiled == gl.FALSE {
		return fmt.Errorf("the OpenGL driver could not compile %s: %s", name, infoLog(shader, gl.GetShaderInfoLog))
	}
	gl.AttachShader(p.id, shader)
	return nil
}

func infoLog(object uint32, get func(uint32, int32, *int32, *uint8)) string {
	var length int32
	log := make([]byte, 4096)
	get(object, int32(len(log)), &length, &log[0])
	return strings.TrimSpace(string(log[:length]))
}
