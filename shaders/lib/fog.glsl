#include "shaders/lib/frame.glsl"
#include "shaders/shared/atmosphere.glsl"

float fogTransmittance(vec3 direction, float span) {
    return exp(-fogDepth(frame.fog.x, frame.fog.y, frame.eye.y, direction.y, span));
}

// `sunlit` is the share of the fog along the ray that the sun reaches, weighted by how much of it is seen.
vec3 throughFog(vec3 radiance, vec3 direction, float span, float sunlit) {
    vec3 surroundings = vec3(frame.skyRed.w, frame.skyGreen.w, frame.skyBlue.w) + 0.5 * frame.groundLight.rgb;
    vec3 glow = frame.sunlight.rgb * (henyeyGreenstein(dot(direction, frame.toSun.xyz), frame.fog.z) * sunlit) + surroundings;
    return mix(glow, radiance, fogTransmittance(direction, span));
}
