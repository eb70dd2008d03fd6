layout(location = 0) in vec4 inPosition;
layout(location = 1) in vec4 inColor;
layout(location = 2) in vec4 inA;
layout(location = 3) in vec4 inB;
layout(location = 4) in vec4 inC;

noperspective out vec4 color;
out vec4 a;
flat out vec4 b;
flat out vec4 c;

void main() {
    gl_Position = toClipSpace(inPosition);
    color = vec4(inColor.rgb * inColor.a, inColor.a);
    a = inA;
    b = inB;
    c = inC;
}
