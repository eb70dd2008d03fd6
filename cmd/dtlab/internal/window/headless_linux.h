// Makes an OpenGL 4.1 context current. Returns why not, or NULL.
const char *headless_open(void);
void *headless_function(const char *name);
void headless_close(void);
