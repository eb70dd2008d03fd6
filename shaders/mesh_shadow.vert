// Flattens a mesh onto the floor, along the key light. gfx adds the penumbra.
#include "view.glsl"
#include "mesh_place.glsl"
uniform float paling; // how quickly the shadow pales with height

out vec4 color;
out vec4 coords;
out float toFront;
flat out vec4 shape;

void main() {
    vec3 place = worldPlace();
    vec3 onFloor = place - keyLight * (place.y / keyLight.y);
    gl_Position = toClipSpace(project(onFloor));
    color = vec4(paint.rgb, 1.0) * (paint.a * inPlace.w / (1.0 + paling * max(place.y, 0.0)));
    coords = vec4(1.0 + 20.0 * place.y); // what is under the floor casts none
    toFront = slabFront - onFloor.z;
    shape = vec4(0.0);
}
