// A translucent wall. coords: the distances to its two ends, its foot and its top.
in vec4 color;
in vec4 coords;
out vec4 result;

void main() {
    vec4 pixels = coords / max(fwidth(coords), 1e-7);
    result = color * (saturate(min(min(pixels.x, pixels.y), min(pixels.z, pixels.w))) * edgeFade(toPixel(gl_FragCoord)));
}
