// A vertex of a mesh, and where this drawing of the mesh puts it.
uniform mat4 model;
uniform vec4 paint;
layout(location = 0) in vec4 inPlace; // w: opacity
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inGrid;

vec3 worldPlace() { return (model * vec4(inPlace.xyz, 1.0)).xyz; }

// The cofactors keep a normal square to a surface that is stretched. Its length is arbitrary.
vec3 worldNormal() {
    mat3 m = mat3(model);
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return cofactors * inNormal * sign(dot(m[0], cofactors[0]));
}
