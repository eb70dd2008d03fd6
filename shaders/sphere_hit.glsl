// Traces a pixel's ray to the sphere of sphere.vert. It follows view.glsl.
in vec3 sight;
flat in vec4 sphere;
flat in vec4 color;
flat in vec3 look;
out vec4 result;

struct Hit {
    vec3 ray, normal;
    float range; // from the eye
    float ahead;
    float pixel; // a pixel's width there
    float coverage;
};

Hit trace() {
    float shortening = inversesqrt(dot(sight, sight)), radius = sphere.w;
    vec3 ray = sight * shortening;
    float nearest = dot(sphere.xyz, ray);
    vec3 aside = ray * nearest - sphere.xyz;
    float miss = length(aside), pixel = max(nearest * shortening / focal, 1e-7);
    float halfChord = sqrt(max(radius * radius - miss * miss, 0.0)), range = nearest - halfChord;
    float coverage = nearest > 0.0 ? saturate((radius - miss) / pixel + 0.5) : 0.0;
    return Hit(ray, (aside - ray * halfChord) / max(radius, miss), range, range * shortening, pixel, coverage);
}
