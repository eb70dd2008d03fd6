package window

import (
	"fmt"
	"io"
	"log"
	"os"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// A use says whether a window will be shown.
type use bool

const onScreen, offScreen use = true, false

// CheckDisplay returns why no window can be opened, or nil.
func CheckDisplay() error {
	err := connect(offScreen)
	if err == nil {
		glfw.Terminate()
	}
	return err
}

// connect starts GLFW. With no display GLFW only logs, and the next call panics.
func connect(use use) (err error) {
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%s; snapshot, record and measure work without one", whyNoDisplay())
		}
	}()
	if err := initialise(use, glfw.InitHint, glfw.Init); err != nil {
		return fmt.Errorf("cannot reach the display: %w", err)
	}
	glfw.DefaultWindowHints()
	return nil
}

// initialise takes GLFW's two calls as arguments, so that a test can follow them.
// On macOS the menu bar brings a Dock icon with it, and without them a window gets no
// keyboard. The first use in a process settles that for good.
func initialise(use use, hint func(glfw.Hint, int), start func() error) error {
	hint(glfw.CocoaMenubar, glfwBool(use == onScreen))
	return start()
}

func whyNoDisplay() string {
	display := os.Getenv("DISPLAY")
	wayland := os.Getenv("WAYLAND_DISPLAY") != "" || os.Getenv("XDG_SESSION_TYPE") == "wayland"
	switch {
	case wayland && display == "":
		return "this Wayland desktop has no XWayland: install it (on Debian and Ubuntu: xwayland) and log in again to open a window"
	case wayland:
		return fmt.Sprintf("on this Wayland desktop a window needs XWayland, whose display %q does not answer", display)
	case display == "":
		return "there is no display to open a window on"
	}
	return fmt.Sprintf("the display %q does not answer", display)
}
