// The front or the underside of the slab. coords: the place in the pool of light
// (-1 to 1), and how far down the slab it is (0 to 1).
in vec4 color;
in vec4 coords;
out vec4 result;

void main() {
    vec2 pixel = toPixel(gl_FragCoord);
    float light = saturate(1.0 - dot(coords.xy, coords.xy)), fade = edgeFade(pixel), shallow = 1.0 - coords.z;
    result = color * (light * light * fade * fade * (3.0 - 2.0 * fade) * (0.42 + 0.58 * shallow * shallow));
    result.rgb += (fract(dot(pixel, vec2(0.5, 0.25))) - 0.5) * (saturate(16.0 * result.a) / 256.0);
}
