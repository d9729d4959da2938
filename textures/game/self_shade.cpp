#include "textures/game/self_shade.h"

#include "generator/core/parallel.h"
#include "shaders/shared/noise.glsl"

namespace understory {

namespace {

// These were fitted so that an oak's billboards are as bright as its mesh, from the front, side, back and top.
constexpr float softness = 0.06f; ///< In plant radii: what lies this little behind another part is still lit.
constexpr float sheen = 0.036f;   ///< The mean of the highlights.
constexpr float crossingShare = 0.2f;

} // namespace

SelfShade::SelfShade(const Sources& sources, std::span<const std::uint32_t> parts) : survey_(sources.survey) {
    const Box& bounds = sources.survey->bounds;
    const float reach = 0.85f * bounds.radius();
    parallelFor(sunCount, 1, [&](int sun) {
        const float rise = glm::mix(0.2f, 0.95f, slotCentre(sun, sunCount));
        const vec2 round = onCircle(goldenTurn * static_cast<float>(sun)) * std::sqrt(1.0f - rise * rise);
        const vec3 toSun = toSuns_.at(sun) = {round.x, rise, round.y};
        const Card card{bounds.centre(), glm::mat3_cast(rotationBetween(axisZ, toSun)), {vec2(-reach), vec2(reach)}};
        sights_.at(sun).emplace(sources, card, parts, ivec2(320));
    });
}

void SelfShade::bakeInto(const Card& card, SurfaceSample& sample) const {
    Look& look = sample.look;
    std::array<float, sunCount> falling{};
    float open = 0.0f;
    for (std::size_t sun = 0; sun < sunCount; ++sun) {
        if (const std::optional<Sight>& sight = sights_[sun];
            sight && sight->sees(sample.position, softness * survey_->bounds.radius())) {
            falling[sun] = glm::dot(sample.normal, toSuns_[sun]);
            open += 1.0f / sunCount;
        }
    }
    // Foliage takes much of a light from the side, and a surface only does if it leans far that way.
    vec3 outward = survey_->outwardAt(sample.position) * vec3(1.0f, 0.15f, 1.0f);
    outward -= 0.98f * card.axes[2] * glm::dot(outward, card.axes[2]);
    // Boughs lean either way, so that light and shade do not meet in a line down the middle.
    outward += card.axes[0] * (1.3f * shared::solidNoise(sample.position * (14.0f / survey_->bounds.radius()), 1U));
    look.setNormal(normalizeOr(outward + 0.05f * sample.normal, card.axes[2]), card.axes);
    sample.normal = look.normalIn(card.axes);

    // Highlights cannot be shadowed, so their mean goes into the colour and the surface is made matt.
    const vec3 reflected = look.colour<Map::Albedo>() + sheen;
    const vec3 transmitted = look.colour<Map::Transmission>();
    // Each side starts with some light from the sky and the other leaves, which no shadow keeps off.
    constexpr float skylight = 0.6f;
    const float shaded = skylight * (0.3f + 0.7f * open);
    std::array<vec3, 2> sent{shaded * reflected, shaded * transmitted};
    std::array<float, 2> taken{skylight, skylight};
    for (std::size_t sun = 0; sun < sunCount; ++sun) {
        const float facing = glm::dot(sample.normal, toSuns_[sun]);
        const std::size_t side = facing > 0.0f ? 0 : 1;
        sent.at(side) += std::abs(falling[sun]) * (falling[sun] > 0.0f ? reflected : transmitted);
        taken.at(side) += std::abs(facing);
    }
    // Pale surfaces light their own shadows: the series of bounces, summed.
    const vec3 lit = sent[0] / (taken[0] * reflected);
    look.setColour<Map::Albedo>(reflected * lit / (1.0f - glm::min(reflected, 0.9f) * glm::max(1.0f - lit, 0.0f)));
    look.setColour<Map::Transmission>(crossingShare * sent[1] / taken[1]);
    look.value<Map::Roughness>() = 1.0f;
    look.value<Map::Ao>() = 1.0f;
}

} // namespace understory
