// With ALBEDO_ONLY, for what is small in the picture, the means of the other maps stand in for them.
#define WRITES_GBUFFER
#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/parallax.glsl"
#include "shaders/lib/stretch.glsl"
#include "shaders/shared/tissue.glsl"

in vec4 normalAndU;
in vec4 tangentAndV;

// The three maps, or what stands in for those that are absent.
void readTissue(inout Surface surface) {
#ifdef ALBEDO_ONLY
    surface.subdermal = surface.albedo * materials[material].meanSubdermal.rgb;
    vec4 scatter = materials[material].meanScatter;
#else
    vec3 subdermal = texture(subdermalMap, surface.uv, frame.mipBias).rgb;
    surface.subdermal = subdermal * subdermal;
    vec4 scatter = texture(scatterMap, surface.uv, frame.mipBias);
    scatter *= scatter;
#endif
    surface.scatter = scatter.rgb;
    surface.thickness = scatter.a;
#ifdef LIVE_COLOUR
    surface.subdermal = saturated(surface.albedo, materials[material].saturation);
    surface.scatter =
        tinted(surface.subdermal, Tint(materials[material].scatterSaturation, materials[material].hueShift, 0.0, 0.0));
#endif
#ifdef LIVE_THICKNESS
    surface.thickness = materials[material].liveThickness;
#endif
}

vec3 fromEye() { return rayThrough(gl_FragCoord.xy) * linearDepth(gl_FragCoord.z); }

// The normal of the triangle itself, on the same side as the mesh's own.
vec3 facetNormal(vec3 own) {
    vec3 facet = normalize(cross(dFdx(fromEye()), dFdy(fromEye())));
    return dot(facet, own) < 0.0 ? -facet : facet;
}

void main() {
    vec2 uv = vec2(normalAndU.w, tangentAndV.w);
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = normalize(normalAndU.xyz);
    vec3 tangent = normalize(tangentAndV.xyz);
#ifdef BILLBOARD
    // Of the eight upright planes, only the one that faces the eye is drawn. 0.92 is the cosine of 23 degrees.
    vec3 ray = rayThrough(gl_FragCoord.xy);
    if (dot(normal, -ray) < 0.92 * length(ray.xz)) {
        discard;
    }
#elif defined(ROUNDED)
    // The side of the crown that faces the eye keeps its normals, whichever way its cards face.
    side = dot(normal, rayThrough(gl_FragCoord.xy)) < 0.0 ? 1.0 : -1.0;
#endif
#if defined(FACETED) && !defined(PROP)
    normal = facetNormal(normal);
    tangent = normalize(tangent - normal * dot(tangent, normal) + 1e-6);
#endif
#if defined(ALBEDO_ONLY)
    vec4 albedo = texture(albedoMap, uv, frame.mipBias);
    vec4 relief = vec4(0.5, 0.5, materials[material].meanSubdermal.w, 1.0);
#elif defined(PARALLAX)
    float level = textureQueryLod(albedoMap, uv).y + frame.mipBias;
    uv = behindSurface(uv, -normalize(rayThrough(gl_FragCoord.xy)), tangent, cross(tangent, normal), side * normal,
                       level);
    vec4 albedo = textureLod(albedoMap, uv, level);
    vec4 relief = textureLod(reliefMap, uv, level);
#else
    vec4 albedo = texture(albedoMap, uv, frame.mipBias);
    vec4 relief = texture(reliefMap, uv, frame.mipBias);
#endif
    Surface surface = Surface(albedo.rgb * albedo.rgb, relief.z, side * mappedNormal(relief.xy, normal, tangent),
                              side * normal, vec3(0.0), relief.w, vec3(0.0), 1.0, material, 0.0, uv);
#ifdef TRANSLUCENT
    readTissue(surface);
#endif
#if defined(UNDERSIDE) && !defined(ALBEDO_ONLY)
    vec3 underside = texture(undersideMap, uv, frame.mipBias).rgb;
    if (!gl_FrontFacing) {
        surface.albedo = underside * underside;
        surface.roughness = mix(surface.roughness, 0.8, 0.6);
    }
#endif
#ifdef SPECULAR_MAP
    surface.shine = texture(subdermalMap, uv, frame.mipBias).a;
#else
    surface.shine = shineAt(surface.roughness, materials[material].shine);
#endif
#ifdef PROP
    vec3 tone = 1.0 + (length(normalAndU.xyz) - 1.0) * vec3(1.2, 0.8, 0.6);
    surface.albedo *= tone;
    surface.subdermal *= tone;
    surface.occlusion *= length(tangentAndV.xyz);
#endif
#ifdef STRETCH_VIEW
    vec2 span = uvSpan(fromEye(), uv);
    surface.albedo = vec3(0.5 * materials[material].uvSide / span, 0.0);
#endif
#if defined(WIRE)
    surface.albedo = vec3(0.9, 0.75, 0.3);
#elif defined(OVERDRAW)
    surface.albedo = vec3(square(1.0 / MAX_OVERDRAW));
#elif defined(CUT_OUT)
    if (albedo.a < alphaCutoff(gl_FragCoord.z)) {
        discard;
    }
#endif
    writeSurface(surface);
}
