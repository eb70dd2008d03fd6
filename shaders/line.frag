// pen: half the width, half a dash, the dash period, the strip's length so far.
in vec4 color;
in vec2 local;
flat in vec4 ends;
flat in vec4 joins;
flat in vec4 pen;
flat in float span;
out vec4 result;

void main() {
    vec2 pixel = toPixel(gl_FragCoord);
    // Neighbours split a join between them, so a translucent line has no dark knots.
    bool ours = dot(pixel - ends.xy, joins.xy) >= 0.0 && dot(pixel - ends.zw, joins.zw) <= 0.0;
    float pastEnd = max(-local.x, local.x - span);
    float pastDash = abs(fract((pen.w + local.x - pen.y) / pen.z + 0.5) - 0.5) * pen.z - pen.y;
    float away = length(vec2(max(max(pastEnd, pastDash), 0.0), local.y));
    result = color * (ours ? saturate(pen.x + 0.5 - away) * edgeFade(pixel) : 0.0);
}
