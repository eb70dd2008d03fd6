//go:build !js

package gl

import (
	"errors"
	"strings"
	"unsafe"

	native "github.com/go-gl/gl/v4.1-core/gl"
)

// A Context has nothing to hold, as a window makes its own context current.
type Context struct{}

// Open finds the current context's functions.
func Open(procAddress func(name string) unsafe.Pointer) (*Context, error) {
	if err := native.InitWithProcAddrFunc(procAddress); err != nil {
		return nil, err
	}
	native.Enable(native.PROGRAM_POINT_SIZE) // as it always is in WebGL
	return &Context{}, nil
}

func (*Context) MakeCurrent() {}

// Driver returns the name of what draws, and its version.
func Driver() (name, version string) {
	return native.GoStr(native.GetString(native.RENDERER)), native.GoStr(native.GetString(native.VERSION))
}

func MaxTextureSize() int {
	var side int32
	native.GetIntegerv(native.MAX_TEXTURE_SIZE, &side)
	return int(side)
}

func GetError() uint32 { return native.GetError() }

// Create returns a new object, of any kind but a program or a shader.
func Create(kind Kind) (id uint32) {
	map[Kind]func(int32, *uint32){
		Buffer: native.GenBuffers, VertexArray: native.GenVertexArrays, Texture: native.GenTextures,
		Framebuffer: native.GenFramebuffers, Renderbuffer: native.GenRenderbuffers,
	}[kind](1, &id)
	return id
}

func Delete(kind Kind, id uint32) {
	switch kind {
	case Program:
		native.DeleteProgram(id)
	case Shader:
		native.DeleteShader(id)
	default:
		map[Kind]func(int32, *uint32){
			Buffer: native.DeleteBuffers, VertexArray: native.DeleteVertexArrays, Texture: native.DeleteTextures,
			Framebuffer: native.DeleteFramebuffers, Renderbuffer: native.DeleteRenderbuffers,
		}[kind](1, &id)
	}
}

// Compile starts to compile a shader.
func Compile(stage uint32, source string) uint32 {
	shader := native.CreateShader(stage)
	text, free := native.Strs(source + "\x00")
	defer free()
	native.ShaderSource(shader, 1, text, nil)
	native.CompileShader(shader)
	return shader
}

// Link starts to link a program.
func Link(vertex, fragment uint32) uint32 {
	program := native.CreateProgram()
	native.AttachShader(program, vertex)
	native.AttachShader(program, fragment)
	native.LinkProgram(program)
	return program
}

// CompileError and LinkError wait for the driver to finish.
func CompileError(shader uint32) error {
	return status(shader, native.COMPILE_STATUS, native.GetShaderiv, native.GetShaderInfoLog)
}

func LinkError(program uint32) error {
	return status(program, native.LINK_STATUS, native.GetProgramiv, native.GetProgramInfoLog)
}

func status(object, step uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var succeeded, length int32
	get(object, step, &succeeded)
	if succeeded != native.FALSE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(object, int32(len(log)), &length, &log[0])
	return errors.New(strings.TrimSpace(string(log[:length])))
}

func GetUniformLocation(program uint32, name string) int32 {
	return native.GetUniformLocation(program, native.Str(name+"\x00"))
}

func HasUniformBlock(program uint32, name string) bool {
	return native.GetUniformBlockIndex(program, native.Str(name+"\x00")) != native.INVALID_INDEX
}

func UniformMatrix4(location int32, m *[16]float32) {
	native.UniformMatrix4fv(location, 1, false, &m[0])
}

func start(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

// BufferSize gives a buffer new storage, with nothing in it.
func BufferSize(target uint32, size int, usage uint32) { native.BufferData(target, size, nil, usage) }

func BufferData(target uint32, data []byte, usage uint32) {
	native.BufferData(target, len(data), start(data), usage)
}

func BufferSubData(target uint32, offset int, data []byte) {
	native.BufferSubData(target, offset, len(data), start(data))
}

// TexImage2D fills the bound texture with a byte for each channel, or leaves it empty for nil.
func TexImage2D(storage, width, height int32, channels uint32, pixels []byte) {
	native.TexImage2D(TEXTURE_2D, 0, storage, width, height, 0, channels, UNSIGNED_BYTE, start(pixels))
}

func ReadPixels(width, height int32, rgba []byte) {
	native.ReadPixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, start(rgba))
}

func VertexAttribPointer(index uint32, size int32, kind uint32, normalized bool, stride int32, offset uintptr) {
	native.VertexAttribPointerWithOffset(index, size, kind, normalized, stride, offset)
}

func DrawElements(mode uint32, count int32, kind uint32, offset uintptr) {
	native.DrawElementsWithOffset(mode, count, kind, offset)
}

func Enable(capability uint32) { native.Enable(capability) }

func Disable(capability uint32) { native.Disable(capability) }

func Clear(mask uint32) { native.Clear(mask) }

func ClearColor(r, g, b, a float32) { native.ClearColor(r, g, b, a) }

func Viewport(x, y, width, height int32) { native.Viewport(x, y, width, height) }

func Scissor(x, y, width, height int32) { native.Scissor(x, y, width, height) }

func DepthFunc(test uint32) { native.DepthFunc(test) }

func DepthMask(writes bool) { native.DepthMask(writes) }

func ColorMask(r, g, b, a bool) { native.ColorMask(r, g, b, a) }

func BlendFunc(source, destination uint32) { native.BlendFunc(source, destination) }

func FrontFace(winding uint32) { native.FrontFace(winding) }

func PixelStorei(name uint32, value int32) { native.PixelStorei(name, value) }

func Finish() { native.Finish() }

func BindBuffer(target, buffer uint32) { native.BindBuffer(target, buffer) }

func BindBufferRange(target, index, buffer uint32, offset, size int) {
	native.BindBufferRange(target, index, buffer, offset, size)
}

func BindVertexArray(array uint32) { native.BindVertexArray(array) }

func EnableVertexAttribArray(index uint32) { native.EnableVertexAttribArray(index) }

func VertexAttribDivisor(index, divisor uint32) { native.VertexAttribDivisor(index, divisor) }

func DrawArrays(mode uint32, first, count int32) { native.DrawArrays(mode, first, count) }

func DrawArraysInstanced(mode uint32, first, count, instances int32) {
	native.DrawArraysInstanced(mode, first, count, instances)
}

func BindTexture(target, texture uint32) { native.BindTexture(target, texture) }

func TexParameteri(target, name uint32, value int32) { native.TexParameteri(target, name, value) }

func GenerateMipmap(target uint32) { native.GenerateMipmap(target) }

func BindFramebuffer(target, framebuffer uint32) { native.BindFramebuffer(target, framebuffer) }

func BindRenderbuffer(target, renderbuffer uint32) { native.BindRenderbuffer(target, renderbuffer) }

func RenderbufferStorage(target, format uint32, width, height int32) {
	native.RenderbufferStorage(target, format, width, height)
}

func FramebufferTexture2D(target, attachment, kind, texture uint32, level int32) {
	native.FramebufferTexture2D(target, attachment, kind, texture, level)
}

func FramebufferRenderbuffer(target, attachment, kind, renderbuffer uint32) {
	native.FramebufferRenderbuffer(target, attachment, kind, renderbuffer)
}

func UseProgram(program uint32) { native.UseProgram(program) }

func Uniform1f(location int32, x float32) { native.Uniform1f(location, x) }

func Uniform3f(location int32, x, y, z float32) { native.Uniform3f(location, x, y, z) }

func Uniform4f(location int32, x, y, z, w float32) { native.Uniform4f(location, x, y, z, w) }
