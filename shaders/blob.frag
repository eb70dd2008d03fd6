// A shadow or a glow on the floor. a: the place in it (-1 to 1). b.x: its hardness.
noperspective in vec4 color;
in vec4 a;
flat in vec4 b;
out vec4 result;

void main() {
    float inside = saturate(1.0 - dot(a.xy, a.xy));
    float soft = inside * inside;
    result = color * (mix(soft, soft * soft * soft, b.x) * edgeFade(toPixel(gl_FragCoord)));
}
