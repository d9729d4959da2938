#include "textures/tissue/tissue_maps.h"

#include "generator/core/parallel.h"

namespace understory {
namespace {

/// `tissueAt` gives the tissue's own colour at a texel.
Image underPigment(const Profile& profile, const Image& albedo, const auto& tissueAt) {
    Image result(albedo.size(), 3);
    parallelFor(albedo.size().y, 16, [&](int y) {
        for (int x = 0; x < albedo.size().x; ++x) {
            const vec3 colour = tissueAt(x, y) * shared::pigmentOver(albedo.colourAt(x, y), profile.reflectance);
            for (int channel = 0; channel < 3; ++channel) {
                result.row(channel, y)[x] = toSample(colour[channel]);
            }
        }
    });
    return result;
}

float largestOf(const vec3& bands) { return std::max({bands.x, bands.y, bands.z}); }

} // namespace

Image subdermalOf(const Profile& profile, const Image& albedo) {
    const vec3 crossed = profile.transmittance(largestOf(1.0f / profile.attenuation));
    const vec3 colour = crossed * (largestOf(profile.reflectance) / largestOf(crossed));
    return underPigment(profile, albedo, [&](int, int) { return colour; });
}

Image transmissionThrough(const Profile& profile, const TextureSet& set) {
    std::vector<vec3> byThickness(std::size_t{1} << 16U);
    parallelFor(byThickness.size(), 4096, [&](std::size_t sample) {
        byThickness[sample] =
            profile.transmittance(shared::slabFor(toUnit(static_cast<Image::Sample>(sample)), set.thicknessRange));
    });
    return underPigment(profile, *set[Map::Albedo],
                        [&](int x, int y) { return byThickness[set[Map::Thickness]->row(0, y)[x]]; });
}

Image specularMap(const Image& roughness, float shine) {
    Image specular(roughness.size(), 2);
    parallelFor(roughness.size().y, 16, [&](int y) {
        for (int x = 0; x < roughness.size().x; ++x) {
            const float rough = roughness.at(0, x, y);
            specular.row(0, y)[x] = toSample(rough * rough);
            specular.row(1, y)[x] = toSample(shared::shineAt(rough, shine));
        }
    });
    return specular;
}

} // namespace understory
