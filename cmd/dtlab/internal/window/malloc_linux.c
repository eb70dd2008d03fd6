// Mesa's software renderer frees and reallocates megabytes in every frame. Left
// alone, glibc hands them back to the kernel each time, and the page faults cost
// a sixth of the frame.

#include <malloc.h>

#ifdef __GLIBC__
__attribute__((constructor)) static void keep_freed_memory(void) {
	mallopt(M_TRIM_THRESHOLD, 32 << 20);
	mallopt(M_MMAP_THRESHOLD, 8 << 20);
}
#endif
