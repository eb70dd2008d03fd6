// Widens one segment of a thin, solid strip, for thin_line.frag. Its joins are too
// small to see, so they are mitred. The arguments are as in line_quad.glsl.
out vec4 color;
out vec2 across; // from the middle, and how far the line reaches

vec2 direction(vec2 v) { return v / max(length(v), 1e-6); }

vec2 widen(vec2 corner, vec4 segment, vec4 neighbours, vec4 pen) {
    vec2 along = direction(segment.zw - segment.xy);
    vec2 neighbour = direction(mix(segment.xy - neighbours.xy, neighbours.zw - segment.zw, corner.x));
    float straightness = dot(along, neighbour);
    // At an end or a sharp turn the segment is cut square.
    vec2 mitre = straightness > 0.3 ? (along + neighbour) / (1.0 + straightness) : along;
    across = vec2(corner.y, 1.0) * (pen.x + 0.5);
    return mix(segment.xy, segment.zw, corner.x) + vec2(-mitre.y, mitre.x) * across.x;
}
