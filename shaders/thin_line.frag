in vec4 color;
in vec2 across;
out vec4 result;

void main() { result = color * (saturate(across.y - abs(across.x)) * edgeFade(toPixel(gl_FragCoord))); }
