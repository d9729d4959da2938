// The shade that the plant's surroundings cast. PROPS, CANOPY and HILLS say which there are.
#include "shaders/lib/cascades.glsl"
#include "shaders/lib/land.glsl"
#include "shaders/lib/patterns.glsl"
#include "shaders/lib/shadow.glsl"

layout(binding = 10) uniform sampler2D cascadeAtlas;
layout(binding = 16) uniform sampler2D hillShade; // The height below which the hills hide the sun.

// Above zero where there is a gap in a canopy that is never seen. One gap always holds the plant.
float canopyGap(vec3 position) {
    vec2 across = inSun(position - frame.subject.xyz).xy;
    float clearing = ramp(1.5, 0.6, length(across) / frame.subject.w);
    return patternAt(across / max(22.0, 5.0 * frame.subject.w), 0.0).x + 2.0 * clearing + 1.0 - 2.0 * frame.canopy;
}

float throughCanopy(vec3 position) {
    vec2 across = inSun(position).xy + 8.0 * frame.sunTurn.zw * min(frame.subject.w, 1.0);
    float leaves = patternAt(across / max(3.0, 2.5 * frame.subject.w), 0.0).y;
    return mix(0.03, 1.0, ramp(-0.2, 0.2, clamp(canopyGap(position), -0.3, 2.0) + 0.9 * leaves));
}

float pastProps(vec3 position, vec3 towardSun) {
    vec4 passed = cascadesPassed(position, orderedDither(ivec2(gl_FragCoord.xy)));
    vec4 map = cascadeMap(passed);
    vec3 lit = inSun(position + (1.3 * towardSun + frame.toSun.xyz) * map.w);
    float depth = cascadeDepth(lit.z);
    // The maps hold still, so each sample looks as far aside as its point of the sun would move the shadow.
    vec4 near = textureGather(cascadeAtlas, inCascade(passed, map, lit.xy + frame.sunTurn.zw * (250.0 * map.w)).xy);
    float toCaster = max(depth - min(min(near.x, near.y), min(near.z, near.w)), 0.0) / cascades.depthScale.x;
    vec3 place = inCascade(passed, map, lit.xy + frame.sunTurn.zw * min(toCaster, 400.0 * map.w));
    return mix(1.0, shadowTap(cascadeAtlas, place.xy * vec2(textureSize(cascadeAtlas, 0)), depth), place.z);
}

float pastHills(vec3 position) {
    float softness = 0.004 * (land.hillSize + 2.0 * length(position.xz));
    return ramp(-softness, 0.0, position.y - textureLod(hillShade, inLandMap(land, position.xz), 0.0).r);
}

// Only the sun is shaded.
float pastSurroundings(vec3 position, vec3 towardSun) {
    float lit = 1.0;
#ifdef PROPS
    lit *= pastProps(position, towardSun);
#endif
#ifdef CANOPY
    lit *= throughCanopy(position);
#endif
#ifdef HILLS
    lit *= pastHills(position);
#endif
    return beam.source.w > 0.0 || showsShares() ? 1.0 : lit;
}

// The same, roughly, for a point in the air.
float sunlitAir(vec3 position, float dither) {
    float lit = 1.0;
#ifdef PROPS
    vec4 passed = cascadesPassed(position, dither);
    vec3 place = inCascade(passed, cascadeMap(passed), inSun(position).xy);
    lit = textureLod(cascadeAtlas, place.xy, 0.0).r < cascadeDepth(inSun(position).z) ? 1.0 - place.z : 1.0;
#endif
#ifdef CANOPY
    lit *= ramp(0.0, 0.2, canopyGap(position));
#endif
    return lit;
}
