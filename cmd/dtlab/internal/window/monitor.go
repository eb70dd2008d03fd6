package window

import (
	"image"
	"runtime"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// A monitor is what GLFW knows of one, in the desktop's units.
type monitor struct {
	handle *glfw.Monitor
	bounds image.Rectangle
	// workArea leaves out the taskbar, the menu bar and the Dock.
	workArea    image.Rectangle
	refreshRate int
	// scaledRetina is set on a Mac if GLFW does not list the present mode. Its full screen would change the resolution.
	scaledRetina bool
}

// connectedMonitors returns the primary one first.
func connectedMonitors() []monitor {
	var monitors []monitor
	for _, handle := range glfw.GetMonitors() {
		mode := handle.GetVideoMode()
		if mode == nil {
			continue // it is being unplugged
		}
		x, y := handle.GetPos()
		isPresent := func(listed *glfw.VidMode) bool { return *listed == *mode }
		monitors = append(monitors, monitor{
			handle: handle, bounds: rectangle(x, y, mode.Width, mode.Height), workArea: rectangle(handle.GetWorkarea()), refreshRate: mode.RefreshRate,
			scaledRetina: runtime.GOOS == "darwin" && !slices.ContainsFunc(handle.GetVideoModes(), isPresent),
		})
	}
	return monitors
}

// rectangle, unlike [image.Rect], is empty if a length is negative.
func rectangle(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}
