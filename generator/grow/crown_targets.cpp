#include "generator/grow/crown_targets.h"

#include "shaders/shared/noise.glsl"

namespace understory {
namespace {

vec3 around(float turns) { return {std::cos(twoPi * turns), 0.0f, std::sin(twoPi * turns)}; }

} // namespace

int countBoughs(const Crown& crown, const Individual& who) {
    return std::clamp(crown.boughs.drawCount(who, "boughs"), 1, 1000);
}

CrownLayout::CrownLayout(const Crown& crown, const Individual& who)
    : crown_(&crown), who_(who), height_(crown.height.drawMetres(who, "height")),
      radius_(0.5f * crown.width.drawMetres(who, "width")) {}

std::vector<CrownTarget> CrownLayout::boughs() const {
    // Boughs are centred inside the outline, so that their foliage just reaches it.
    const float boughRadius = radius_ * crown_->boughSize;
    const float bottom = height_ * crown_->skirt;
    const float top = std::max(height_ - boughRadius * (1.0f - crown_->flatten), bottom);
    const auto outlineAt = [&](float t) {
        return vec2((radius_ - boughRadius) * crown_->outline(t), glm::mix(bottom, top, t));
    };

    constexpr int strips = 32;
    RunningTotal area;
    for (int strip = 0; strip < strips; ++strip) {
        const vec2 from = outlineAt(fractionOf(strip, strips + 1));
        const vec2 to = outlineAt(fractionOf(strip + 1, strips + 1));
        area.add(glm::distance(from, to) * (from.x + to.x + boughRadius));
    }

    const int count = countBoughs(*crown_, who_);
    const vec3 heart(0.0f, glm::mix(bottom, top, 0.25f), 0.0f);
    std::vector<CrownTarget> boughs;
    for (int index = 0; index < count; ++index) {
        const Dice dice = who_.dice.of("bough").at(index);
        const vec2 onOutline = outlineAt(area.placeOf(slotCentre(index, count)));
        const float turns =
            who_.dice.unit("phase") + goldenTurn * static_cast<float>(index) + 0.03f * dice.centred("turn");
        const vec3 outward = around(turns) * onOutline.x + axisY * onOutline.y - heart;
        const float lobe =
            shared::solidNoise(outward * (1.1f / radius_), who_.dice.seed("lobes")) + 0.5f * dice.centred("reach");
        const bool inside = index + 1 < count && dice.unit("inside") < crown_->interior;
        const float reach = inside ? glm::mix(0.4f, 0.75f, dice.unit("depth")) : 1.0f + crown_->irregularity * lobe;
        vec3 position = heart + outward * reach;
        position.y = std::min(position.y, top + 0.2f * (position.y - top));
        boughs.push_back({position, boughRadius * (1.0f + 0.25f * dice.centred("size")),
                          static_cast<float>(crown_->sprays * crown_->shoots), true, dice});
    }
    return boughs;
}

std::vector<CrownTarget> CrownLayout::divide(const CrownTarget& target) const {
    const int count = target.isBough ? crown_->sprays : crown_->shoots;
    const vec3 outward = normalizeOr(target.position * vec3(1.0f, 0.0f, 1.0f), vec3(0.0f));
    const quat toLight =
        rotationBetween(axisY, glm::normalize(axisY + 0.45f * outward + 0.25f * target.dice.inCube("tilt")));
    std::vector<CrownTarget> parts;
    for (int index = 0; index < count; ++index) {
        // Foliage keeps to the lit upper shell of its mass.
        const Dice dice = target.dice.at(index);
        const float up = glm::mix(-0.55f, 1.0f, slotCentre(index, count));
        const vec3 direction =
            around(target.dice.unit("phase") + goldenTurn * static_cast<float>(index)) * std::sqrt(1.0f - up * up) +
            axisY * up;
        vec3 offset =
            (direction * glm::mix(0.55f, 1.05f, dice.unit("depth")) + 0.18f * dice.inCube("stray")) * target.radius;
        offset.y *= 1.0f - crown_->flatten;
        vec3 position = target.position + toLight * offset;
        position.y = std::max(position.y, 0.3f * crown_->skirt * height_);
        parts.push_back(
            {position, target.radius * crown_->spraySize, target.shoots / static_cast<float>(count), false, dice});
    }
    return parts;
}

} // namespace understory
