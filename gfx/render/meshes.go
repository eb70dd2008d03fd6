package render

import (
	"unsafe"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
)

// A meshCache holds the GPU's copies of the meshes that were drawn lately.
type meshCache map[*drawlist.Mesh]*meshBuffers

type meshBuffers struct {
	array, vertices, indices uint32
	revision                 int
	idle                     int // pictures since it was drawn
}

// mostIdle lets a mesh outlast the other pictures that one renderer draws in turn.
const mostIdle = 8

func (c meshCache) draw(instance *drawlist.MeshInstance, bottomUp bool) {
	mesh := instance.Mesh
	b := c[mesh]
	if b == nil {
		b = newMeshBuffers()
		c[mesh] = b
	}
	b.idle = 0
	if len(mesh.Triangles) == 0 {
		return
	}
	gl.BindVertexArray(b.array)
	if b.revision != mesh.Revision {
		b.revision = mesh.Revision
		gl.BindBuffer(gl.ARRAY_BUFFER, b.vertices)
		gl.BufferData(gl.ARRAY_BUFFER, drawlist.Bytes(mesh.Vertices), gl.DYNAMIC_DRAW)
		gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, drawlist.Bytes(mesh.Triangles), gl.DYNAMIC_DRAW)
	}
	// A picture that is drawn top down is a mirror image too.
	if instance.Mirrored == bottomUp {
		gl.FrontFace(gl.CW)
	} else {
		gl.FrontFace(gl.CCW)
	}
	enable(gl.CULL_FACE, instance.FrontOnly)
	gl.DrawElements(gl.TRIANGLES, int32(3*len(mesh.Triangles)), gl.UNSIGNED_INT, 0)
	gl.Disable(gl.CULL_FACE)
}

func newMeshBuffers() *meshBuffers {
	b := new(meshBuffers)
	b.array = gl.Create(gl.VertexArray)
	b.vertices = gl.Create(gl.Buffer)
	b.indices = gl.Create(gl.Buffer)
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.vertices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, b.indices)
	var v drawlist.MeshVertex
	attribute := func(index uint32, floats int32, offset uintptr) {
		gl.EnableVertexAttribArray(index)
		gl.VertexAttribPointer(index, floats, gl.FLOAT, false, int32(unsafe.Sizeof(v)), offset)
	}
	attribute(0, 4, unsafe.Offsetof(v.Place))
	attribute(1, 3, unsafe.Offsetof(v.Normal))
	attribute(2, 2, unsafe.Offsetof(v.Grid))
	return b
}

// age counts a picture, and frees the meshes that have been idle for more than limit.
func (c meshCache) age(limit int) {
	for mesh, b := range c {
		b.idle++
		if b.idle > limit {
			gl.Delete(gl.VertexArray, b.array)
			gl.Delete(gl.Buffer, b.vertices)
			gl.Delete(gl.Buffer, b.indices)
			delete(c, mesh)
		}
	}
}

func (c meshCache) release() { c.age(0) }
