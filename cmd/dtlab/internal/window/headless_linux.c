// libEGL is loaded at run time, so that neither building nor opening a window needs it.

#include "headless_linux.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
	EGL_NONE = 0x3038,
	EGL_EXTENSIONS = 0x3055,
	EGL_OPENGL_API = 0x30A2,
	EGL_CONTEXT_MAJOR_VERSION = 0x3098,
	EGL_CONTEXT_MINOR_VERSION = 0x30FB,
	EGL_CONTEXT_OPENGL_PROFILE_MASK = 0x30FD,
	EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT = 1,
	EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE = 0x31B1,
	EGL_PLATFORM_DEVICE = 0x313F,
	EGL_PLATFORM_SURFACELESS = 0x31DD,
};

static void *(*eglGetProcAddress)(const char *);
static void *(*eglGetPlatformDisplayEXT)(unsigned, void *, const int32_t *);
static unsigned (*eglQueryDevicesEXT)(int32_t, void **, int32_t *);
static const char *(*eglQueryDeviceStringEXT)(void *, int32_t);
static unsigned (*eglInitialize)(void *, int32_t *, int32_t *);
static unsigned (*eglBindAPI)(unsigned);
static void *(*eglCreateContext)(void *, void *, void *, const int32_t *);
static unsigned (*eglMakeCurrent)(void *, void *, void *, void *);
static unsigned (*eglTerminate)(void *);

static void *display;

static int try_platform(unsigned platform, void *device) {
	static const int32_t wanted[] = {
		EGL_CONTEXT_MAJOR_VERSION, 4,
		EGL_CONTEXT_MINOR_VERSION, 1,
		EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
		EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE, 1,
		EGL_NONE,
	};
	display = eglGetPlatformDisplayEXT(platform, device, NULL);
	if (!display || !eglInitialize(display, NULL, NULL)) return 0;
	void *context = eglBindAPI(EGL_OPENGL_API) ? eglCreateContext(display, NULL, NULL, wanted) : NULL;
	if (context && eglMakeCurrent(display, NULL, NULL, context)) return 1;
	eglTerminate(display);
	return 0;
}

static int try_gpus(void) {
	void *devices[16];
	int32_t count = 0;
	if (!eglQueryDevicesEXT || !eglQueryDeviceStringEXT || !eglQueryDevicesEXT(16, devices, &count)) return 0;
	for (int i = 0; i < count; i++) {
		const char *extensions = eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS);
		int software = extensions && strstr(extensions, "EGL_MESA_device_software");
		if (!software && try_platform(EGL_PLATFORM_DEVICE, devices[i])) return 1;
	}
	return 0;
}

#define LOAD(name) (*(void **)&name = eglGetProcAddress(#name))

const char *headless_open(void) {
	setenv("EGL_LOG_LEVEL", "fatal", 0); // Mesa warns of each device that it may not use
	void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL);
	if (!library) return "libEGL is not installed";
	*(void **)&eglGetProcAddress = dlsym(library, "eglGetProcAddress");
	if (!eglGetProcAddress || !LOAD(eglGetPlatformDisplayEXT) || !LOAD(eglInitialize) || !LOAD(eglBindAPI) ||
	    !LOAD(eglCreateContext) || !LOAD(eglMakeCurrent) || !LOAD(eglTerminate))
		return "libEGL has no driver";
	LOAD(eglQueryDevicesEXT);
	LOAD(eglQueryDeviceStringEXT);
	return try_gpus() || try_platform(EGL_PLATFORM_SURFACELESS, NULL) ? NULL : "no EGL driver offers it";
}

void *headless_function(const char *name) { return eglGetProcAddress(name); }

void headless_close(void) {
	eglMakeCurrent(display, NULL, NULL, NULL);
	eglTerminate(display);
}
