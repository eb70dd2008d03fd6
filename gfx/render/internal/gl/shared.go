//go:build !js

package gl

import (
	"image"

	native "github.com/go-gl/gl/v4.1-core/gl"
)

// These serve two windows that share objects, which a browser does not have.

// Blit copies and scales colours from one framebuffer to another. It leaves the window's bound.
func Blit(from, to uint32, source, target image.Rectangle) {
	native.Disable(native.SCISSOR_TEST)
	native.BindFramebuffer(native.READ_FRAMEBUFFER, from)
	native.BindFramebuffer(native.DRAW_FRAMEBUFFER, to)
	native.BlitFramebuffer(
		int32(source.Min.X), int32(source.Min.Y), int32(source.Max.X), int32(source.Max.Y),
		int32(target.Min.X), int32(target.Min.Y), int32(target.Max.X), int32(target.Max.Y), native.COLOR_BUFFER_BIT, native.LINEAR)
	native.BindFramebuffer(native.FRAMEBUFFER, 0)
}

// A Fence keeps one context's commands behind those of another.
type Fence struct{ sync uintptr }

// Set puts the fence after the current context's commands so far.
func (f *Fence) Set() {
	native.DeleteSync(f.sync)
	f.sync = native.FenceSync(native.SYNC_GPU_COMMANDS_COMPLETE, 0)
	native.Flush()
}

// Await has the GPU, and not the caller, wait for the fence.
func (f *Fence) Await() { native.WaitSync(f.sync, 0, native.TIMEOUT_IGNORED) }
