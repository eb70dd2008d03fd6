// A sphere a few pixels wide: the same lights, without the details that would not show.
#include "view.glsl"
#include "lights.glsl"
flat in vec4 disc;
flat in vec4 color;
flat in vec4 toEye;
flat in float glow;
out vec4 result;

void main() {
    float radius = disc.z, perPixel = 1.0 / radius;
    vec2 pixel = toPixel(gl_FragCoord), offset = (pixel - disc.xy) * perPixel;
    float away = dot(offset, offset), facing = sqrt(saturate(1.0 - away));
    vec3 normal = right * offset.x - up * offset.y + toEye.xyz * facing;
    float open = openness(disc.w, normal, facing);
    float spot = 0.4 * open * open * highlight(2.0 * facing * normal - toEye.xyz, keyLight, 0.2);
    // With only a pixel or two to show its colour, a sphere is lit evenly.
    vec3 light = mix(diffuseLight(normal, open), vec3(open), saturate(1.9 * perPixel - 0.2));
    vec3 paint = toLinear(color.rgb);
    vec3 lit = mix(toSRGB(glowing(paint * light + spot, paint, glow, facing)), slabColor, toEye.w);
    result = vec4(lit, 1.0) * (color.a * saturate((1.0 - sqrt(away)) * radius + 0.5) * edgeFade(pixel));
}
