// A stripe on the floor. coords: the place along it (-1 to 1) and across it.
#include "floor_mark.glsl"

void main() {
    float halfWidth = shape.x, perPixel = max(fwidth(coords.y), 1e-6);
    float covered = saturate((halfWidth - coords.y) / perPixel + 0.5) - saturate((-halfWidth - coords.y) / perPixel + 0.5);
    result = mark(covered * saturate(8.0 - 8.0 * abs(coords.x)));
}
