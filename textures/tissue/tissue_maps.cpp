#include "textures/tissue/tissue_maps.h"

#include "generator/core/parallel.h"

namespace understory {

Image transmissionThrough(const Profile& profile, const TextureSet& set) {
    std::vector<vec3> byThickness(std::size_t{1} << 16U);
    parallelFor(byThickness.size(), 4096, [&](std::size_t sample) {
        byThickness[sample] = profile.transmittance(toUnit(static_cast<Image::Sample>(sample)) * set.thicknessRange);
    });
    Image transmission(set.size(), 3);
    parallelFor(set.size().y, 16, [&](int y) {
        const Image::Sample* thickness = set[Map::Thickness]->row(0, y);
        for (int x = 0; x < set.size().x; ++x) {
            const vec3 colour =
                byThickness[thickness[x]] * shared::pigmentOver(set[Map::Albedo]->colourAt(x, y), profile.reflectance);
            for (int channel = 0; channel < 3; ++channel) {
                transmission.row(channel, y)[x] = toSample(colour[channel]);
            }
        }
    });
    return transmission;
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
