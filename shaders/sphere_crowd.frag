// One of many glossy spheres. It leaves depth alone, so hidden ones are rejected before they are shaded.
#include "view.glsl"
#include "lights.glsl"
#include "sphere_hit.glsl"
#include "sphere_surface.glsl"

void main() { result = sphereFragment(trace()); }
