package render

import (
	"image"

	"dtlab/gfx/internal/drawlist"
	"dtlab/gfx/render/internal/gl"
)

// A surface is a texture that can be drawn into. Its objects are made on first use.
type surface struct {
	framebuffer, texture, depth uint32
	size                        image.Point
}

func (s *surface) bind(pass *drawlist.Pass) {
	if pass.Size != s.size {
		s.release()
		s.create(pass.Size)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	if s.depth == 0 && len(pass.Views) > 0 {
		s.depth = gl.Create(gl.Renderbuffer)
		gl.BindRenderbuffer(gl.RENDERBUFFER, s.depth)
		gl.RenderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, int32(s.size.X), int32(s.size.Y))
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, s.depth)
	}
}

func (s *surface) create(size image.Point) {
	s.size = size
	s.framebuffer = gl.Create(gl.Framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	s.texture = createTexture()
	gl.TexImage2D(gl.RGBA8, int32(size.X), int32(size.Y), gl.RGBA, nil)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, s.texture, 0)
	gl.BindTexture(gl.TEXTURE_2D, 0)
}

// prepare readies what was drawn for being sampled.
func (s *surface) prepare(sampling drawlist.Sampling) {
	gl.BindTexture(gl.TEXTURE_2D, s.texture)
	switch sampling {
	case drawlist.Exact:
		setFilters(gl.NEAREST, gl.NEAREST)
	case drawlist.Smooth:
		setFilters(gl.LINEAR, gl.LINEAR)
	case drawlist.Mipmapped:
		setFilters(gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR)
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
}

func (s *surface) release() {
	gl.Delete(gl.Framebuffer, s.framebuffer)
	gl.Delete(gl.Texture, s.texture)
	gl.Delete(gl.Renderbuffer, s.depth)
	*s = surface{}
}

// An atlasTexture mirrors a frame's glyph atlas.
type atlasTexture struct {
	texture  uint32
	source   *drawlist.Atlas
	revision int
}

func (t *atlasTexture) upload(atlas *drawlist.Atlas) {
	if len(atlas.Coverage) == 0 || t.source == atlas && t.revision == atlas.Revision {
		return
	}
	if t.texture == 0 {
		t.texture = createTexture()
	}
	t.source, t.revision = atlas, atlas.Revision
	gl.BindTexture(gl.TEXTURE_2D, t.texture)
	rows := int32(len(atlas.Coverage) / drawlist.AtlasWidth)
	gl.TexImage2D(gl.R8, drawlist.AtlasWidth, rows, gl.RED, atlas.Coverage)
}

func (t *atlasTexture) release() { gl.Delete(gl.Texture, t.texture) }

func createTexture() uint32 {
	id := gl.Create(gl.Texture)
	gl.BindTexture(gl.TEXTURE_2D, id)
	setFilters(gl.NEAREST, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	// Smaller levels than this only cost time.
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 3)
	return id
}

func setFilters(shrunk, enlarged int32) {
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrunk)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, enlarged)
}
