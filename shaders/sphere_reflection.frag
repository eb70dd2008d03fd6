// A sphere's image in the floor. The instance is already mirrored.
#include "view.glsl"
#include "lights.glsl"
#include "sphere_hit.glsl"
#include "sphere_surface.glsl"

void main() {
    const vec3 mirror = vec3(1.0, -1.0, 1.0);
    Hit hit = trace();
    float height = -eye.y - hit.ray.y * hit.range;
    float floorZ = eye.z - hit.ray.z * eye.y / min(hit.ray.y, -1e-6);
    float fade = saturate(1.0 - height / (2.6 * sphere.w));
    float alpha = color.a * hit.coverage * fade * fade * saturate((slabFront - floorZ) / sphere.w * 4.0);
    result = vec4(sphereColor(hit.normal * mirror, hit.ray * mirror, height, hit.pixel), 1.0) * (alpha * edgeFade(toPixel(gl_FragCoord)));
}
