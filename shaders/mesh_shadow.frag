// A mesh's shadow. coords.x: 1 in full shadow, and 0 at the penumbra's outer edge.
#include "floor_mark.glsl"

void main() { result = mark(smoothstep(0.0, 1.0, coords.x)); }
