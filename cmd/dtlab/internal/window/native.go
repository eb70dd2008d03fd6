package window

import "github.com/go-gl/glfw/v3.3/glfw"

// A nativeWindow is what a [placement] needs of the system's window. Tests put a model of each system behind it.
type nativeWindow interface {
	Show()
	GetPos() (x, y int)
	SetPos(x, y int)
	GetSize() (width, height int)
	SetSize(width, height int)
	GetFrameSize() (left, top, right, bottom int)
	GetMonitor() *glfw.Monitor
	SetMonitor(monitor *glfw.Monitor, x, y, width, height, refreshRate int)
	SetAttrib(attribute glfw.Hint, value int)

	// applySwapInterval sets the window's swap interval again.
	applySwapInterval()
	// inMacFullScreen and toggleMacFullScreen are about the full screen of a Mac's green button.
	inMacFullScreen() bool
	toggleMacFullScreen()
}

type glfwWindow struct {
	*glfw.Window
	swapInterval int
}

func (w glfwWindow) applySwapInterval() {
	defer glfw.GetCurrentContext().MakeContextCurrent()
	w.MakeContextCurrent()
	glfw.SwapInterval(w.swapInterval)
}
