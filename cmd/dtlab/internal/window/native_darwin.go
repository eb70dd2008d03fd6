package window

/*
#cgo LDFLAGS: -lobjc
#include <objc/message.h>
#include <objc/runtime.h>

static unsigned long dtlabStyleMask(void *window) {
	return ((unsigned long (*)(void *, SEL))objc_msgSend)(window, sel_registerName("styleMask"));
}

static void dtlabToggleFullScreen(void *window) {
	((void (*)(void *, SEL, void *))objc_msgSend)(window, sel_registerName("toggleFullScreen:"), 0);
}
*/
import "C"

func (w glfwWindow) inMacFullScreen() bool {
	const fullScreen = 1 << 14 // NSWindowStyleMaskFullScreen
	return C.dtlabStyleMask(w.GetCocoaWindow())&fullScreen != 0
}

func (w glfwWindow) toggleMacFullScreen() { C.dtlabToggleFullScreen(w.GetCocoaWindow()) }
