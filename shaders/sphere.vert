// Covers one instance of a sphere with a quad, at the depth of its nearest point.
#include "view.glsl"
layout(location = 0) in vec4 inSphere; // centre and radius
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inLook; // marking / 255, shade and glow

out vec3 sight; // from the eye, one unit ahead
flat out vec4 sphere; // the centre as seen from the eye, and the radius
flat out vec4 color; // not multiplied by its alpha
flat out vec3 look; // marking, shade and glow

// The slope of a tangent from the eye to a circle, on one side (-1 or 1). It is
// endless where the circle reaches behind the eye.
float tangentSlope(float offset, float ahead, float radius, float side) {
    float squared = offset * offset + ahead * ahead - radius * radius;
    float tangent = sqrt(max(squared, 0.0));
    float run = ahead * tangent - side * radius * offset;
    return squared > 0.0 && run > 0.0 ? (offset * tangent + side * radius * ahead) / run : side * 1e4;
}

void main() {
    sphere = vec4(inSphere.xyz - eye, inSphere.w);
    vec2 side = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, centre = vec2(centreX, centreY);
    float ahead = dot(sphere.xyz, forward);
    vec2 slope = vec2(tangentSlope(dot(sphere.xyz, right), ahead, sphere.w, side.x), tangentSlope(-dot(sphere.xyz, up), ahead, sphere.w, side.y));
    vec2 pixel = clamp(centre + slope * focal + side * 0.6, vec2(0.0), target.xy);
    slope = (pixel - centre) / focal;
    sight = forward + right * slope.x - up * slope.y;
    gl_Position = toClipSpace(vec4(pixel, 2.0 * depthAt(ahead - 1.01 * sphere.w) - 1.0, 1.0));
    color = inColor;
    look = vec3(round(inLook.x * 255.0), inLook.yz);
}
