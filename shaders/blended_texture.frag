// coords: texture coordinates.
uniform sampler2D image;
in vec4 color;
in vec4 coords;
out vec4 result;

void main() {
    result = texture(image, coords.xy) * (color.a * edgeFade(toPixel(gl_FragCoord)));
    if (result.a == 0.0) {
        discard; // or it would hide what is behind it from the depth test
    }
}
