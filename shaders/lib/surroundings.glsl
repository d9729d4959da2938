// The shade that the plant's surroundings cast.
#include "shaders/lib/shadow.glsl"
#include "shaders/shared/noise.glsl"

layout(binding = 10) uniform sampler2D propShadowMap;

// Flecks of sun under a canopy that is never seen. One of them always holds the plant.
float throughCanopy(vec2 acrossLight) {
    vec2 place = acrossLight * (frame.propShadowUnit / max(1.3 * frame.subjectRadius, 0.3));
    float gaps = noise(0.45 * place + 0.3, 11u) + 0.55 * noise(1.3 * place, 12u) + 0.4 * noise(3.3 * place, 13u);
    float clearing = ramp(1.5, 0.5, length(acrossLight) * frame.propShadowUnit / frame.subjectRadius);
    return mix(0.04, 1.0, ramp(-0.22, 0.22, gaps + 1.2 * clearing + 0.9 * (1.0 - 2.0 * frame.canopy)));
}

// Only the sun is shaded. `offset` is a unit vector that differs between samples, and softens the edges.
float pastSurroundings(vec3 position, vec3 towardSun, vec2 offset) {
    vec3 inProps = (frame.worldToPropShadow * vec4(position, 1.0)).xyz;
    float texel = propShadowTexel(frame, inProps);
    vec3 place = inPropShadowMap(inProps + mat3(frame.worldToPropShadow) * (1.3 * towardSun + frame.toSun.xyz) * texel);
    vec4 lit =
        step(min(place.z, 1.0), textureGather(propShadowMap, place.xy + offset * (0.6 / float(SHADOW_MAP_SIZE))));
#ifdef CANOPY
    lit *= throughCanopy(inProps.xy);
#endif
    return beam.source.w > 0.0 || showsShares() ? 1.0 : dot(lit, vec4(0.25));
}
