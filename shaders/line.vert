#include "line_quad.glsl"
#include "canvas_segment.glsl"
