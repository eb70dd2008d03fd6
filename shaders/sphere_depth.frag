// The depth of the pixels that a sphere covers fully. Its outline writes none, or
// what is drawn behind it later would leave a halo there.
#include "view.glsl"
#include "sphere_hit.glsl"

void main() {
    Hit hit = trace();
    if (hit.coverage < 1.0) {
        discard;
    }
    result = vec4(0.0);
    gl_FragDepth = depthAt(hit.ahead);
}
