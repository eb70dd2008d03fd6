// The depth of the solid middle of a line.
#include "view.glsl"
#include "thin_line_quad.glsl"
#include "world_segment.glsl"

// It is set back, so that lines in one plane keep the order in which they were given.
void main() { placeCorner(-2.5); }
