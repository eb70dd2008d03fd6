package render

import (
	"unsafe"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
)

// A quadBuffer holds all of a frame's quads, sheets first.
type quadBuffer struct {
	array, vertices, indices uint32
	capacity                 int // quads
}

const quadSize = int(unsafe.Sizeof(drawlist.Quad{}))

func (b *quadBuffer) create() {
	b.array = gl.Create(gl.VertexArray)
	b.vertices = gl.Create(gl.Buffer)
	b.indices = gl.Create(gl.Buffer)
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.vertices)

	var v drawlist.Vertex
	for i, offset := range [...]uintptr{
		unsafe.Offsetof(v.Position), unsafe.Offsetof(v.Color), unsafe.Offsetof(v.Coords), unsafe.Offsetof(v.Shape), unsafe.Offsetof(v.Style),
	} {
		kind := uint32(gl.FLOAT)
		if offset == unsafe.Offsetof(v.Color) {
			kind = gl.UNSIGNED_BYTE
		}
		gl.EnableVertexAttribArray(uint32(i))
		gl.VertexAttribPointer(uint32(i), 4, kind, kind != gl.FLOAT, int32(unsafe.Sizeof(v)), offset)
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, b.indices)
}

// grow makes indices for a number of quads. They reach the whole buffer, since
// WebGL2 cannot add a base to them.
func (b *quadBuffer) grow(capacity int) {
	b.capacity = capacity
	indices := make([]uint32, 0, 6*capacity)
	for quad := range uint32(capacity) {
		i := 4 * quad
		indices = append(indices, i, i+1, i+2, i, i+2, i+3)
	}
	gl.BindVertexArray(b.array)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, drawlist.Bytes(indices), gl.STATIC_DRAW)
}

func (b *quadBuffer) upload(list *drawlist.List) {
	count := len(list.Main.Quads)
	for _, pass := range list.Sheets {
		count += len(pass.Quads)
	}
	if count > b.capacity {
		b.grow(count + count/2)
	}
	// Fresh storage spares waiting for the GPU to finish with the previous frame's.
	// At a steady size the driver can recycle it.
	gl.BindBuffer(gl.ARRAY_BUFFER, b.vertices)
	gl.BufferSize(gl.ARRAY_BUFFER, b.capacity*quadSize, gl.STREAM_DRAW)
	offset := 0
	write := func(quads []drawlist.Quad) {
		if len(quads) > 0 {
			gl.BufferSubData(gl.ARRAY_BUFFER, offset, drawlist.Bytes(quads))
			offset += len(quads) * quadSize
		}
	}
	for _, pass := range list.Sheets {
		write(pass.Quads)
	}
	write(list.Main.Quads)
}

func (b *quadBuffer) draw(first, count int) {
	const indexSize = 4
	gl.DrawElements(gl.TRIANGLES, int32(6*count), gl.UNSIGNED_INT, uintptr(6*first*indexSize))
}

func (b *quadBuffer) release() {
	gl.Delete(gl.VertexArray, b.array)
	gl.Delete(gl.Buffer, b.vertices)
	gl.Delete(gl.Buffer, b.indices)
}
