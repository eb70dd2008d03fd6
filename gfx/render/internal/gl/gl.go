// Package gl is the part of OpenGL 4.1 that WebGL2 also has, over either of them. Its names are
// OpenGL's, and each function acts on the current context.
package gl

// A Kind is a kind of object, by the name that WebGL has for it.
type Kind string

// The kinds.
const (
	Buffer       Kind = "Buffer"
	VertexArray  Kind = "VertexArray"
	Texture      Kind = "Texture"
	Framebuffer  Kind = "Framebuffer"
	Renderbuffer Kind = "Renderbuffer"
	Program      Kind = "Program"
	Shader       Kind = "Shader"
)

// The values are the same in both.
//
//nolint:revive // they are spelt as in OpenGL's documents
const (
	ARRAY_BUFFER         = 0x8892
	BLEND                = 0x0BE2
	CCW                  = 0x0901
	CLAMP_TO_EDGE        = 0x812F
	COLOR_ATTACHMENT0    = 0x8CE0
	COLOR_BUFFER_BIT     = 0x00004000
	CULL_FACE            = 0x0B44
	CW                   = 0x0900
	DEPTH_ATTACHMENT     = 0x8D00
	DEPTH_BUFFER_BIT     = 0x00000100
	DEPTH_COMPONENT24    = 0x81A6
	DEPTH_TEST           = 0x0B71
	DITHER               = 0x0BD0
	DYNAMIC_DRAW         = 0x88E8
	ELEMENT_ARRAY_BUFFER = 0x8893
	FLOAT                = 0x1406
	FRAGMENT_SHADER      = 0x8B30
	FRAMEBUFFER          = 0x8D40
	LEQUAL               = 0x0203
	LINEAR               = 0x2601
	LINEAR_MIPMAP_LINEAR = 0x2703
	NEAREST              = 0x2600
	NO_ERROR             = 0
	ONE                  = 1
	ONE_MINUS_SRC_ALPHA  = 0x0303
	OUT_OF_MEMORY        = 0x0505
	POINTS               = 0x0000
	R8                   = 0x8229
	RED                  = 0x1903
	RENDERBUFFER         = 0x8D41
	RGBA                 = 0x1908
	RGBA8                = 0x8058
	SCISSOR_TEST         = 0x0C11
	STATIC_DRAW          = 0x88E4
	STREAM_DRAW          = 0x88E0
	TEXTURE_2D           = 0x0DE1
	TEXTURE_MAG_FILTER   = 0x2800
	TEXTURE_MAX_LEVEL    = 0x813D
	TEXTURE_MIN_FILTER   = 0x2801
	TEXTURE_WRAP_S       = 0x2802
	TEXTURE_WRAP_T       = 0x2803
	TRIANGLES            = 0x0004
	TRIANGLE_STRIP       = 0x0005
	UNIFORM_BUFFER       = 0x8A11
	UNPACK_ALIGNMENT     = 0x0CF5
	UNSIGNED_BYTE        = 0x1401
	UNSIGNED_INT         = 0x1405
	VERTEX_SHADER        = 0x8B31
)
