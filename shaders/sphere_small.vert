// Covers a sphere that is a few pixels wide with a point, which costs a software
// renderer half of what a quad does. The inputs are sphere.vert's.
#include "view.glsl"
layout(location = 0) in vec4 inSphere;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inLook;

flat out vec4 disc; // centre and radius in pixels, and shade
flat out vec4 color; // not multiplied by its alpha
flat out vec4 toEye; // w: the slab's tint
flat out float glow;
invariant gl_Position; // the depth pass and the colour pass must agree

void main() {
    vec4 centre = project(inSphere.xyz);
    toEye = vec4(normalize(eye - inSphere.xyz), slabTint(inSphere.xyz));
    // Off the axis a sphere is a slight ellipse. This circle has its area.
    float radius = inSphere.w * focal / centre.w * inversesqrt(-dot(toEye.xyz, forward));
    disc = vec4(centre.xy / centre.w, radius, inLook.y);
    color = inColor;
    glow = inLook.z;
    // Some drivers drop a point whose centre is outside the picture.
    vec2 pixel = clamp(disc.xy, vec2(0.5), target.xy - 0.5);
    gl_Position = toClipSpace(vec4(pixel, 2.0 * depthAt(centre.w - inSphere.w) - 1.0, 1.0));
    gl_PointSize = 2.0 * radius + 1.0;
}
