// What the shaders of lit meshes share. It follows view.glsl and mesh_grid.glsl.
in vec4 place; // w: opacity
in vec4 normal; // w: the slab's tint
in vec2 grid;
flat in vec4 color; // not multiplied by its alpha
flat in vec4 gridColor;
flat in vec2 look; // gloss, and what the normal is multiplied by on the back
out vec4 result;

vec3 outward() { return normalize(normal.xyz) * (gl_FrontFacing ? 1.0 : look.y); }

vec4 meshFragment(vec3 lit) {
    vec4 surface = withGrid(vec4(lit, 1.0) * color.a, grid, gridColor);
    surface.rgb = mix(surface.rgb, slabColor * surface.a, normal.w);
    return surface * (saturate(place.w) * edgeFade(toPixel(gl_FragCoord)));
}
