#include "shaders/shared/frame.glsl"

layout(std140, binding = 0) uniform FrameBlock { FrameUniforms frame; };
layout(std140, binding = 1) uniform MaterialBlock { MaterialUniforms materials[MAX_MATERIALS]; };

const float SKY_DISTANCE = 1e7;

// Peeled layers are depths as integers, with a low bit that is set where the ray leaves a body.
const float DEPTH_KEYS = 1073741824.0;
const uint EMPTY_LAYER = 0xffffffffu;
const float NO_FLESH = 1e6;

// Whether the view measures the tissue with a sun of irradiance 1, rather than showing light.
bool showsShares() { return frame.view == VIEW_TRANSMITTANCE || frame.view == VIEW_TRACE; }

// The ray through a pixel, scaled so that multiplying it by a linear depth gives the way to the surface.
vec3 rayThrough(vec2 pixel) { return mat3(frame.screenToRay) * vec3(2.0 * pixel / frame.screen.xy - 1.0, 1.0); }

float linearDepth(float stored) { return stored > 0.0 ? frame.eye.w / stored : SKY_DISTANCE; }

// The weights of the four texels round a place, in the order of textureGather.
vec4 bilinearWeights(vec2 f) { return vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y); }

// For the views above and below the water. They overlap a little, or ripples would show a gap at the shore.
float keptSideOfWater(vec3 position) {
    return frame.water.w * (position.y - frame.water.x) + 2.0 * distance(position, frame.eye.xyz) / frame.screen.z;
}

// Two thresholds from 0 to 1 that each visit sixteen levels in every 4 × 4 block (Bayer 1973). Over the samples, they
// fill the unit square.
vec2 orderedPair(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    int level = (mixed & 1) << 3 | (pixel.y & 1) << 2 | (mixed & 2) | (pixel.y & 2) >> 1;
    return fract((vec2(level, 7 * level) + 0.5) / 16.0 + vec2(0.618034, 0.414214) * float(frame.sampleIndex));
}

// The opacity below which a fragment is cut out. Over the samples it adds up to the true coverage. It differs with
// depth, or leaves too small to show their outlines would all come and go together.
float alphaCutoff(float storedDepth) {
    return 0.1 + 0.8 * fract(frame.alphaPhase + 0.618034 * float(floatBitsToUint(storedDepth) >> 13u & 1023u));
}

float orderedDither(ivec2 pixel) { return orderedPair(pixel).x; }
