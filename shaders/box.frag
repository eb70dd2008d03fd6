// A rounded box, disc or ring.
flat in vec4 paint;
flat in vec4 shape;
flat in vec4 style;
out vec4 result;

void main() {
    vec2 centre = shape.xy, halfSize = shape.zw;
    float radius = style.x, outlineWidth = style.y;
    vec2 pixel = toPixel(gl_FragCoord);
    vec2 corner = abs(pixel - centre) - halfSize + radius;
    float depth = radius - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    result = paint * ((saturate(depth + 0.5) - saturate(depth - outlineWidth + 0.5)) * edgeFade(pixel));
}
