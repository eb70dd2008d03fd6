#include "view.glsl"
#include "line_quad.glsl"
#include "world_segment.glsl"

// The lift keeps a line whole where it lies on a surface.
void main() { placeCorner(2.5); }
