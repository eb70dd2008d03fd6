//go:build !darwin

package window

func (glfwWindow) inMacFullScreen() bool { return false }

func (glfwWindow) toggleMacFullScreen() {}
