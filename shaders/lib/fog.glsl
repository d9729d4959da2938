#include "shaders/lib/frame.glsl"
#include "shaders/shared/atmosphere.glsl"

float fogTransmittance(vec3 direction, float span) {
    return exp(-fogDepth(frame.fog.x, frame.fog.y, frame.eye.y, direction.y, span));
}

// `sunlit` is the share of the fog along the ray that the sun reaches, weighted by how much of it is seen.
vec3 throughFog(vec3 radiance, vec3 direction, float span, float sunlit) {
    // The fog dims the sky that lights it.
    float underFog = exp(-min(frame.fog.x / frame.fog.y, 1.0));
    vec3 surroundings =
        0.7 * underFog * vec3(frame.skyRed.w, frame.skyGreen.w, frame.skyBlue.w) + 0.3 * frame.groundLight.rgb;
    float open = square(1.0 - frame.canopy);
    vec3 glow = open * (frame.sunlight.rgb * (henyeyGreenstein(dot(direction, frame.toSun.xyz), frame.fog.z) * sunlit) +
                        surroundings) +
                (1.0 - open) * 0.5 * frame.groundLight.rgb;
    return mix(glow, radiance, fogTransmittance(direction, span));
}
