package render

import (
	"unsafe"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
)

// A sphereBuffer holds a pass's sphere instances.
type sphereBuffer struct{ array, instances uint32 }

const sphereSize = unsafe.Sizeof(drawlist.SphereInstance{})

func (b *sphereBuffer) create() {
	b.array = gl.Create(gl.VertexArray)
	b.instances = gl.Create(gl.Buffer)
	gl.BindVertexArray(b.array)
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
	}
}

func (b *sphereBuffer) upload(instances []drawlist.SphereInstance) {
	if len(instances) > 0 {
		gl.BindBuffer(gl.ARRAY_BUFFER, b.instances)
		gl.BufferData(gl.ARRAY_BUFFER, drawlist.Bytes(instances), gl.STREAM_DRAW)
	}
}

func (b *sphereBuffer) drawQuads(first, count int) {
	b.aim(first)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(count))
}

func (b *sphereBuffer) drawPoints(first, count int) {
	b.aim(first)
	gl.DrawArrays(gl.POINTS, 0, int32(count))
}

// bind makes each sphere an instance with a divisor of 1, and a vertex with 0.
func (b *sphereBuffer) bind(divisor uint32) {
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.instances)
	for attribute := range uint32(3) {
		gl.VertexAttribDivisor(attribute, divisor)
	}
}

// aim points the attributes at a sphere, since WebGL2 cannot start at a later instance.
func (b *sphereBuffer) aim(first int) {
	var s drawlist.SphereInstance
	start, stride := uintptr(first)*sphereSize, int32(sphereSize)
	gl.VertexAttribPointer(0, 4, gl.FLOAT, false, stride, start+unsafe.Offsetof(s.Centre))
	gl.VertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, stride, start+unsafe.Offsetof(s.Color))
	gl.VertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, stride, start+unsafe.Offsetof(s.Marking))
}

func (b *sphereBuffer) release() {
	gl.Delete(gl.VertexArray, b.array)
	gl.Delete(gl.Buffer, b.instances)
}
