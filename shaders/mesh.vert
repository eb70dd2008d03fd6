#include "view.glsl"
#include "mesh_place.glsl"
uniform vec4 gridPaint;
uniform float gloss;

out vec4 place;
out vec4 normal;
out vec2 grid;
flat out vec4 color;
flat out vec4 gridColor;
flat out vec2 look;

void main() {
    place = vec4(worldPlace(), inPlace.w);
    gl_Position = toClipSpace(project(place.xyz));
    normal = vec4(worldNormal(), slabTint(place.xyz));
    grid = inGrid;
    color = paint;
    gridColor = gridPaint;
    look = vec2(gloss, -1.0);
}
