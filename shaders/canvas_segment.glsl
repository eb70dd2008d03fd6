// A segment of a strip on the canvas. It follows a file that defines widen.
layout(location = 0) in vec4 inCorner;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inEnds;
layout(location = 3) in vec4 inNeighbours;
layout(location = 4) in vec4 inPen;

void main() {
    gl_Position = toClipSpace(vec4(widen(inCorner.xy, inEnds, inNeighbours, inPen), 0.0, 1.0));
    color = vec4(inColor.rgb * inColor.a, inColor.a);
}
