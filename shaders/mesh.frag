#include "view.glsl"
#include "lights.glsl"
#include "mesh_grid.glsl"
#include "mesh_surface.glsl"

void main() { result = meshFragment(toSRGB(shade(outward(), normalize(place.xyz - eye), toLinear(color.rgb), look.x, 1.0, 0.2))); }
