package window

import (
	"image"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// A fakeDesktop is a window on monitors that behaves as GLFW 3.3.10's source says that it does on
// Windows and macOS. Each rule names the function that it comes from.
type fakeDesktop struct {
	monitors []fakeMonitor

	content                       image.Rectangle
	scale                         float64
	filled                        *glfw.Monitor
	visible, focused, autoIconify bool
	iconified                     bool
	// driverWaits is the driver's own swap interval.
	driverWaits, modeChanged, macFullScreen bool
}

type fakeMonitor struct {
	monitor
	scale float64
}

// screen returns a monitor with a taskbar along the bottom.
func screen(x, width, height int, scale float64) fakeMonitor {
	return fakeMonitor{monitor{new(glfw.Monitor), rectangle(x, 0, width, height), rectangle(x, 0, width, height-int(48*scale)), 60, false}, scale}
}

// newFakeDesktop makes a hidden window, scaled for the primary monitor (createNativeWindow in win32_window.c).
func newFakeDesktop(size image.Point, monitors ...fakeMonitor) (*fakeDesktop, *placement) {
	d := &fakeDesktop{monitors: monitors, content: image.Rectangle{Max: size}, scale: 1, autoIconify: true}
	d.rescale()
	if len(monitors) == 1 { // as seen under Wine, the title bar and content are no taller than the screen
		_, top, _, _ := d.GetFrameSize()
		d.SetSize(d.content.Dx(), min(d.content.Dy(), monitors[0].bounds.Dy()-top))
	}
	return d, &placement{window: d, monitors: func() (connected []monitor) {
		for _, m := range d.monitors {
			connected = append(connected, m.monitor)
		}
		return connected
	}}
}

// rescale gives the window the scale of the monitor that holds most of it (WM_DPICHANGED in win32_window.c).
func (d *fakeDesktop) rescale() {
	most, scale := 0, d.scale
	for _, m := range d.monitors {
		if shared := m.bounds.Intersect(d.content); shared.Dx()*shared.Dy() > most {
			most, scale = shared.Dx()*shared.Dy(), m.scale
		}
	}
	d.SetSize(int(float64(d.content.Dx())*scale/d.scale), int(float64(d.content.Dy())*scale/d.scale))
	d.scale = scale
}

// Show follows glfwShowWindow in window.c. Nothing else that we call shows and focuses a window on both systems.
func (d *fakeDesktop) Show() {
	if d.filled == nil {
		d.visible, d.focused = true, true
	}
}

func (d *fakeDesktop) GetPos() (x, y int)           { return d.content.Min.X, d.content.Min.Y }
func (d *fakeDesktop) GetSize() (width, height int) { return d.content.Dx(), d.content.Dy() }
func (d *fakeDesktop) GetMonitor() *glfw.Monitor    { return d.filled }

// SetPos places the content, not the frame (_glfwPlatformSetWindowPos).
func (d *fakeDesktop) SetPos(x, y int) {
	d.content = rectangle(x, y, d.content.Dx(), d.content.Dy())
	d.rescale()
}

func (d *fakeDesktop) SetSize(width, height int) {
	d.content.Max = d.content.Min.Add(image.Pt(width, height))
}

// GetFrameSize grows with the scale, and is nothing in full screen (_glfwPlatformGetWindowFrameSize).
func (d *fakeDesktop) GetFrameSize() (left, top, right, bottom int) {
	if d.filled != nil {
		return 0, 0, 0, 0
	}
	border := int(8 * d.scale)
	return border, int(31 * d.scale), border, border
}

func (d *fakeDesktop) SetMonitor(handle *glfw.Monitor, x, y, width, height, _ int) {
	d.filled, d.content = handle, rectangle(x, y, width, height)
	for _, m := range d.monitors {
		if m.handle == handle {
			d.content, d.modeChanged = m.bounds, m.scaledRetina // _glfwSetVideoModeNS takes the nearest listed mode
		}
	}
}

func (d *fakeDesktop) SetAttrib(attribute glfw.Hint, value int) {
	if attribute == glfw.AutoIconify {
		d.autoIconify = value == glfw.True
	}
}

// altTab follows WM_KILLFOCUS in win32_window.c, and windowDidResignKey in cocoa_window.m.
func (d *fakeDesktop) altTab() { d.focused, d.iconified = false, d.filled != nil && d.autoIconify }

// unplug follows _glfwInputMonitor in monitor.c.
func (d *fakeDesktop) unplug(index int) {
	gone := d.monitors[index]
	d.monitors = slices.Delete(d.monitors, index, index+1)
	if d.filled == gone.handle {
		d.SetMonitor(nil, 0, 0, d.content.Dx(), d.content.Dy(), 0)
		left, top, _, _ := d.GetFrameSize()
		d.SetPos(left, top)
	}
}

func (d *fakeDesktop) framed() image.Rectangle {
	left, top, right, bottom := d.GetFrameSize()
	return image.Rectangle{Min: d.content.Min.Sub(image.Pt(left, top)), Max: d.content.Max.Add(image.Pt(right, bottom))}
}

// applySwapInterval follows swapIntervalWGL in wgl_context.c.
func (d *fakeDesktop) applySwapInterval() { d.driverWaits = d.filled != nil }

// waitsOfASwap follows swapBuffersWGL, which waits for the compositor too, but only in a window.
func (d *fakeDesktop) waitsOfASwap() int { return glfwBool(d.driverWaits) + glfwBool(d.filled == nil) }

func (d *fakeDesktop) inMacFullScreen() bool { return d.macFullScreen }
func (d *fakeDesktop) toggleMacFullScreen()  { d.macFullScreen = !d.macFullScreen }
