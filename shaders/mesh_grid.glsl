// Draws a line over a colour wherever a grid coordinate is whole. It follows view.glsl.
vec4 withGrid(vec4 surface, vec2 place, vec4 lineColor) {
    vec2 perPixel = fwidth(place);
    vec2 lines = clamp(0.6 + 0.6 * gridWidth - abs(fract(place + 0.5) - 0.5) / max(perPixel, 1e-6), 0.0, 1.0);
    lines *= clamp(1.2 - 4.0 * gridWidth * perPixel, 0.0, 1.0);
    return mix(surface, vec4(lineColor.rgb, 1.0), lineColor.a * max(lines.x, lines.y));
}
