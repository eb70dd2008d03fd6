// The full look of a sphere. It follows lights.glsl and sphere_hit.glsl.

// How far inside the marking a point lies. The axis leans, to show from above too.
float insideMarking(vec3 n, float marking) {
    vec3 p = vec3(dot(n, vec3(0.9165, 0.4, 0.0)), dot(n, vec3(-0.3666, 0.84, -0.4)), dot(n, vec3(-0.16, 0.3666, 0.9165)));
    vec3 q = abs(p);
    float inside = -1e3;
    inside = marking == 1.0 ? 0.15 - q.y : inside;
    inside = marking == 2.0 ? 0.085 - abs(q.y - 0.27) : inside;
    inside = marking == 3.0 ? 2.0 * (max(q.x, max(q.y, q.z)) - 0.93) : inside;
    inside = marking == 4.0 ? 0.08 - min(q.x, min(q.y, q.z)) : inside;
    return marking == 5.0 ? p.y - 0.25 : inside;
}

// The sRGB colour of the point of a sphere with that normal and height.
vec3 sphereColor(vec3 normal, vec3 ray, float height, float pixel) {
    float radius = sphere.w, facing = saturate(-dot(ray, normal));
    if (look.x == 6.0) { // it glows, and is whitest in the middle
        return mix(color.rgb, vec3(1.0, 1.0, 0.95), 0.9 * facing * facing);
    }
    float turn = pixel / (radius * max(facing, 0.3)); // of the normal, across a pixel
    float marked = saturate(insideMarking(normal, look.x) / turn + 0.5);
    vec3 paint = mix(toLinear(color.rgb), vec3(0.92), marked);
    float nearFloor = saturate(0.2 - normal.y) * saturate(1.0 - abs(height) / (1.2 * radius));
    vec3 lit = shade(normal, ray, paint, 1.0, openness(look.y, normal, facing) * (1.0 - 0.5 * nearFloor), 0.035 + 1.5 * turn);
    return toSRGB(glowing(lit, paint, look.z, facing));
}

vec4 sphereFragment(Hit hit) {
    vec3 place = eye + hit.ray * hit.range;
    // Light passes through a translucent sphere, and it is denser towards its outline.
    vec3 lit = mix(sphereColor(hit.normal, hit.ray, place.y, hit.pixel), color.rgb, 0.6 * (1.0 - color.a));
    lit = mix(lit, slabColor, slabTint(place));
    float grazing = 1.0 + dot(hit.ray, hit.normal);
    float alpha = color.a + color.a * (1.0 - color.a) * (1.3 * grazing * grazing - 0.3);
    return vec4(lit, 1.0) * (alpha * hit.coverage * edgeFade(toPixel(gl_FragCoord)));
}
