#include "textures/living_colour.h"

#include "generator/core/parallel.h"

namespace understory {
namespace {

/// `change` is given a texel's colour and place, and returns its new colour.
SharedImage recoloured(const Image& albedo, const auto& change) {
    Image result(albedo.size(), 3);
    parallelFor(albedo.size().y, 16, [&](int y) {
        for (int x = 0; x < albedo.size().x; ++x) {
            const vec3 colour = change(albedo.colourAt(x, y), ivec2(x, y));
            for (int channel = 0; channel < 3; ++channel) {
                result.row(channel, y)[x] = toSample(colour[channel]);
            }
        }
    });
    return share(std::move(result));
}

} // namespace

bool ages(const Material& material) {
    return std::ranges::any_of(material.ageing.cover.points, [](const vec2& point) { return point.y > 0.0f; });
}

void followSeason(Material& material, float season) {
    // Whatever a leaf is like in summer, it comes to much the same place in spring and in autumn.
    static const Curve stage{{{0.0f, 0.02f}, {0.2f, 0.1f}, {0.4f, 0.35f}, {0.6f, 0.6f}, {0.8f, 0.69f}, {1.0f, 1.0f}}};
    static const Curve pull{{{0.0f, 1.0f}, {0.2f, 0.8f}, {0.4f, 0.0f}, {0.6f, 0.15f}, {0.8f, 0.93f}, {1.0f, 1.0f}}};
    if (auto* leaf = std::get_if<LeafRecipe>(&material.recipe); leaf != nullptr && material.isDeciduous) {
        leaf->paint.season = glm::mix(leaf->paint.season, stage(season), pull(season));
    }
}

void applyAges(const Material& material, const Cells& cells, TextureSet& set) {
    if (cells.ages.empty()) {
        return;
    }
    const Ageing& ageing = material.ageing;
    const Image& albedo = *set[Map::Albedo];
    std::vector<vec4> colours;
    for (const float age : cells.ages) {
        colours.emplace_back(shared::colourAt(ageing.colours, age), ageing.cover(age));
    }
    const auto inCells = [&](ivec2 texel) {
        return vec2(slotCentre(texel.x, albedo.size().x), 1.0f - slotCentre(texel.y, albedo.size().y)) *
               static_cast<float>(cells.perSide);
    };
    const auto inBand = [&](ivec2 texel) {
        const vec2 place = (glm::fract(inCells(texel)) - cellGutter) / (1.0f - 2.0f * cellGutter);
        // The edges of the band run in streaks.
        const float streak = 0.008f * (std::sin(twoPi * 7.0f * place.x) + std::sin(twoPi * 18.0f * place.x + 1.0f) +
                                       std::sin(twoPi * 41.0f * place.x));
        return shared::ramp(ageing.from - 0.13f, ageing.from - 0.025f, place.y + streak) *
               shared::ramp(ageing.to + 0.07f, ageing.to + 0.025f, place.y + streak);
    };
    vec2 mean(1e-6f);
    for (int y = 0; y < albedo.size().y; ++y) {
        mean += inBand({0, y}) * vec2(shared::luminance(albedo.colourAt(y * 37 % albedo.size().x, y)), 1.0f);
    }
    set[Map::Albedo] = recoloured(albedo, [&](const vec3& colour, ivec2 texel) {
        const ivec2 cell(inCells(texel));
        const vec4& aged = colours[std::min<std::size_t>(cell.y * cells.perSide + cell.x, colours.size() - 1)];
        return glm::mix(colour, vec3(aged) * std::min(shared::luminance(colour) * mean.y / mean.x, 1.5f),
                        aged.w * inBand(texel));
    });
}

void tintHollows(const Material& material, const Image& openness, TextureSet& set) {
    if (vec3(material.hollowColour) != vec3(1.0f)) {
        set[Map::Albedo] = recoloured(*set[Map::Albedo], [&](const vec3& colour, ivec2 texel) {
            return colour * glm::mix(vec3(material.hollowColour), vec3(1.0f),
                                     shared::ramp(0.35f, 0.98f, openness.at(0, texel.x, texel.y)));
        });
    }
}

void addEmission(const Material& material, TextureSet& set) {
    if (material.glow > 0.0f) {
        set[Map::Emissive] = recoloured(*set[Map::Albedo],
                                        [&](const vec3& colour, ivec2) { return colour * vec3(material.glowColour); });
    }
}

} // namespace understory
