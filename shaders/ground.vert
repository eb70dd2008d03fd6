// A mesh that is lit at its vertices. Ground is smooth and fills the picture, so lighting each pixel would be waste.
#include "view.glsl"
#include "lights.glsl"
#include "mesh_place.glsl"
uniform vec4 gridPaint;
uniform float gloss;

out vec4 color;
out vec3 grid; // z: opacity
flat out vec4 gridColor;

void main() {
    vec3 place = worldPlace(), ray = normalize(place - eye), normal = normalize(worldNormal());
    gl_Position = toClipSpace(project(place));
    color = vec4(toSRGB(shade(faceforward(normal, ray, normal), ray, toLinear(paint.rgb), gloss, 1.0, 0.2)), 1.0) * paint.a;
    grid = vec3(inGrid, inPlace.w);
    gridColor = gridPaint;
}
