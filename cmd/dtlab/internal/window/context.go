// Package window is dtlab's link to the system: OpenGL contexts, input and the
// display's clock. Call it from the main goroutine only.
package window

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"dtlab/gfx"
	"dtlab/gfx/render"
)

// macOS delivers events to the main thread only, and a context belongs to one thread.
func init() { runtime.LockOSThread() }

// A Context is a current OpenGL context, with its renderer.
type Context struct {
	*render.Renderer
	// Source says how the context was made.
	Source  string
	destroy func()
}

// Offscreen returns a context for drawing to files. On Linux it needs no display.
func Offscreen() (*Context, error) {
	context, eglErr := headless()
	if context != nil {
		return context, nil
	}
	_, context, err := open(image.Pt(64, 64), "dtlab", offScreen)
	if err != nil && eglErr != nil {
		return nil, eglErr
	}
	return context, err
}

// Picture draws a frame offscreen, into an image of its size.
func (c *Context) Picture(frame *gfx.Frame, into *image.NRGBA) error {
	if err := c.Draw(frame, render.Offscreen); err != nil {
		return err
	}
	return c.Read(into)
}

// Close frees the context.
func (c *Context) Close() {
	c.Release()
	c.destroy()
}

// open makes a window, still hidden, and makes its context current.
func open(size image.Point, title string, use use) (*glfw.Window, *Context, error) {
	if err := connect(use); err != nil {
		return nil, nil, err
	}
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextVersionMajor: 4, glfw.ContextVersionMinor: 1,
		glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
		glfw.Visible: glfw.False, glfw.ScaleToMonitor: glfw.True, glfw.DepthBits: 24, glfw.StencilBits: 0,
	} {
		glfw.WindowHint(hint, value)
	}
	handle, err := create(size, title, nil)
	if handle == nil {
		glfw.Terminate()
		return nil, nil, noOpenGL(err)
	}
	handle.MakeContextCurrent()
	renderer, err := render.New(glfw.GetProcAddress)
	if err != nil {
		glfw.Terminate()
		return nil, nil, err
	}
	return handle, &Context{Renderer: renderer, Source: "a GLFW window", destroy: glfw.Terminate}, nil
}

// create gathers GLFW's three ways to fail: an error, a panic, and neither.
func create(size image.Point, title string, share *glfw.Window) (handle *glfw.Window, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			handle, err = nil, fmt.Errorf("%v", problem)
		}
	}()
	if handle, err = glfw.CreateWindow(size.X, size.Y, title, nil, share); handle == nil && err == nil {
		err = errors.New("the driver gave no reason")
	}
	return handle, err
}

func noOpenGL(cause error) error {
	advice := "update the graphics driver"
	if runtime.GOOS == "linux" {
		advice += ", or install Mesa (on Debian and Ubuntu: libegl1 libegl-mesa0 libgl1-mesa-dri)"
	}
	return fmt.Errorf("OpenGL 4.1 is not available (%w): %s", cause, advice)
}
