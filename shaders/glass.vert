// Clear glass shows most where it is seen at a slant, and where it mirrors the key
// light. Both change slowly, so they are found here and not for each pixel.
#include "view.glsl"
#include "lights.glsl"
#include "mesh_place.glsl"

out vec3 sheen; // its strength, the streaks' strength, and the place among the streaks
flat out vec4 color;

void main() {
    vec3 place = worldPlace(), ray = normalize(place - eye), normal = normalize(worldNormal());
    gl_Position = toClipSpace(project(place));
    float facing = dot(ray, normal), grazing = 1.0 - abs(facing);
    vec3 mirrored = ray - 2.0 * facing * normal;
    // Counting the place in lets the streaks cross a flat pane under a long lens.
    float across = dot(mirrored, right) + dot(place, vec3(0.2, -0.13, 0.2));
    sheen = vec3(vec2(0.04 + 0.3 * grazing * grazing * grazing + 0.1 * highlight(mirrored, keyLight, 0.8), 0.06) * inPlace.w, across);
    color = vec4(paint.rgb, 1.0) * paint.a;
}
