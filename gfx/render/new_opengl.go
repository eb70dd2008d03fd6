//go:build !js

package render

import (
	"fmt"
	"unsafe"

	"dtlab/gfx/render/internal/gl"
)

// New returns a renderer for the current context, whose functions it finds
// through procAddress.
func New(procAddress func(name string) unsafe.Pointer) (*Renderer, error) {
	context, err := gl.Open(procAddress)
	if err != nil {
		return nil, fmt.Errorf("the driver lacks an OpenGL 4.1 function: %w", err)
	}
	return newRenderer(context)
}
