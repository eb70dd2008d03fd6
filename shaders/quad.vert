layout(location = 0) in vec4 inPosition;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inCoords;
layout(location = 3) in vec4 inShape;
layout(location = 4) in vec4 inStyle;

out vec4 color;
flat out vec4 paint; // the same, for a quad of one colour: it is cheaper
out vec4 coords;
flat out vec4 shape;
flat out vec4 style;

void main() {
    gl_Position = toClipSpace(inPosition);
    color = vec4(inColor.rgb * inColor.a, inColor.a);
    paint = color;
    coords = inCoords;
    shape = inShape;
    style = inStyle;
}
