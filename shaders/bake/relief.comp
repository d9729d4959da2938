#include "shaders/bake/kernel.glsl"
#include "shaders/shared/relief.glsl"

layout(std140, binding = 0) uniform Settings { ReliefScale scale; };
layout(binding = 0) uniform sampler2DArray height;
layout(binding = 1) uniform sampler2DArray surroundings;
layout(binding = 1) uniform writeonly image2DArray occlusion;

float heightAt(int right, int down) {
    ivec2 size = imageSize(result).xy;
    ivec2 texel = here() + ivec2(right, down);
    return valueAt(height, scale.wraps != 0 ? (texel + size) % size : clamp(texel, ivec2(0), size - 1), 0);
}

void main() {
    if (pastEdge()) {
        return;
    }
    vec2 tilt = reliefNormal(heightAt(-1, 0), heightAt(1, 0), heightAt(0, 1), heightAt(0, -1), scale);
    store(0, tilt.x);
    store(1, tilt.y);
    imageStore(occlusion, ivec3(here(), 0),
               vec4(reliefOcclusion(heightAt(0, 0), valueAt(surroundings, here(), 0), scale)));
}
