package render

import (
	"unsafe"

	"dtlab/gfx/internal/drawlist"
	"github.com/go-gl/gl/v4.1-core/gl"
)

// A sphereBuffer holds a pass's sphere instances.
type sphereBuffer struct{ array, instances uint32 }

const sphereSize = unsafe.Sizeof(drawlist.SphereInstance{})

func (b *sphereBuffer) create() {
	gl.GenVertexArrays(1, &b.array)
	gl.GenBuffers(1, &b.instances)
	gl.BindVertexArray(b.array)
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
	}
}

func (b *sphereBuffer) upload(instances []drawlist.SphereInstance) {
	if len(instances) > 0 {
		gl.BindBuffer(gl.ARRAY_BUFFER, b.instances)
		fill(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW)
	}
}

func (b *sphereBuffer) drawQuads(first, count int) {
	b.aim(first, 1)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(count))
}

func (b *sphereBuffer) drawPoints(first, count int) {
	b.aim(first, 0)
	gl.DrawArrays(gl.POINTS, 0, int32(count))
}

// aim points the attributes at a sphere, since WebGL2 cannot start at a later instance.
// With a divisor of 1 each sphere is an instance, and with 0 a vertex.
func (b *sphereBuffer) aim(first int, divisor uint32) {
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.instances)
	for attribute := range uint32(3) {
		gl.VertexAttribDivisor(attribute, divisor)
	}
	var s drawlist.SphereInstance
	start, stride := uintptr(first)*sphereSize, int32(sphereSize)
	gl.VertexAttribPointerWithOffset(0, 4, gl.FLOAT, false, stride, start+unsafe.Offsetof(s.Centre))
	gl.VertexAttribPointerWithOffset(1, 4, gl.UNSIGNED_BYTE, true, stride, start+unsafe.Offsetof(s.Color))
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, stride, start+unsafe.Offsetof(s.Marking))
}

func (b *sphereBuffer) release() {
	gl.DeleteVertexArrays(1, &b.array)
	gl.DeleteBuffers(1, &b.instances)
}

// fill replaces the contents of a bound buffer with some items, of which there must be at least one.
func fill[T any](target uint32, items []T, usage uint32) {
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(items[0])), unsafe.Pointer(&items[0]), usage)
}
