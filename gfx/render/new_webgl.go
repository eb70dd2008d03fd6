//go:build js

package render

import (
	"syscall/js"

	"dtlab/gfx/render/internal/gl"
)

// NewWebGL returns a renderer for a WebGL2RenderingContext. Once that has been lost and restored, make another.
func NewWebGL(context js.Value) (*Renderer, error) { return newRenderer(gl.Open(context)) }
