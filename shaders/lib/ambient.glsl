// Light from the sky, the ground and the foliage round a point.
#include "shaders/lib/sky.glsl"

layout(binding = 7) uniform sampler3D skyOcclusion;

// The cosine-weighted share of the hemisphere round a normal where the plant hides the sky is dot(this, (normal, 1)).
vec4 hiddenSkyAt(vec3 position) {
    vec4 stored = textureLod(skyOcclusion, (position - frame.volumeLow.xyz) * frame.volumeScale.xyz, 0.0);
    return vec4(stored.xyz - 128.0 / 255.0, 0.5 * stored.w);
}

// The mean radiance round a normal, which is irradiance / π.
vec3 ambientLight(vec3 normal, vec4 hiddenSky) {
    vec4 n = vec4(normal, 1.0);
    float skyShare = 0.5 + 0.5 * normal.y;
    float hidden = saturate(dot(hiddenSky, n) / max(skyShare, 0.05));
    float open = 1.0 - saturate(2.0 * hiddenSky.w);
    vec3 sky = skyLight(normal);
    // Deep in a crown, the foliage above and whatever lies below are themselves in shade.
    return sky * (1.0 - hidden) + frame.foliageLight.rgb * (skyShare * hidden * (0.25 + 0.75 * sqrt(open))) +
           frame.groundLight.rgb * ((1.0 - skyShare) * (0.35 + 0.65 * open));
}
