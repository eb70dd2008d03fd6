package window

import (
	"os"
	"os/exec"
	"strconv"
)

// keepAwake stops the display from sleeping on macOS, until release is called or
// dtlab ends. On the other systems GLFW does that in full screen.
func keepAwake(system string) (release func()) {
	if system != "darwin" {
		return func() {}
	}
	caffeinate := exec.Command("caffeinate", "-d", "-w", strconv.Itoa(os.Getpid()))
	if caffeinate.Start() != nil {
		return func() {} // the talk is better given without it than not at all
	}
	return func() {
		_ = caffeinate.Process.Kill()
		_ = caffeinate.Wait()
	}
}
