// The opaque middle of a sheet. a: texture coordinates.
uniform sampler2D image;
in vec4 a;
out vec4 result;

void main() { result = texture(image, a.xy); }
