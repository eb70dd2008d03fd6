package window

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const smallestSide = 64

// A placement keeps a window on the monitors, in full screen or not.
type placement struct {
	window   nativeWindow
	monitors func() []monitor
	// windowed is where to go back to from full screen, and is empty otherwise.
	windowed image.Rectangle
}

// show places the hidden window as the options ask, and shows it.
func (p *placement) show(options Options) error {
	monitors := p.monitors()
	if options.Monitor > len(monitors) {
		return fmt.Errorf("there is no monitor %d: %d found", options.Monitor, len(monitors))
	}
	if len(monitors) == 0 {
		p.window.Show()
		return nil
	}
	target := monitors[max(0, options.Monitor-1)]
	p.fit(target, options.Size)
	// Show does nothing to a window that is full screen already, which would
	// stay hidden on macOS and get no keyboard on Windows.
	p.window.Show()
	if options.FullScreen {
		p.fill(target)
	}
	return nil
}

// showPair shows the main window and the second, each on a monitor of its own. Unless the options say
// otherwise, the second takes the primary one, which is a laptop's own. On a single monitor they stand side
// by side or, in full screen, the second covers the main one.
func showPair(main, second *placement, options Options) error {
	main.followMonitors() // now, or Windows minimises it as the second takes the focus
	monitors := main.monitors()
	secondOptions := Options{Size: secondSize, FullScreen: options.FullScreen, Monitor: 1}
	switch {
	case len(monitors) > 1 && options.Monitor == 1:
		secondOptions.Monitor = 2
	case len(monitors) > 1:
		options.Monitor = cmp.Or(options.Monitor, 2)
	case len(monitors) == 1 && !options.FullScreen && options.Monitor <= 1:
		left, right := monitors[0], monitors[0]
		middle := (left.workArea.Min.X + left.workArea.Max.X) / 2
		left.workArea.Max.X, right.workArea.Min.X = middle, middle
		main.fit(left, options.Size)
		main.window.Show()
		second.window.SetSize(right.workArea.Dx(), right.workArea.Dy())
		second.fit(right, right.workArea.Size())
		second.window.Show()
		return nil
	default:
		options.FullScreen, secondOptions.Monitor = false, 0
	}
	if err := main.show(options); err != nil {
		return err
	}
	return second.show(secondOptions)
}

// fit centres the window in a monitor's work area, and shrinks it until its frame is inside too.
// It keeps the proportions of the size that was asked for.
func (p *placement) fit(m monitor, asked image.Point) {
	area := m.workArea
	if area.Empty() { // X11 has one work area for all monitors, which can miss this one
		area = m.bounds
	}
	// Windows rescales a window and its frame when they reach a monitor, so they are measured there.
	p.centre(image.Pt(p.window.GetSize()), area)
	left, top, right, bottom := p.window.GetFrameSize()
	room := rectangle(area.Min.X+left, area.Min.Y+top, area.Dx()-left-right, area.Dy()-top-bottom)
	size := fittedSize(asked, image.Pt(p.window.GetSize()), room.Size())
	p.window.SetSize(size.X, size.Y)
	p.centre(size, room)
}

func (p *placement) centre(size image.Point, area image.Rectangle) {
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	p.window.SetPos(corner.X, corner.Y)
}

// fittedSize scales the size that was asked for as the system did, but no further than the limit.
func fittedSize(asked, given, limit image.Point) image.Point {
	width, height := float64(asked.X), float64(asked.Y)
	// The larger, because Windows cuts off a side that is longer than the screen.
	scale := max(float64(given.X)/width, float64(given.Y)/height)
	scale = min(scale, float64(limit.X)/width, float64(limit.Y)/height)
	return image.Pt(max(smallestSide, int(math.Round(width*scale))), max(smallestSide, int(math.Round(height*scale))))
}

func (p *placement) fullScreen() bool { return !p.windowed.Empty() || p.window.inMacFullScreen() }

func (p *placement) toggleFullScreen() {
	switch m, found := p.current(); {
	case p.window.inMacFullScreen():
		p.window.toggleMacFullScreen()
	case p.fullScreen():
		p.setMonitor(nil, p.windowed, 0)
		p.windowed = image.Rectangle{}
	case found:
		p.fill(m)
	}
}

func (p *placement) fill(m monitor) {
	if m.scaledRetina {
		p.window.toggleMacFullScreen()
		return
	}
	p.windowed = p.bounds()
	p.setMonitor(m.handle, m.bounds, m.refreshRate)
}

func (p *placement) setMonitor(handle *glfw.Monitor, bounds image.Rectangle, refreshRate int) {
	p.window.SetMonitor(handle, bounds.Min.X, bounds.Min.Y, bounds.Dx(), bounds.Dy(), refreshRate)
	// On Windows, GLFW waits for vsync in one way in a window and in another in full screen, and chooses only here.
	p.window.applySwapInterval()
}

// followMonitors adapts the window to the monitors that there are now.
func (p *placement) followMonitors() {
	monitors := p.monitors()
	// A full-screen window stays on top when it loses the focus. On a projector it
	// should, but on the only screen it would hide the program that Alt-Tab chose.
	p.window.SetAttrib(glfw.AutoIconify, glfwBool(len(monitors) == 1))

	// GLFW puts the window of an unplugged monitor back on the desktop, but at that monitor's size.
	if !p.windowed.Empty() && p.window.GetMonitor() == nil {
		p.window.applySwapInterval()
		size := p.windowed.Size()
		p.windowed = image.Rectangle{}
		p.window.SetSize(size.X, size.Y)
		if len(monitors) > 0 {
			p.fit(monitors[0], size)
		}
	}
}

// current returns the monitor that holds the window's middle, or else the primary one, if any.
func (p *placement) current() (monitor, bool) {
	monitors, bounds := p.monitors(), p.bounds()
	middle := bounds.Min.Add(bounds.Max).Div(2)
	for _, m := range monitors {
		if middle.In(m.bounds) {
			return m, true
		}
	}
	if len(monitors) == 0 {
		return monitor{}, false
	}
	return monitors[0], true
}

func (p *placement) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(p.window.GetSize())}.Add(image.Pt(p.window.GetPos()))
}

func glfwBool(value bool) int {
	if value {
		return glfw.True
	}
	return glfw.False
}
