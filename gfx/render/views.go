package render

import (
	"unsafe"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
)

// A viewBuffer holds the uniform blocks of a pass's 3D views.
type viewBuffer struct {
	buffer uint32
	padded []paddedView
}

// A paddedView is as long as the strictest alignment that OpenGL 4.1 may ask of a block.
type paddedView struct {
	drawlist.View
	_ [256 - viewSize]byte
}

const viewSize = int(unsafe.Sizeof(drawlist.View{}))

func (b *viewBuffer) create() { b.buffer = gl.Create(gl.Buffer) }

func (b *viewBuffer) upload(views []drawlist.View) {
	if len(views) == 0 {
		return
	}
	b.padded = b.padded[:0]
	for i := range views {
		b.padded = append(b.padded, paddedView{View: views[i]})
	}
	gl.BindBuffer(gl.UNIFORM_BUFFER, b.buffer)
	gl.BufferData(gl.UNIFORM_BUFFER, drawlist.Bytes(b.padded), gl.STREAM_DRAW)
}

func (b *viewBuffer) bind(index int) {
	gl.BindBufferRange(gl.UNIFORM_BUFFER, 0, b.buffer, index*int(unsafe.Sizeof(paddedView{})), viewSize)
}

func (b *viewBuffer) release() { gl.Delete(gl.Buffer, b.buffer) }
