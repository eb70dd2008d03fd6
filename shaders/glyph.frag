// coords: the place in the atlas, in texels.
uniform sampler2D image;
in vec4 color;
in vec4 coords;
out vec4 result;

void main() { result = color * texelFetch(image, ivec2(coords.xy), 0).r; }
