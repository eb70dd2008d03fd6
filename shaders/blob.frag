// A shadow or a glow on the floor. coords: the place in it (-1 to 1). shape.x: its hardness.
noperspective in vec4 color;
in vec4 coords;
flat in vec4 shape;
out vec4 result;

void main() {
    float inside = saturate(1.0 - dot(coords.xy, coords.xy));
    float soft = inside * inside;
    result = color * (mix(soft, soft * soft * soft, shape.x) * edgeFade(toPixel(gl_FragCoord)));
}
