// As quad.vert, for a position in the world.
#include "view.glsl"
layout(location = 0) in vec4 inPosition;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inCoords;
layout(location = 3) in vec4 inShape;
layout(location = 4) in vec4 inStyle;

out vec4 color;
out vec4 coords;
out float toFront; // of the slab
flat out vec4 shape;
flat out vec4 style;

void main() {
    gl_Position = toClipSpace(project(inPosition.xyz));
    color = vec4(inColor.rgb * inColor.a, inColor.a);
    coords = inCoords;
    toFront = slabFront - inPosition.z;
    shape = inShape;
    style = inStyle;
}
