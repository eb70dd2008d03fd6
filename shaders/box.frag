// A rounded box, disc or ring. b: centre and half size. c: corner radius, outline width.
noperspective in vec4 color;
flat in vec4 b;
flat in vec4 c;
out vec4 result;

void main() {
    vec2 pixel = toPixel(gl_FragCoord);
    vec2 corner = abs(pixel - b.xy) - b.zw + c.x;
    float depth = c.x - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    result = color * ((saturate(depth + 0.5) - saturate(depth - c.y + 0.5)) * edgeFade(pixel));
}
