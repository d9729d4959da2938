#include "generator/mesh/surface.h"
#include "shaders/shared/noise.glsl"

namespace understory {
namespace {

const LeafCard plainCard;

} // namespace

BladeSurface::BladeSurface(const Blade& blade, const PartView& part)
    : spine_(part.spine), blade_(&blade), grid_{static_cast<int>(spine_.size()), std::max(2 * blade.columns + 1, 2)},
      card_(&plainCard), across_(spine_.back().distance * std::max(blade.width.draw(part.who, "width"), 0.01f)),
      crumple_(blade.crumple.draw(part.who, "crumple")), dice_(part.who.dice) {
    if (part.leaves != nullptr) {
        const std::size_t count = part.leaves->leaves.size();
        const float tone = blade.tone.drawFraction(part.who, "tone");
        variant_ = std::min(static_cast<std::size_t>(tone * static_cast<float>(count)), count - 1);
        card_ = &part.leaves->leaves[variant_].card;
    }
    reach_ = card_->reachFor(grid_.rows);
    shift_ = spine_.front().rotation * axisY * (-card_->attachment() * spine_.back().distance);
    if (blade.columns > 0) {
        fold_ = onCircle(blade.fold.draw(part.who, "fold") / 360.0f);
        cup_ = blade.cup.draw(part.who, "cup");
    }
}

Row BladeSurface::row(float index) const {
    Row row = rowOn(spine_, index);
    row.centre += shift_;
    const float place = index * static_cast<float>(reach_.size() - 1) / static_cast<float>(grid_.rows - 1);
    const std::size_t from = std::min(static_cast<std::size_t>(place), reach_.size() - 2);
    // Rows that fall between the fitted ones would cut their corners.
    row.extent = grid_.rows > LeafCard::maxFittedRows
                     ? glm::max(reach_[from], reach_[from + 1])
                     : glm::mix(reach_[from], reach_[from + 1], place - static_cast<float>(from));
    return row;
}

float BladeSurface::crumpleAt(vec2 place) const {
    const std::uint32_t seed = dice_.seed("crumple");
    // Creases fan out from the base.
    const vec2 fan(place.x / (0.35f + std::abs(place.y)), place.y);
    const float crease = 0.25f - std::abs(shared::noise(fan * vec2(6.0f, 1.6f), seed));
    const float dent = shared::noise(2.6f * place, seed + 1) + 0.3f * shared::noise(8.0f * place, seed + 2);
    return crumple_ * (0.08f * crease + 0.07f * dent) * std::min(glm::length(place), 0.8f);
}

vec3 BladeSurface::point(const Row& row, float u) const {
    const float side = 2.0f * u - 1.0f;
    const float reach = std::abs(side) * (side < 0.0f ? row.extent.x : row.extent.y);
    const float outward = reach / card_->halfWidth();
    vec2 way = fold_;
    if (cup_ != 0.0f) {
        // The chord of an arc turns half as far as the arc does.
        const float half = glm::clamp(0.5f * cup_ * blade_->cupProfile(row.v) * outward, -0.5f * pi, 0.5f * pi);
        const vec2 turn(std::cos(half), std::sin(half));
        way = vec2(way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x) *
              (half == 0.0f ? 1.0f : turn.y / half);
    }
    if (blade_->ripple > 0.0f) {
        const float phase = twoPi * dice_.unit("ripple") * (side < 0.0f ? 1.0f : 3.0f);
        way.y += 0.5f * blade_->ripple * outward * std::sin(phase + 14.0f * row.v);
    }
    vec2 place = vec2(side < 0.0f ? -way.x : way.x, way.y) * (reach * across_);
    if (crumple_ > 0.0f) {
        const float length = spine_.back().distance;
        place.y += length * crumpleAt({std::copysign(reach * across_ / length, side), row.v - card_->attachment()});
    }
    return row.centre + row.axes[0] * place.x + row.axes[2] * place.y;
}

float BladeSurface::textureU(const Row& row, float u) const {
    const float side = 2.0f * u - 1.0f;
    return 0.5f + 0.5f * side * (side < 0.0f ? row.extent.x : row.extent.y) / card_->halfWidth();
}

} // namespace understory
