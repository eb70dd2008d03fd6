// coords: texture coordinates.
uniform sampler2D image;
noperspective in vec4 color;
in vec4 coords;
out vec4 result;

void main() { result = texture(image, coords.xy) * (color.a * edgeFade(toPixel(gl_FragCoord))); }
