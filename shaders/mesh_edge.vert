// A strip, a pixel wide, that smooths an edge of a mesh. The outputs are mesh.vert's.
#include "view.glsl"
layout(location = 0) in vec4 inPlace; // w: opacity
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inNormal;
layout(location = 3) in vec4 inFinish;

out vec4 place;
out vec4 normal;
out vec2 grid;
flat out vec4 color;
flat out vec4 gridColor;
flat out vec2 look;

void main() {
    place = inPlace;
    gl_Position = toClipSpace(project(place.xyz));
    normal = vec4(inNormal.xyz, slabTint(place.xyz));
    grid = vec2(0.0);
    color = inColor;
    gridColor = vec4(0.0);
    look = vec2(inFinish.x, 1.0);
}
