// A sphere's shadow. coords, in radii: how far the ray to the light passes from the
// centre (xy), and the width of the penumbra there (z).
#include "floor_mark.glsl"

void main() {
    float miss = length(coords.xy);
    float penumbra = max(max(coords.z, 0.02), fwidth(miss));
    result = mark(1.0 - smoothstep(1.0 - penumbra, 1.0 + penumbra, miss));
}
