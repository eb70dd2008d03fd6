// What the shaders of lit meshes share. It follows view.glsl.
in vec4 place; // w: opacity
in vec4 normal; // w: the slab's tint
in vec2 grid;
flat in vec4 color; // not multiplied by its alpha
flat in vec4 gridColor;
flat in vec2 look; // gloss, and what the normal is multiplied by on the back
out vec4 result;

vec3 outward() { return normalize(normal.xyz) * (gl_FrontFacing ? 1.0 : look.y); }

// Draws a line over a lit colour wherever a grid coordinate is whole.
vec4 meshFragment(vec3 lit) {
    vec2 perPixel = fwidth(grid);
    vec2 lines = clamp(0.6 + 0.6 * gridWidth - abs(fract(grid + 0.5) - 0.5) / max(perPixel, 1e-6), 0.0, 1.0);
    lines *= clamp(1.2 - 4.0 * gridWidth * perPixel, 0.0, 1.0);
    vec4 surface = mix(vec4(lit, 1.0) * color.a, vec4(gridColor.rgb, 1.0), gridColor.a * max(lines.x, lines.y));
    surface.rgb = mix(surface.rgb, slabColor * surface.a, normal.w);
    return surface * (saturate(place.w) * edgeFade(toPixel(gl_FragCoord)));
}
