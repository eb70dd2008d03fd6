// A segment of a strip in the world, whose places are all beyond the near plane.
// It follows view.glsl and a file that defines widen. The four w's are the pen.
layout(location = 0) in vec4 inFrom;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inTo;
layout(location = 3) in vec4 inBefore;
layout(location = 4) in vec4 inAfter;

vec2 pixelOf(vec3 place) {
    vec4 projected = project(place);
    return projected.xy / projected.w;
}

// Lift brings the line nearer by that many of its widths, without moving it in the picture.
void placeCorner(float lift) {
    int index = gl_VertexID & 3;
    vec2 corner = vec2(index == 1 || index == 2 ? 1.0 : 0.0, index < 2 ? -1.0 : 1.0);
    vec4 segment = vec4(pixelOf(inFrom.xyz), pixelOf(inTo.xyz));
    // An end of the strip is compared in the world, since two projections of it may round apart.
    vec2 before = inBefore.xyz == inFrom.xyz ? segment.xy : pixelOf(inBefore.xyz);
    vec2 after = inAfter.xyz == inTo.xyz ? segment.zw : pixelOf(inAfter.xyz);
    vec2 pixel = widen(corner, segment, vec4(before, after), vec4(inFrom.w, inTo.w, inBefore.w, inAfter.w));

    vec3 place = mix(inFrom.xyz, inTo.xyz, corner.x);
    float ahead = project(place).w * (1.0 - lift * (2.0 * min(inFrom.w, 4.0 * gridWidth) + 1.0) / focal);
    gl_Position = toClipSpace(vec4(pixel, 2.0 * depthAt(ahead) - 1.0, 1.0));
    color = vec4(mix(inColor.rgb, slabColor, 0.6 * slabTint(place)), 1.0) * inColor.a;
}
