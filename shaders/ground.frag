#include "view.glsl"
#include "mesh_grid.glsl"
in vec4 color;
in vec3 grid;
flat in vec4 gridColor;
out vec4 result;

void main() { result = withGrid(color, grid.xy, gridColor) * (saturate(grid.z) * edgeFade(toPixel(gl_FragCoord))); }
