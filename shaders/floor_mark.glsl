// What the marks on the floor share.
in vec4 color;
in vec4 coords;
in float toFront;
flat in vec4 shape;
out vec4 result;

// A mark's colour at some strength. It ends at the slab's front edge.
vec4 mark(float strength) {
    float onSlab = saturate(toFront / max(fwidth(toFront), 1e-6) + 0.5);
    return color * (strength * onSlab * edgeFade(toPixel(gl_FragCoord)));
}
