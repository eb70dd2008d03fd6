// A box whose edge fades out slowly.
flat in vec4 paint;
flat in vec4 shape;
flat in vec4 style;
out vec4 result;

void main() {
    vec2 centre = shape.xy, halfSize = shape.zw;
    float feather = style.x;
    vec2 outside = max(abs(toPixel(gl_FragCoord) - centre) - halfSize, 0.0) / feather;
    float inside = saturate(1.0 - dot(outside, outside));
    result = paint * (inside * inside * inside);
}
