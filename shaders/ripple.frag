// A ring on the floor, with a glow and a fainter ring inside it. coords: the place, in radii.
#include "floor_mark.glsl"

// A ring keeps its total light when it is thinner than a pixel.
float ring(float offset, float halfWidth, float perPixel) {
    return saturate((halfWidth - offset) / perPixel + 0.5) - saturate((-halfWidth - offset) / perPixel + 0.5);
}

void main() {
    float away = length(coords.xy), perPixel = max(fwidth(away), 1e-6);
    float glow = away * away * away * away * saturate((1.0 - away) / perPixel);
    result = mark(saturate(ring(away - 1.0, 0.028, perPixel) + 0.45 * ring(away - 0.68, 0.016, perPixel) + 0.28 * glow));
}
