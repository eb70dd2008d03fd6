#version 410 core

// The target's width and height, and 1 if its first row is the bottom one.
uniform vec3 target;
// Left, top, right and bottom of the area drawn in, and 1 / the width of its soft edge.
uniform vec4 clip;
uniform float clipSharpness;

vec4 toClipSpace(vec4 position) {
    vec2 xy = position.xy * 2.0 / target.xy - position.w;
    return vec4(xy.x, xy.y * (1.0 - 2.0 * target.z), position.zw);
}

vec2 toPixel(vec4 fragCoord) {
    return vec2(fragCoord.x, mix(fragCoord.y, target.y - fragCoord.y, target.z));
}

float saturate(float x) { return clamp(x, 0.0, 1.0); }

// Drawing fades out towards the edge of the clip, so that no hard line shows there.
float edgeFade(vec2 pixel) {
    vec2 inside = clamp(min(pixel - clip.xy, clip.zw - pixel) * clipSharpness, 0.0, 1.0);
    return inside.x * inside.y;
}
