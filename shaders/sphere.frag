// A glossy sphere at its true depth.
#include "view.glsl"
#include "lights.glsl"
#include "sphere_hit.glsl"
#include "sphere_surface.glsl"

void main() {
    Hit hit = trace();
    result = sphereFragment(hit);
    // A pixel nearer, so as to pass the depth that sphere_depth.frag left.
    gl_FragDepth = depthAt(hit.ahead - hit.pixel);
}
