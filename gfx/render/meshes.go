package render

import (
	"unsafe"

	"dtlab/gfx/internal/drawlist"
	"github.com/go-gl/gl/v4.1-core/gl"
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
		fill(gl.ARRAY_BUFFER, mesh.Vertices, gl.DYNAMIC_DRAW)
		fill(gl.ELEMENT_ARRAY_BUFFER, mesh.Triangles, gl.DYNAMIC_DRAW)
	}
	// A picture that is drawn top down is a mirror image too.
	if instance.Mirrored == bottomUp {
		gl.FrontFace(gl.CW)
	} else {
		gl.FrontFace(gl.CCW)
	}
	enable(gl.CULL_FACE, instance.FrontOnly)
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(3*len(mesh.Triangles)), gl.UNSIGNED_INT, 0)
	gl.Disable(gl.CULL_FACE)
}

func newMeshBuffers() *meshBuffers {
	b := new(meshBuffers)
	gl.GenVertexArrays(1, &b.array)
	gl.GenBuffers(1, &b.vertices)
	gl.GenBuffers(1, &b.indices)
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.vertices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, b.indices)
	var v drawlist.MeshVertex
	attribute := func(index uint32, floats int32, offset uintptr) {
		gl.EnableVertexAttribArray(index)
		gl.VertexAttribPointerWithOffset(index, floats, gl.FLOAT, false, int32(unsafe.Sizeof(v)), offset)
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
			gl.DeleteVertexArrays(1, &b.array)
			gl.DeleteBuffers(1, &b.vertices)
			gl.DeleteBuffers(1, &b.indices)
			delete(c, mesh)
		}
	}
}

func (c meshCache) release() { c.age(0) }
