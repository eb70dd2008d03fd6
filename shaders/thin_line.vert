// Widens a thin, solid strip. Its joins are too small to see, so they are mitred
// and need nothing from the fragment shader. The inputs are line.vert's.
layout(location = 0) in vec4 inCorner;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inEnds;
layout(location = 3) in vec4 inNeighbours;
layout(location = 4) in vec4 inPen;

noperspective out vec4 color;
noperspective out vec2 across; // from the middle, and how far the line reaches

vec2 direction(vec2 v) { return v / max(length(v), 1e-6); }

void main() {
    vec2 along = direction(inEnds.zw - inEnds.xy);
    vec2 neighbour = direction(mix(inEnds.xy - inNeighbours.xy, inNeighbours.zw - inEnds.zw, inCorner.x));
    float straightness = dot(along, neighbour);
    // At an end or a sharp turn the segment is cut square.
    vec2 mitre = straightness > 0.3 ? (along + neighbour) / (1.0 + straightness) : along;
    across = vec2(inCorner.y, 1.0) * (inPen.x + 0.5);
    gl_Position = toClipSpace(vec4(mix(inEnds.xy, inEnds.zw, inCorner.x) + vec2(-mitre.y, mitre.x) * across.x, 0.0, 1.0));
    color = vec4(inColor.rgb * inColor.a, inColor.a);
}
