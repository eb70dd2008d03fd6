//go:build js

package gl

import (
	"errors"
	"strings"
	"syscall/js"

	"dtlab/gfx/internal/drawlist"
)

// A Context is a canvas's WebGL2 context.
type Context struct {
	webgl js.Value
	// methods are bound once, since a call by name decodes that name each time.
	methods map[string]js.Value
	// objects are numbered from 1, as OpenGL's are, and so are the locations of uniforms.
	objects map[uint32]js.Value
	last    uint32
}

var current *Context

// Open wraps a WebGL2RenderingContext.
func Open(webgl js.Value) *Context {
	// Metal and Direct3D take a flat varying from a triangle's first vertex, and ANGLE adds a pass to
	// each draw to take it from the last. Ours are the same at every vertex.
	if extension := webgl.Call("getExtension", "WEBGL_provoking_vertex"); extension.Truthy() {
		extension.Call("provokingVertexWEBGL", extension.Get("FIRST_VERTEX_CONVENTION_WEBGL"))
	}
	return &Context{webgl: webgl, methods: map[string]js.Value{}, objects: map[uint32]js.Value{0: js.Null()}}
}

func (c *Context) MakeCurrent() { current = c }

func call(name string, args ...any) js.Value {
	method, bound := current.methods[name]
	if !bound {
		method = current.webgl.Get(name).Call("bind", current.webgl)
		current.methods[name] = method
	}
	return method.Invoke(args...)
}

func object(id uint32) js.Value { return current.objects[id] }

func number(object js.Value) uint32 {
	current.last++
	current.objects[current.last] = object
	return current.last
}

func parameter(name string) js.Value { return call("getParameter", current.webgl.Get(name)) }

// Driver returns the name of what draws, and its version.
func Driver() (name, version string) {
	return parameter("RENDERER").String(), parameter("VERSION").String()
}

func MaxTextureSize() int {
	if side := parameter("MAX_TEXTURE_SIZE"); side.Truthy() {
		return side.Int()
	}
	return 0 // the context is lost
}

// GetError does not ask, which would wait for the browser's GPU process. The browser logs each error itself.
func GetError() uint32 { return NO_ERROR }

// Create returns a new object, of any kind but a program or a shader.
func Create(kind Kind) uint32 { return number(call("create" + string(kind))) }

func Delete(kind Kind, id uint32) {
	if id != 0 {
		call("delete"+string(kind), object(id))
		delete(current.objects, id)
	}
}

// Compile starts to compile a shader of GLSL 4.10. Ours keep to what GLSL ES 3.00 also has.
func Compile(stage uint32, source string) uint32 {
	shader := call("createShader", stage)
	if shader.IsNull() {
		return 0 // the context is lost
	}
	call("shaderSource", shader, strings.Replace(source, "#version 410 core", "#version 300 es\nprecision highp float;\nprecision highp int;", 1))
	call("compileShader", shader)
	return number(shader)
}

// Link starts to link a program.
func Link(vertex, fragment uint32) uint32 {
	if vertex == 0 || fragment == 0 {
		return 0
	}
	program := call("createProgram")
	call("attachShader", program, object(vertex))
	call("attachShader", program, object(fragment))
	call("linkProgram", program)
	return number(program)
}

// CompileError and LinkError wait for the browser to finish.
func CompileError(shader uint32) error { return status(object(shader), "Shader", "COMPILE_STATUS") }

func LinkError(program uint32) error { return status(object(program), "Program", "LINK_STATUS") }

func status(object js.Value, kind, step string) error {
	if object.IsNull() {
		return errors.New("the context is lost")
	}
	if call("get"+kind+"Parameter", object, current.webgl.Get(step)).Truthy() {
		return nil
	}
	return errors.New(call("get"+kind+"InfoLog", object).String())
}

func GetUniformLocation(program uint32, name string) int32 {
	if location := call("getUniformLocation", object(program), name); !location.IsNull() {
		return int32(number(location))
	}
	return -1
}

func HasUniformBlock(program uint32, name string) bool {
	return !call("getUniformBlockIndex", object(program), name).Equal(current.webgl.Get("INVALID_INDEX"))
}

func setUniform(method string, location int32, values ...any) {
	if location >= 0 {
		var args [5]any
		call(method, append(append(args[:0], object(uint32(location))), values...)...)
	}
}

func UniformMatrix4(location int32, m *[16]float32) {
	share(drawlist.Bytes(m[:]))
	setUniform("uniformMatrix4fv", location, false, shared.floats, 0, len(m))
}

// shared is the memory through which data reaches WebGL. It is kept, so that a frame makes no garbage of that size.
var shared struct {
	bytes, floats js.Value
	size          int
}

