// Turns a texel's sorted surfaces into stretches of flesh, and empties its layers for the next beam.
#include "shaders/lib/shadow.glsl"

layout(std430, binding = 0) buffer LayerBlock { uint layers[]; };

layout(location = 0) out vec4 fleshEntries;
layout(location = 1) out vec4 fleshExits;

void main() {
    int first = (int(gl_FragCoord.y) * beam.layerSide + int(gl_FragCoord.x)) * PEELED_LAYERS;
    vec4 entries = vec4(NO_FLESH);
    vec4 exits = vec4(NO_FLESH);
    ivec4 slots = ivec4(0, 1, 2, 3);
    int stretches = 0;
    int bodies = 0; // Organs pass into one another, so a ray may be inside several.
    float skipped = 0.0;
    float lastExit = 0.0;
    for (int layer = 0; layer < PEELED_LAYERS; ++layer) {
        uint key = layers[first + layer];
        if (key == EMPTY_LAYER) {
            break;
        }
        layers[first + layer] = EMPTY_LAYER;
        float z = lightDepth(float(key >> 1u) / DEPTH_KEYS);
        bool leaves = (key & 1u) != 0u;
        if (!leaves && bodies == 0) {
            // Further stretches join the fourth, without the air between them.
            skipped += stretches >= 4 ? z - lastExit : 0.0;
            entries = mix(entries, vec4(z), equal(slots, ivec4(stretches++)));
        }
        // A way out with no way in is the foot of a gill that is open inside its cap: the flesh goes on to here.
        bodies = max(bodies + (leaves ? -1 : 1), 0);
        lastExit = z;
        exits = mix(exits, vec4(bodies == 0 ? z - skipped : NO_FLESH), equal(slots, ivec4(min(stretches, 4) - 1)));
    }
    fleshEntries = entries;
    fleshExits = exits;
}
