// Diffusion profiles, a row for each material, as renderer/material_table.cpp lays them out. Lengths are millimetres.
#include "shaders/lib/frame.glsl"
#include "shaders/shared/tissue.glsl"

layout(binding = 12) uniform sampler2D profiles;

bool hasProfile(int material) { return materials[material].attenuation.r > 0.0; }

vec3 profileColumn(int material, float column) {
    return textureLod(profiles, (vec2(column, material) + 0.5) / vec2(textureSize(profiles, 0)), 0.0).rgb;
}

vec3 slabTransmits(int material, float thickness) {
    return slabTransmittance(profileColumn(material, slabSlot(thickness)), materials[material].attenuation.rgb,
                             thickness);
}

// As a share of what a deep body reflects.
vec3 slabReflects(int material, float thickness) { return profileColumn(material, SLAB_SLOTS + slabSlot(thickness)); }

// The weights, and the variance in w.
vec4 gaussianOf(int material, int index) { return texelFetch(profiles, ivec2(2 * SLAB_SLOTS + index, material), 0); }

vec3 pigmentOf(int material, vec3 albedo) {
    return max(pigmentOver(albedo, materials[material].reflectance.rgb), 1e-4);
}

// The part of the pigment that light meets on its way in.
vec3 pigmentOnEntry(int material, vec3 albedo) {
    float share = frame.view == VIEW_IRRADIANCE ? 0.0 : materials[material].reflectance.w;
    return hasProfile(material) ? pow(pigmentOf(material, albedo), vec3(share)) : vec3(1.0);
}
