package window

import (
	"fmt"
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func (w *Window) placeOn(options Options) error {
	monitors := glfw.GetMonitors()
	if options.Monitor > len(monitors) {
		return fmt.Errorf("there is no monitor %d: %d found", options.Monitor, len(monitors))
	}
	if len(monitors) == 0 {
		return nil
	}
	x, y, width, height := monitors[max(0, options.Monitor-1)].GetWorkarea()
	size := image.Pt(w.handle.GetSize())
	w.handle.SetPos(x+max(0, width-size.X)/2, y+max(0, height-size.Y)/2)
	if options.FullScreen {
		w.fill(monitors[max(0, options.Monitor-1)])
	}
	// GLFW puts the window of an unplugged monitor back on the desktop, but at the monitor's size.
	glfw.SetMonitorCallback(func(_ *glfw.Monitor, event glfw.PeripheralEvent) {
		w.unplugged, w.moved = w.unplugged || event == glfw.Disconnected && !w.windowed.Empty(), true
	})
	w.handle.SetPosCallback(func(*glfw.Window, int, int) { w.moved = true })
	return nil
}

// ToggleFullScreen fills the monitor that the window is on, or goes back to a window.
func (w *Window) ToggleFullScreen() {
	if w.handle.GetMonitor() != nil {
		w.handle.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), 0)
		w.windowed = image.Rectangle{}
	} else if monitor := w.monitor(); monitor != nil {
		w.fill(monitor)
	}
}

func (w *Window) fill(monitor *glfw.Monitor) {
	if mode := monitor.GetVideoMode(); mode != nil {
		w.windowed = w.bounds()
		w.handle.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// watchMonitors brings the window back if its monitor has gone, and notes the
// pace of the one that it is on.
func (w *Window) watchMonitors() {
	if !w.moved {
		return
	}
	if w.unplugged && w.handle.GetMonitor() == nil {
		w.handle.SetMonitor(nil, 40, 60, w.windowed.Dx(), w.windowed.Dy(), 0)
		w.windowed = image.Rectangle{}
	}
	rate := 60
	if monitor := w.monitor(); monitor != nil {
		if mode := monitor.GetVideoMode(); mode != nil && mode.RefreshRate >= 24 {
			rate = mode.RefreshRate
		}
	}
	// A little under, so that this never makes a swap miss its turn.
	w.moved, w.unplugged, w.frameInterval = false, false, 95*time.Second/100/time.Duration(rate)
}

// monitor returns the one that holds the window's middle, or else the primary one, if any.
func (w *Window) monitor() *glfw.Monitor {
	bounds := w.bounds()
	middle := bounds.Min.Add(bounds.Max).Div(2)
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil && middle.In(image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

func (w *Window) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(w.handle.GetSize())}.Add(image.Pt(w.handle.GetPos()))
}

func (w *Window) hideIdlePointer() {
	mode := glfw.CursorNormal
	if !w.windowed.Empty() && w.app.PointerIdle() {
		mode = glfw.CursorHidden
	}
	w.handle.SetInputMode(glfw.CursorMode, mode)
}
