// The lighting that spheres and meshes share. It follows view.glsl.
// A gamma of 2 is close to sRGB's, and costs one root.
vec3 toLinear(vec3 srgb) { return srgb * srgb; }

vec3 toSRGB(vec3 linear) { return sqrt(clamp(linear, 0.0, 1.0)); }

// The light that falls on a surface, of which neighbours let the share "open" through.
vec3 diffuseLight(vec3 normal, float open) {
    float key = saturate(dot(normal, keyLight) * 0.8 + 0.2), fill = saturate(dot(normal, fillLight));
    // The fill makes up for the key light when that is behind the subject.
    float fillStrength = 0.52 + 0.3 * saturate(dot(keyLight, forward) + 0.45);
    vec3 direct = vec3(0.7, 0.68, 0.64) * key * key + fillStrength * fill * fill;
    return (direct + 0.05 + ambient * (0.62 - 0.38 * normal.y)) * open;
}

// The light that reaches a point of a sphere with that shade. In a pile the gaps between balls are darkest.
float openness(float shaded, vec3 normal, float facing) {
    return (1.0 - 0.9 * shaded) * (1.0 - saturate(3.0 * shaded) * saturate(0.8 - 0.85 * facing - 0.4 * normal.y));
}

// A sphere's colour with its own glow, which is weakest at its outline, so that it stays round.
vec3 glowing(vec3 lit, vec3 paint, float glow, float facing) {
    return max(lit, mix(lit, paint, glow * facing));
}

// A cool edge light, which parts a surface from what is behind it.
vec3 rim(vec3 normal, float facing, vec3 paint) {
    float grazing = (1.0 - facing) * (1.0 - facing);
    return (vec3(0.2, 0.27, 0.42) + 0.55 * paint) * (grazing * (1.0 - facing) * (0.14 + 1.9 * saturate(dot(normal, rimLight))));
}

// A round highlight, whose size is about 1 - cos of its angular radius.
float highlight(vec3 mirrored, vec3 light, float size) {
    float spot = saturate(1.0 - (1.0 - dot(mirrored, light)) / size);
    return spot * spot;
}

// A studio softbox, as a mirror would show it: brightest in the middle, with a defined edge.
float softbox(vec3 mirrored, vec3 light, float blur) {
    vec3 side = normalize(vec3(-light.z, 0.0, light.x));
    vec2 place = vec2(dot(mirrored, side), dot(mirrored, cross(side, light))) / max(dot(mirrored, light), 0.01);
    float outside = length(max(abs(place) - vec2(0.17, 0.09), 0.0)) - 0.13;
    return (1.0 - smoothstep(-blur, blur, outside)) * saturate(1.0 - 2.8 * dot(place, place)) * step(0.0, dot(mirrored, light));
}

// The linear colour of a surface. Blur is the angle over which its reflections are smoothed.
vec3 shade(vec3 normal, vec3 ray, vec3 paint, float gloss, float open, float blur) {
    float facing = saturate(-dot(ray, normal));
    vec3 mirrored = ray + 2.0 * facing * normal;
    float sheen = highlight(mirrored, keyLight, 0.6);
    float lamps = 0.85 * gloss * gloss * softbox(mirrored, keyLight, blur) + 0.12 * sheen * sheen + 0.07 * highlight(mirrored, fillLight, 0.16);
    vec3 reflected = (vec3(lamps) + rim(normal, facing, paint)) * (gloss * open * open);
    // Screening, unlike adding, lets a highlight reach white without a step in its hue.
    return mix(min(paint * diffuseLight(normal, open), 1.0), vec3(1.0), min(reflected, 1.0));
}
