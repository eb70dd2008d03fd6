// Widens one segment of a strip into a quad, for line.frag.
out vec4 color;
out vec2 local;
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

// Returns the pixel of a corner: which end (0, 1), and which side (-1, 1). The
// neighbours are the samples before and after, or the ends again.
vec2 widen(vec2 corner, vec4 segment, vec4 neighbours, vec4 segmentPen) {
    span = length(segment.zw - segment.xy);
    vec2 along = (segment.zw - segment.xy) / max(span, 1e-6);
    float reach = segmentPen.x + 0.5;
    local = vec2(mix(-reach, span + reach, corner.x), corner.y * reach);
    ends = segment;
    joins = vec4(join(neighbours.xy, segment.xy, segment.zw), join(segment.xy, segment.zw, neighbours.zw));
    pen = segmentPen;
    return segment.xy + along * local.x + vec2(-along.y, along.x) * local.y;
}
