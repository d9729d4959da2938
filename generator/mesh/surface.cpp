#include "generator/mesh/surface.h"

#include "shaders/shared/noise.glsl"

namespace understory {
namespace {

const LeafCard plainCard;

Row rowOn(std::span<const Node> spine, float index) {
    const Node node = nodeAtIndex(spine, index);
    return {node.position, glm::mat3_cast(node.rotation), vec2(node.radius), node.distance,
            node.distance / std::max(spine.back().distance, 1e-9f)};
}

} // namespace

TubeSurface::TubeSurface(const Tube& tube, const PartView& part)
    : spine_(part.spine), skin_(tube.skin), capped_(tube.ends == TubeEnds::Capped), depth_(1.0f - tube.flatten),
      seed_(part.who.dice.seed("skin")) {}

TubeSurface::TubeSurface(const Crown& crown, const PartView& part)
    : spine_(part.spine), skin_(crown.skin), isOpen_(part.isContinued), seed_(part.who.dice.seed("skin")) {
    const float girth = std::min(spine_.front().radius / (crown.trunkRadius.value * part.who.scale), 1.0f);
    skin_.sides = std::max(roundToInt(static_cast<float>(skin_.sides) * std::pow(girth, 0.6f)), 3);
    const bool isTrunk = part.who.along == 0.0f;
    isLimb_ = !isTrunk;
    skin_.buttress = isTrunk ? skin_.buttress : 0.0f;
    skin_.lumps = skin_.sides > 4 ? skin_.lumps : 0.0f;
    skin_.collar = skin_.sides > 4 ? skin_.collar : 0.0f;
}

TubeSurface::TubeSurface(const Sheath& sheath, const PartView& part)
    : spine_(part.spine), skin_(sheath.skin), isOpen_(true), seed_(part.who.dice.seed("skin")), sheath_(&sheath),
      coat_(sheath.thickness.drawMetres(part.who, "thickness")) {
    skin_.collar = 0.0f;
}

Grid TubeSurface::grid() const {
    return {static_cast<int>(spine_.size()) + (capped_ ? 2 : 0), skin_.sides + 1, true, capped_, !isOpen_};
}

Row TubeSurface::row(float index) const {
    const auto last = static_cast<float>(grid().rows - 1);
    Row row = rowOn(spine_, capped_ ? index - 1.0f : index);
    row.extent *= std::min({1.0f, isOpen_ ? 1.0f : last - index, capped_ ? index : 1.0f});
    if (capped_) {
        // The caps need texels of their own.
        row.v = 0.02f * std::min(index, 1.0f) + 0.96f * row.v + 0.02f * std::max(index + 1.0f - last, 0.0f);
    }
    return row;
}

vec3 TubeSurface::point(const Row& row, float u) const {
    const vec2 round = onCircle(u);
    const float girths = row.distance / spine_.front().radius;
    float swell = 1.0f;
    if (sheath_ != nullptr) {
        const vec3 place = vec3(round * row.extent.x, 0.6f * row.distance) / sheath_->patchSize;
        const float patches =
            1.3f * shared::solidNoise(place, seed_ + 2) + 0.7f * shared::solidNoise(2.7f * place, seed_ + 3);
        swell += coat_ * (sheath_->profile(row.v) + patches) / row.extent.x;
    }
    if (skin_.lumps > 0.0f) {
        // Two stretches of one limb are round where they meet.
        const float free =
            isOpen_ ? shared::ramp(0.6f, 3.0f, (spine_.back().distance - row.distance) / spine_.back().radius) : 1.0f;
        swell += skin_.lumps * free * (isLimb_ ? shared::ramp(0.0f, 2.0f, girths) : 1.0f) *
                 (shared::solidNoise(vec3(0.9f * round, 0.7f * girths), seed_) +
                  0.5f * shared::solidNoise(vec3(2.1f * round, 1.7f * girths), seed_ + 1));
    }
    if (skin_.buttress > 0.0f) {
        const float rib = 1.0f - std::min(2.2f * std::abs(shared::noise(0.8f * round + 0.5f, seed_)), 1.0f);
        swell += skin_.buttress * (rib * rib - 0.25f) * std::exp(-1.3f * girths);
    }
    return row.centre +
           (row.axes[0] * round.x - row.axes[2] * (depth_ * round.y)) * (row.extent.x * std::max(swell, 0.1f));
}

BladeSurface::BladeSurface(const Blade& blade, const PartView& part)
    : spine_(part.spine), grid_{static_cast<int>(spine_.size()), std::max(2 * blade.columns + 1, 2)}, card_(&plainCard),
      across_(spine_.back().distance * std::max(blade.width.draw(part.who, "width"), 0.01f)), ripple_(blade.ripple),
      ripplePhase_(twoPi * part.who.dice.unit("ripple")) {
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

vec3 BladeSurface::point(const Row& row, float u) const {
    const float side = 2.0f * u - 1.0f;
    const float reach = std::abs(side) * (side < 0.0f ? row.extent.x : row.extent.y);
    const float outward = reach / card_->halfWidth();
    float lift = fold_.y + 0.5f * cup_ * outward;
    if (ripple_ > 0.0f) {
        lift += 0.5f * ripple_ * outward * std::sin(ripplePhase_ * (side < 0.0f ? 1.0f : 3.0f) + 14.0f * row.v);
    }
    return row.centre + (row.axes[0] * std::copysign(fold_.x, side) + row.axes[2] * lift) * (reach * across_);
}

float BladeSurface::textureU(const Row& row, float u) const {
    const float side = 2.0f * u - 1.0f;
    return 0.5f + 0.5f * side * (side < 0.0f ? row.extent.x : row.extent.y) / card_->halfWidth();
}

FinSurface::FinSurface(const Fin& fin, const PartView& part)
    : spine_(part.spine), halfWidth_(0.0005f * fin.thickness * part.who.scale), waver_(fin.waver),
      seed_(part.who.dice.seed("skin")) {}

Row FinSurface::row(float index) const {
    Row row = rowOn(spine_, index);
    row.extent.x = halfWidth_;
    row.extent *= std::min({index, static_cast<float>(spine_.size() - 1) - index, 1.0f});
    const float lean = waver_ * 0.3f * shared::noise(vec2(2.5f * row.v, 0.5f), seed_);
    row.axes[2] += row.axes[0] * lean;
    return row;
}

vec3 FinSurface::point(const Row& row, float u) const {
    // The last fifth of the way round is the sole.
    const float side = u < 0.8f ? 2.5f * u - 1.0f : 9.0f - 10.0f * u;
    // It lies inside the parent, whose mesh may be a little off its true surface.
    const float rise =
        (u < 0.8f ? 1.0f - side * side * side * side : 0.0f) * (row.extent.y + row.extent.x) - row.extent.x;
    return row.centre + row.axes[0] * (side * row.extent.x) + row.axes[2] * rise;
}

SurfaceFrame frameOn(const Shape& shape, const PartView& part, vec2 uv) {
    return std::visit(
        [&](const auto& kind) {
            const auto surface = surfaceOf(kind, part);
            const auto lastRow = static_cast<float>(surface.grid().rows - 1);
            constexpr float step = 0.004f;
            const float v = glm::clamp(uv.y, step, 1.0f - step);
            const Row row = surface.row(v * lastRow);
            const vec3 alongU = surface.point(row, uv.x + step) - surface.point(row, uv.x - step);
            const vec3 alongV = surface.point(surface.row((v + step) * lastRow), uv.x) -
                                surface.point(surface.row((v - step) * lastRow), uv.x);
            const vec3 normal = glm::cross(alongU, alongV) / (4.0f * step * step);
            return SurfaceFrame{surface.point(row, uv.x), frameFrom(normalizeOr(alongV, row.axes[1]), normal),
                                glm::length(normal)};
        },
        shape);
}

} // namespace understory
