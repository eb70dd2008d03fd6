// a: texture coordinates.
uniform sampler2D image;
noperspective in vec4 color;
in vec4 a;
out vec4 result;

void main() { result = texture(image, a.xy) * (color.a * edgeFade(toPixel(gl_FragCoord))); }
