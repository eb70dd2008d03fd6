//go:build !js

package render

import (
	"image"

	"dtlab/gfx/render/internal/gl"
)

// A Mirror shows one window's picture in another, without drawing it again.
// Their contexts must share objects. The zero value is ready to use.
type Mirror struct {
	// copy belongs to the first context. A framebuffer is never shared, so the second has its own.
	copy        surface
	framebuffer uint32
	copied      gl.Fence
}

// Capture copies the picture of the current context's window, before its swap. The size is the
// window's, and wanted is the size at which the copy will be shown.
func (m *Mirror) Capture(size, wanted image.Point) {
	// A blit reads two pixels each way, so a greater reduction is shared with the blit of Show.
	small := image.Pt(max(1, wanted.X, size.X/2), max(1, wanted.Y, size.Y/2))
	if small != m.copy.size {
		m.copy.release()
		m.copy.create(small)
	}
	gl.Blit(0, m.copy.framebuffer, image.Rectangle{Max: size}, image.Rectangle{Max: small})
	m.copied.Set()
}

// Show paints the latest copy over an area of the current context's window, which is that many pixels high.
func (m *Mirror) Show(area image.Rectangle, height int) {
	if m.copy.texture == 0 {
		return
	}
	if m.framebuffer == 0 {
		m.framebuffer = gl.Create(gl.Framebuffer)
	}
	m.copied.Await()
	// Attaching it again is what makes the other context's changes visible.
	gl.BindFramebuffer(gl.FRAMEBUFFER, m.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, m.copy.texture, 0)
	area.Min.Y, area.Max.Y = height-area.Max.Y, height-area.Min.Y
	gl.Blit(m.framebuffer, 0, image.Rectangle{Max: m.copy.size}, area)
}
