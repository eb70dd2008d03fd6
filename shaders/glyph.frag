// a: the place in the atlas, in texels.
uniform sampler2D image;
noperspective in vec4 color;
in vec4 a;
out vec4 result;

void main() { result = color * texelFetch(image, ivec2(a.xy), 0).r; }
