// Widens one segment of a strip into a quad.
layout(location = 0) in vec4 inCorner; // which end (0, 1), which side (-1, 1)
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inEnds;
layout(location = 3) in vec4 inNeighbours; // the samples before and after, or the ends again
layout(location = 4) in vec4 inPen;

noperspective out vec4 color;
noperspective out vec2 local;
flat out vec4 ends;
flat out vec4 joins;
flat out vec4 pen;
flat out float span;

// The normal of the line that halves a join, or zero at the end of a strip.
vec2 join(vec2 from, vec2 at, vec2 to) {
    vec2 entering = at - from, leaving = to - at;
    float lengths = length(entering) * length(leaving);
    return lengths > 0.0 ? (entering * length(leaving) + leaving * length(entering)) / lengths : vec2(0.0);
}

void main() {
    span = length(inEnds.zw - inEnds.xy);
    vec2 along = (inEnds.zw - inEnds.xy) / max(span, 1e-6);
    float reach = inPen.x + 0.5;
    local = vec2(mix(-reach, span + reach, inCorner.x), inCorner.y * reach);
    vec2 pixel = inEnds.xy + along * local.x + vec2(-along.y, along.x) * local.y;
    gl_Position = toClipSpace(vec4(pixel, 0.0, 1.0));
    color = vec4(inColor.rgb * inColor.a, inColor.a);
    ends = inEnds;
    joins = vec4(join(inNeighbours.xy, inEnds.xy, inEnds.zw), join(inEnds.xy, inEnds.zw, inNeighbours.zw));
    pen = inPen;
}
