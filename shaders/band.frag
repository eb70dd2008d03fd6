// A stripe on the floor. coords: the place along it (-1 to 1) and across it. shape.x: half its width.
noperspective in vec4 color;
in vec4 coords;
flat in vec4 shape;
out vec4 result;

void main() {
    float perPixel = max(fwidth(coords.y), 1e-6);
    float covered = saturate((shape.x - coords.y) / perPixel + 0.5) - saturate((-shape.x - coords.y) / perPixel + 0.5);
    result = color * (covered * saturate(8.0 - 8.0 * abs(coords.x)) * edgeFade(toPixel(gl_FragCoord)));
}
