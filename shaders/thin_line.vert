#include "thin_line_quad.glsl"
#include "canvas_segment.glsl"
