#include "app/export/gltf_maps.h"

#include "generator/core/parallel.h"

namespace understory {
namespace {

/// The base colour, and the colour of what crosses with its share as opacity, each as a set's albedo.
std::array<TextureSet, 2> splitByTransmission(const TextureSet& set) {
    Image base(set.size(), 3);
    Image colour(set.size(), 3);
    Image crossing(set.size(), 1);
    parallelFor(set.size().y, 16, [&](int y) {
        for (int x = 0; x < set.size().x; ++x) {
            const vec3 albedo = set[Map::Albedo]->colourAt(x, y);
            const vec3 through = set[Map::Transmission]->colourAt(x, y);
            const float wanted = std::max({through.x, through.y, through.z, 1e-4f});
            const float factor = std::min(wanted, 0.999f - 0.99f * std::max({albedo.x, albedo.y, albedo.z}));
            crossing.row(0, y)[x] = toSample(factor);
            for (int channel = 0; channel < 3; ++channel) {
                base.row(channel, y)[x] = toSample(albedo[channel] / (1.0f - factor));
                colour.row(channel, y)[x] = toSample(through[channel] / wanted);
            }
        }
    });
    std::array<TextureSet, 2> sets{{{.opacity = set.opacity}, {.opacity = share(std::move(crossing))}}};
    sets[0][Map::Albedo] = share(std::move(base));
    sets[1][Map::Albedo] = share(std::move(colour));
    return sets;
}

} // namespace

std::vector<GltfMap> gltfMapsOf(const AssetMaterial& material) {
    using enum Channel;
    std::vector<GltfMap> maps;
    const auto add = [&](GltfSlot slot, std::string_view suffix, const TextureSet& set, const Packing& packing) {
        if (const std::optional<MapFile> file = mapFileOf(set, packing)) {
            maps.push_back({slot, suffix, *file, &set == &material.maps ? std::optional(packing) : std::nullopt});
        }
    };
    if (material.shading == Shading::Opaque) {
        add(GltfSlot::BaseColour, "gltf_base", material.maps, Map::Albedo);
    } else {
        const auto [base, crossing] = splitByTransmission(material.maps);
        add(GltfSlot::BaseColour, "gltf_base", base, Map::Albedo);
        add(GltfSlot::Transmission, "gltf_transmission", crossing, Map::Albedo);
    }
    add(GltfSlot::Normal, "gltf_normal", material.maps, Map::Normal);
    add(GltfSlot::Orm, "gltf_orm", material.maps, std::vector{Ao, Roughness, Zero});
    add(GltfSlot::Emissive, "gltf_emissive", material.maps, Map::Emissive);
    if (material.shading == Shading::Flesh) {
        add(GltfSlot::Thickness, "gltf_thickness", material.maps, std::vector{Zero, Thickness, Zero});
    }
    return maps;
}

} // namespace understory
