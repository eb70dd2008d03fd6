package window

// #cgo LDFLAGS: -ldl
// #include <stdlib.h>
// #include "headless_linux.h"
import "C"

import (
	"errors"
	"unsafe"

	"dtlab/gfx/render"
)

// headless makes a context through EGL, which needs no display.
func headless() (*Context, error) {
	if problem := C.headless_open(); problem != nil {
		return nil, noOpenGL(errors.New(C.GoString(problem)))
	}
	renderer, err := render.New(func(name string) unsafe.Pointer {
		text := C.CString(name)
		defer C.free(unsafe.Pointer(text))
		return C.headless_function(text)
	})
	if err != nil {
		C.headless_close()
		return nil, err
	}
	return &Context{Renderer: renderer, Source: "EGL", destroy: func() { C.headless_close() }}, nil
}
