// A soft spot on the floor. coords: the place in it (-1 to 1).
#include "floor_mark.glsl"

void main() {
    float hardness = shape.x, inside = saturate(1.0 - dot(coords.xy, coords.xy));
    float soft = inside * inside;
    result = mark(mix(soft, soft * soft * soft, hardness));
}
