in vec3 sheen;
flat in vec4 color;
out vec4 result;

void main() {
    float streak = smoothstep(0.25, 0.5, abs(fract(sheen.z) - 0.5));
    result = color * ((sheen.x + sheen.y * streak) * edgeFade(toPixel(gl_FragCoord)));
}
