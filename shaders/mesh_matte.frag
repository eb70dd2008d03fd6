// What mesh.frag gives with no gloss, in less time.
#include "view.glsl"
#include "lights.glsl"
#include "mesh_grid.glsl"
#include "mesh_surface.glsl"

void main() { result = meshFragment(toSRGB(toLinear(color.rgb) * diffuseLight(outward(), 1.0))); }
