// A glossy ball, ray-traced so that it is right from any camera.
// coords: the ray from the eye, and the angle that a pixel spans.
// shape: the centre as seen from the eye, and the radius.
// style: the marking, 1 or -1 for the ball or its mirror image, the centre's height.
uniform vec3 ambient;
noperspective in vec4 color;
in vec4 coords;
flat in vec4 shape;
flat in vec4 style;
out vec4 result;

const vec3 keyLight = normalize(vec3(-0.72, 0.85, 0.22));
const vec3 rimLight = normalize(vec3(0.85, 0.35, -0.25));

vec3 toLinear(vec3 srgb) { return srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125); }

vec3 toSRGB(vec3 linear) {
    vec3 root = sqrt(clamp(linear, 0.0, 1.0)), fourth = sqrt(root);
    return clamp(0.5851 * root + 0.7831 * fourth - 0.3683 * sqrt(fourth), 0.0, 1.0);
}

// How far inside the marking a point lies. The axis leans, to show from above too.
float insideMarking(vec3 n, float marking) {
    vec3 p = vec3(dot(n, vec3(0.9165, 0.4, 0.0)), dot(n, vec3(-0.3666, 0.84, -0.4)), dot(n, vec3(-0.16, 0.3666, 0.9165)));
    vec3 q = abs(p);
    float inside = -1.0;
    inside = marking == 1.0 ? 0.15 - q.y : inside;
    inside = marking == 2.0 ? 0.085 - abs(q.y - 0.27) : inside;
    inside = marking == 3.0 ? 2.0 * (max(q.x, max(q.y, q.z)) - 0.93) : inside;
    inside = marking == 4.0 ? 0.08 - min(q.x, min(q.y, q.z)) : inside;
    return marking == 5.0 ? p.y - 0.25 : inside;
}

// A studio softbox, as a mirror would show it.
float softbox(vec3 ray, vec3 light, vec2 size, float blur) {
    vec3 side = normalize(cross(light, vec3(0.0, 1.0, 0.0)));
    float facing = dot(ray, light);
    vec2 place = vec2(dot(ray, side), dot(ray, cross(side, light))) / max(facing, 0.01);
    return 1.0 - smoothstep(0.1, 0.1 + blur, length(max(abs(place) - size, 0.0)));
}

void main() {
    vec3 centre = shape.xyz;
    float radius = shape.w, marking = style.x, flip = style.y, centreHeight = style.z;
    vec3 ray = normalize(coords.xyz);
    float nearest = dot(centre, ray);
    float miss = length(centre - ray * nearest);
    float pixelSize = max(nearest * coords.w, 1e-6);
    float coverage = saturate((radius - miss) / pixelSize + 0.5);
    float hit = nearest - sqrt(max(radius * radius - miss * miss, 0.0));

    vec3 mirror = vec3(1.0, flip, 1.0);
    vec3 normal = normalize(ray * hit - centre) * mirror;
    ray *= mirror;
    float facing = saturate(-dot(ray, normal));
    float height = centreHeight + normal.y * radius;

    vec3 paint = toLinear(color.rgb / max(color.a, 1e-3));
    float marked = saturate(insideMarking(normal, marking) * radius * max(facing, 0.3) / pixelSize + 0.5);
    vec3 albedo = mix(paint, vec3(0.93), marked);

    float open = 1.0 - 0.6 * saturate(0.3 - normal.y) * saturate(1.0 - height / (1.5 * radius));
    float key = saturate(dot(normal, keyLight) * 0.82 + 0.18);
    vec3 diffuse = vec3(1.0, 0.97, 0.92) * 0.98 * key * sqrt(key) + vec3(0.09, 0.1, 0.14) * (0.6 + 0.4 * normal.y);
    diffuse += (ambient + 0.06 * paint) * (0.6 - 0.4 * normal.y) * open;

    vec3 mirrored = reflect(ray, normal);
    float grazing = (1.0 - facing) * (1.0 - facing);
    float fresnel = 0.04 + 0.7 * grazing * grazing;
    float halo = saturate(dot(mirrored, keyLight));
    halo *= halo * halo;
    vec3 studio = vec3(17.0) * softbox(mirrored, keyLight, vec2(0.2, 0.09), 0.12) + 2.2 * halo * halo * halo
        + vec3(1.3, 1.7, 2.4) * softbox(mirrored, rimLight, vec2(0.1, 0.7), 0.5)
        + mix(ambient, vec3(0.16, 0.2, 0.3), smoothstep(-0.1, 0.2, mirrored.y)) * open;

    float fade = flip > 0.0 ? 1.0 : saturate(1.0 - height / (3.2 * radius));
    float alpha = color.a * coverage * fade * fade * edgeFade(toPixel(gl_FragCoord));
    result = vec4(toSRGB(albedo * diffuse + studio * fresnel), 1.0) * alpha;
}
