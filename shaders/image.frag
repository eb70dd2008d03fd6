// coords: texture coordinates.
uniform sampler2D image;
in vec4 color;
in vec4 coords;
out vec4 result;

// Without the bias, the text in a screenshot that has been shrunk is blurred.
void main() { result = texture(image, coords.xy, -0.5) * (color.a * edgeFade(toPixel(gl_FragCoord))); }
