// The opaque middle of a sheet. coords: texture coordinates.
uniform sampler2D image;
in vec4 coords;
out vec4 result;

void main() { result = texture(image, coords.xy); }
