// The camera, lights and floor of a 3D view. drawlist.View has the same layout.
layout(std140) uniform View {
    mat4 camera; // from the world to homogeneous pixels
    vec3 eye;
    float near;
    vec3 right;
    float focal; // pixels
    vec3 up;
    float centreX; // the pixel that forward points at
    vec3 forward;
    float centreY;
    vec3 keyLight;
    float slabFront;
    vec3 fillLight;
    float slabBack;
    vec3 rimLight;
    float slabThickness;
    vec3 ambient; // the linear light that the floor throws up
    float slabOpacity;
    vec3 slabColor;
    float gridWidth; // pixels
};

vec4 project(vec3 place) { return camera * vec4(place, 1.0); }

// What the depth buffer holds for a place that far ahead of the eye.
float depthAt(float ahead) { return 1.0 - near / max(ahead, near); }

// How much of the slab's colour a place takes on. Tinting what is seen through the
// slab, and not blending the slab over it, saves a full-screen layer.
float slabTint(vec3 place) {
    vec3 sight = place - eye;
    vec2 run = sight.yz + vec2(equal(sight.yz, vec2(0.0))) * 1e-6;
    vec2 one = (vec2(0.0, slabFront) - eye.yz) / run, other = (vec2(-slabThickness, slabBack) - eye.yz) / run;
    vec2 enter = min(one, other), leave = max(one, other);
    float inside = (min(min(leave.x, leave.y), 1.0) - max(max(enter.x, enter.y), 0.0)) * length(sight);
    return slabOpacity * (0.75 * saturate(inside * 20.0) + 0.25 * saturate(inside * 0.25));
}
