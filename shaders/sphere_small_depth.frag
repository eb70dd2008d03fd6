// As sphere_depth.frag, for a small sphere, all at the depth of its nearest point.
flat in vec4 disc;
out vec4 result;

void main() {
    if (distance(toPixel(gl_FragCoord), disc.xy) > disc.z - 0.5) {
        discard;
    }
    result = vec4(0.0);
}