// share returns an array that starts with a copy of the data.
func share(data []byte) js.Value {
	if len(data) > shared.size {
		shared.size = 4 * (len(data)/3 + 1)
		shared.bytes = js.Global().Get("Uint8Array").New(shared.size)
		shared.floats = js.Global().Get("Float32Array").New(shared.bytes.Get("buffer"))
	}
	js.CopyBytesToJS(shared.bytes, data)
	return shared.bytes
}

// BufferSize gives a buffer new storage, with nothing in it.
func BufferSize(target uint32, size int, usage uint32) { call("bufferData", target, size, usage) }

func BufferData(target uint32, data []byte, usage uint32) {
	call("bufferData", target, share(data), usage, 0, len(data))
}

func BufferSubData(target uint32, offset int, data []byte) {
	call("bufferSubData", target, offset, share(data), 0, len(data))
}

// TexImage2D fills the bound texture with a byte for each channel, or leaves it empty for nil.
func TexImage2D(storage, width, height int32, channels uint32, pixels []byte) {
	source := js.Null()
	if pixels != nil {
		source = share(pixels)
	}
	call("texImage2D", TEXTURE_2D, 0, storage, width, height, 0, channels, UNSIGNED_BYTE, source)
}

func ReadPixels(width, height int32, rgba []byte) {
	call("readPixels", 0, 0, width, height, RGBA, UNSIGNED_BYTE, share(rgba))
	js.CopyBytesToGo(rgba, shared.bytes)
}

func VertexAttribPointer(index uint32, size int32, kind uint32, normalized bool, stride int32, offset uintptr) {
	call("vertexAttribPointer", index, size, kind, normalized, stride, offset)
}

func DrawElements(mode uint32, count int32, kind uint32, offset uintptr) {
	call("drawElements", mode, count, kind, offset)
}

func Enable(capability uint32) { call("enable", capability) }

func Disable(capability uint32) { call("disable", capability) }

func Clear(mask uint32) { call("clear", mask) }

func ClearColor(r, g, b, a float32) { call("clearColor", r, g, b, a) }

func Viewport(x, y, width, height int32) { call("viewport", x, y, width, height) }

func Scissor(x, y, width, height int32) { call("scissor", x, y, width, height) }

func DepthFunc(test uint32) { call("depthFunc", test) }

func DepthMask(writes bool) { call("depthMask", writes) }

func ColorMask(r, g, b, a bool) { call("colorMask", r, g, b, a) }

func BlendFunc(source, destination uint32) { call("blendFunc", source, destination) }

func FrontFace(winding uint32) { call("frontFace", winding) }

func PixelStorei(name uint32, value int32) { call("pixelStorei", name, value) }

func Finish() { call("finish") }

func BindBuffer(target, buffer uint32) { call("bindBuffer", target, object(buffer)) }

func BindBufferRange(target, index, buffer uint32, offset, size int) {
	call("bindBufferRange", target, index, object(buffer), offset, size)
}

func BindVertexArray(array uint32) { call("bindVertexArray", object(array)) }

func EnableVertexAttribArray(index uint32) { call("enableVertexAttribArray", index) }

func VertexAttribDivisor(index, divisor uint32) { call("vertexAttribDivisor", index, divisor) }

func DrawArrays(mode uint32, first, count int32) { call("drawArrays", mode, first, count) }

func DrawArraysInstanced(mode uint32, first, count, instances int32) {
	call("drawArraysInstanced", mode, first, count, instances)
}

func BindTexture(target, texture uint32) { call("bindTexture", target, object(texture)) }

func TexParameteri(target, name uint32, value int32) { call("texParameteri", target, name, value) }

func GenerateMipmap(target uint32) { call("generateMipmap", target) }

func BindFramebuffer(target, framebuffer uint32) {
	call("bindFramebuffer", target, object(framebuffer))
}

func BindRenderbuffer(target, renderbuffer uint32) {
	call("bindRenderbuffer", target, object(renderbuffer))
}

func RenderbufferStorage(target, format uint32, width, height int32) {
	call("renderbufferStorage", target, format, width, height)
}

func FramebufferTexture2D(target, attachment, kind, texture uint32, level int32) {
	call("framebufferTexture2D", target, attachment, kind, object(texture), level)
}

func FramebufferRenderbuffer(target, attachment, kind, renderbuffer uint32) {
	call("framebufferRenderbuffer", target, attachment, kind, object(renderbuffer))
}

func UseProgram(program uint32) { call("useProgram", object(program)) }

func Uniform1f(location int32, x float32) { setUniform("uniform1f", location, x) }

func Uniform3f(location int32, x, y, z float32) { setUniform("uniform3f", location, x, y, z) }

func Uniform4f(location int32, x, y, z, w float32) { setUniform("uniform4f", location, x, y, z, w) }
