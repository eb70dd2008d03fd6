// coords: the place in the atlas, in texels.
uniform sampler2D image;
flat in vec4 paint;
in vec4 coords;
out vec4 result;

void main() { result = paint * texelFetch(image, ivec2(coords.xy), 0).r; }
