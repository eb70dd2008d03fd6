package window

import (
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// glfwInit copies the hints, and applicationDidFinishLaunching in cocoa_init.m asks for a Dock icon if the menu bar's is on.
func TestOnlyAShownWindowGetsADockIcon(t *testing.T) {
	hints := map[glfw.Hint]int{glfw.CocoaMenubar: glfw.True} // GLFW keeps them from one start to the next
	for _, use := range []use{offScreen, onScreen} {
		icon := -1
		err := initialise(use, func(hint glfw.Hint, value int) { hints[hint] = value }, func() error {
			icon = hints[glfw.CocoaMenubar]
			return nil
		})
		if want := glfwBool(use == onScreen); err != nil || icon != want {
			t.Errorf("on screen: %v, Dock icon: %v, error: %v", use, icon, err)
		}
	}
}

func TestAMissingDisplayIsExplained(t *testing.T) {
	for _, c := range []struct{ display, wayland, session, want string }{
		{"", "", "tty", "there is no display"},
		{":7", "", "x11", `the display ":7" does not answer`},
		{"", "wayland-0", "", "has no XWayland: install it"},
		{"", "", "wayland", "has no XWayland: install it"},
		{":7", "wayland-0", "wayland", `XWayland, whose display ":7" does not answer`},
	} {
		t.Setenv("DISPLAY", c.display)
		t.Setenv("WAYLAND_DISPLAY", c.wayland)
		t.Setenv("XDG_SESSION_TYPE", c.session)
		if got := whyNoDisplay(); !strings.Contains(got, c.want) {
			t.Errorf("%+v: %s", c, got)
		}
	}
}
