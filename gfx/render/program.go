package render

import (
	"fmt"
	"image"
	"strings"

	"dtlab/gfx/internal/drawlist"
	"dtlab/shaders"
	"github.com/go-gl/gl/v4.1-core/gl"
)

type program struct {
	id                                               uint32
	target, clip, clipSharpness, background, ambient int32
	current                                          uniforms
}

type uniforms struct {
	size       image.Point
	bottomUp   float32
	clip       image.Rectangle
	feather    float32
	background [4]float32
	ambient    [3]float32
}

func uniformsFor(list *drawlist.List, pass *drawlist.Pass, state drawlist.State, bottomUp bool) uniforms {
	u := uniforms{size: pass.Size, clip: state.Clip, feather: state.Feather, background: pass.Background, ambient: list.Ambient}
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
	gl.Uniform3f(p.ambient, u.ambient[0], u.ambient[1], u.ambient[2])
}

func (p *program) link(vertex, fragment string) error {
	p.id = gl.CreateProgram()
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
	p.background, p.ambient = locate("background"), locate("ambient")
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
