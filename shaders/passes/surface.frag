#include "shaders/lib/material.glsl"

in vec4 normalAndU;
in vec4 tangentAndV;

void main() {
    vec2 uv = vec2(normalAndU.w, tangentAndV.w);
    vec4 albedo = texture(albedoMap, uv, frame.mipBias);
    vec4 relief = texture(reliefMap, uv, frame.mipBias);
    vec3 subdermal = vec3(0.0);
    vec4 scatter = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef TRANSLUCENT
    subdermal = texture(subdermalMap, uv, frame.mipBias).rgb;
    scatter = texture(scatterMap, uv, frame.mipBias);
#endif
#ifdef UNDERSIDE
    if (!gl_FrontFacing) {
        albedo.rgb = texture(undersideMap, uv, frame.mipBias).rgb;
        relief.z = mix(relief.z, 0.8, 0.6);
    }
#endif
#ifdef CUT_OUT
    if (albedo.a < frame.alphaCutoff) {
        discard;
    }
#endif
    vec3 tangent = tangentAndV.xyz;
#ifdef PROP
    relief.w *= length(tangent);
    tangent = normalize(tangent);
    vec3 tone = 1.0 + (length(normalAndU.xyz) - 1.0) * vec3(0.6, 0.4, 0.3);
    albedo.rgb *= tone;
    subdermal *= tone;
#endif
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = normalize(normalAndU.xyz);
    scatter *= scatter;
    writeSurface(Surface(albedo.rgb * albedo.rgb, relief.z, side * mappedNormal(relief.xy, normal, tangent),
                         side * normal, subdermal * subdermal, relief.w, scatter.rgb, scatter.a, material));
}
