// A pool of light with a grid in it, over the background. coords: the place in the
// pool (-1 to 1) and in the grid (cells).
#include "view.glsl"
uniform vec4 background;
in vec4 coords;
flat in vec4 shape;
flat in vec4 style;
out vec4 result;

void main() {
    vec4 poolColor = shape, gridColor = style;
    vec2 pixel = toPixel(gl_FragCoord);
    float light = saturate(1.0 - dot(coords.xy, coords.xy));
    float fade = edgeFade(pixel);
    light *= light * fade * fade * (3.0 - 2.0 * fade);

    vec2 perPixel = fwidth(coords.zw);
    vec2 lines = clamp(0.5 + 0.5 * gridWidth - abs(fract(coords.zw + 0.5) - 0.5) / max(perPixel, 1e-6), 0.0, 1.0);
    // Lines that crowd together fade out before they can shimmer.
    lines *= clamp(1.2 - 6.0 * gridWidth * perPixel, 0.0, 1.0);

    result = mix(background, mix(poolColor, gridColor, max(lines.x, lines.y)), light);
    // A dark gradient shows rings in 8 bits without a dither.
    result.rgb += (fract(dot(pixel, vec2(0.5, 0.25))) - 0.5) * (result.a / 256.0);
}
