// One beam's irradiance on the hero, in texture space.
#include "shaders/lib/material.glsl"
#include "shaders/lib/profile.glsl"
#include "shaders/lib/surroundings.glsl"

in vec4 positionAndU;
in vec4 normalAndV;
in vec3 alongU;
out vec4 result;

void main() {
    vec2 uv = vec2(positionAndU.w, normalAndV.w);
    vec3 position = positionAndU.xyz;
    vec3 smoothNormal = normalize(normalAndV.xyz);
    vec3 albedo = texture(albedoMap, uv).rgb;
    vec3 normal = mappedNormal(texture(reliefMap, uv).xy, smoothNormal, alongU);
    vec3 toLight = toLightFrom(position);
    float share = lightVisibility(position, smoothNormal) * pastSurroundings(position, smoothNormal) *
                  ramp(-0.05, 0.1, dot(smoothNormal, toLight)) * saturate(dot(normal, toLight));
    result = vec4(beamIrradiance(position) * share * pigmentOnEntry(material, albedo * albedo), beam.isFirst);
}
