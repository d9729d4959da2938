// Turns each vertex about its bone's foot, then about its parent's, down to the ground. How far a bone turns a point
// depends only on where the point rests, so whatever touches at rest touches in the wind.
#include "shaders/lib/wind.glsl"
#include "shaders/shared/bone.glsl"

layout(local_size_x = 64) in;

const uint VERTEX_FLOATS = 11u;
layout(std430, binding = 0) readonly buffer RestBlock { float rest[]; };
layout(std430, binding = 1) writeonly buffer BentBlock { float bent[]; };
layout(std430, binding = 2) readonly buffer BoneOfVertexBlock { uint boneOfVertex[]; };
layout(std430, binding = 3) readonly buffer BoneBlock { Bone bones[]; };

// As an axis times an angle. Each part swings at its own rate, and all lean with the gusts.
vec3 turnOf(Bone bone, float gust) {
    float beat = bone.phase + 2.0 * PI * bone.frequency * frame.wind.w;
    vec3 downwind = vec3(frame.wind.x, 0.0, frame.wind.y);
    vec3 push = downwind * (0.7 + 0.45 * sin(beat)) +
                vec3(-downwind.z, 0.8, downwind.x) * (0.3 * sin(1.37 * beat + bone.phase));
    return (cross(bone.axis.xyz, push) + bone.axis.xyz * (bone.twist * sin(0.83 * beat))) *
           (bone.axis.w * gust * frame.wind.z);
}

// By the quaternion (turn / 2, 1), which keeps lengths.
vec3 turnedBy(vec3 turn, vec3 v) { return v + cross(turn, v + 0.5 * cross(turn, v)) / (1.0 + 0.25 * dot(turn, turn)); }

void main() {
    uint vertex = gl_GlobalInvocationID.x;
    if (vertex >= boneOfVertex.length()) {
        return;
    }
    uint first = vertex * VERTEX_FLOATS;
    mat3 own; // The position, the normal and the tangent.
    for (uint index = 0u; index < 9u; ++index) {
        own[index / 3u][index % 3u] = rest[first + index];
    }
    vec3 resting = own[0];
    float gust = gustAt(resting.xz);
    for (uint index = boneOfVertex[vertex]; index != NO_BONE; index = bones[index].parent) {
        Bone bone = bones[index];
        vec3 turn = turnOf(bone, gust) * min(distance(resting, bone.pivot.xyz) / bone.pivot.w, 1.0);
        own = mat3(bone.pivot.xyz + turnedBy(turn, own[0] - bone.pivot.xyz), turnedBy(turn, own[1]),
                   turnedBy(turn, own[2]));
    }
    for (uint index = 0u; index < 9u; ++index) {
        bent[first + index] = own[index / 3u][index % 3u];
    }
}
