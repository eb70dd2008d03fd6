// A stripe on the floor. a: the place along it (-1 to 1) and across it. b.x: half its width.
noperspective in vec4 color;
in vec4 a;
flat in vec4 b;
out vec4 result;

void main() {
    float perPixel = max(fwidth(a.y), 1e-6);
    float covered = saturate((b.x - a.y) / perPixel + 0.5) - saturate((-b.x - a.y) / perPixel + 0.5);
    result = color * (covered * saturate(8.0 - 8.0 * abs(a.x)) * edgeFade(toPixel(gl_FragCoord)));
}
