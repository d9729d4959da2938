#include "generator/mesh/surface.h"
#include "shaders/shared/noise.glsl"

namespace understory {

TubeSurface::TubeSurface(const Tube& tube, const PartView& part)
    : spine_(part.spine), skin_(tube.skin), ends_(tube.ends), depth_(1.0f - tube.flatten), squareness_(tube.squareness),
      channel_(tube.channel), seed_(part.who.dice.seed("skin")) {}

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

TubeSurface::TubeSurface(const Skin& skin, const PartView& part)
    : spine_(part.spine), skin_(skin), isOpen_(true), seed_(part.who.dice.seed("skin")) {}

Grid TubeSurface::grid() const {
    const int added = ends_ == TubeEnds::Pointed ? 0 : ends_ == TubeEnds::Capped ? 2 : 1 + domeRows;
    return {static_cast<int>(spine_.size()) + added, skin_.sides + 1, true, added > 0, !isOpen_};
}

Row TubeSurface::row(float index) const {
    if (ends_ != TubeEnds::Pointed) {
        return closedRow(index);
    }
    Row row = rowOn(spine_, index);
    row.extent *= isOpen_ ? 1.0f : std::min(1.0f, static_cast<float>(spine_.size() - 1) - index);
    return row;
}

Row TubeSurface::closedRow(float index) const {
    Row row = rowOn(spine_, index - 1.0f);
    const bool isDome = ends_ == TubeEnds::Rounded;
    const float past = std::max(index - static_cast<float>(spine_.size()), 0.0f) / (isDome ? domeRows : 1.0f);
    // The ends need texels of their own.
    float endShare = 0.02f;
    float width = 1.0f - past;
    if (isDome) {
        const float arc = 0.5f * pi * spine_.back().radius;
        const vec2 round = onCircle(0.25f * past);
        endShare = arc / (arc + spine_.back().distance);
        width = past < 1.0f ? round.x : 0.0f;
        row.centre += row.axes[1] * (row.extent.x * round.y);
    }
    row.extent *= std::min(width, index);
    row.v = 0.02f * std::min(index, 1.0f) + std::max(0.98f - endShare, 0.1f) * row.v + std::min(endShare, 0.88f) * past;
    return row;
}

float TubeSurface::reliefAt(const Row& row, float u, vec2 round) const {
    const float girths = row.distance / spine_.front().radius;
    float relief = 0.0f;
    if (skin_.lumps > 0.0f) {
        // Two stretches of one limb are round where they meet.
        const float free =
            isOpen_ ? shared::ramp(0.6f, 3.0f, (spine_.back().distance - row.distance) / spine_.back().radius) : 1.0f;
        relief += skin_.lumps * free * (isLimb_ ? shared::ramp(0.0f, 2.0f, girths) : 1.0f) *
                  (shared::solidNoise(vec3(0.9f * round, 0.7f * girths), seed_) +
                   0.5f * shared::solidNoise(vec3(2.1f * round, 1.7f * girths), seed_ + 1));
    }
    if (skin_.buttress > 0.0f) {
        const float rib = 1.0f - std::min(2.2f * std::abs(shared::noise(0.8f * round + 0.5f, seed_)), 1.0f);
        relief += skin_.buttress * (rib * rib - 0.25f) * std::exp(-1.3f * girths);
    }
    if (skin_.ribs > 0) {
        relief -= skin_.ribDepth * (1.0f - std::abs(std::cos(pi * u * static_cast<float>(skin_.ribs))));
    }
    if (skin_.groove > 0.0f) {
        relief -= skin_.groove * shared::ramp(0.75f, 1.0f, round.y);
    }
    return relief;
}

vec2 TubeSurface::sectionAt(vec2 round) const {
    if (squareness_ > 0.0f) {
        round *= glm::mix(1.0f, 1.0f / std::max(std::abs(round.x), std::abs(round.y)), squareness_);
    } else if (squareness_ < 0.0f) {
        round.y *= glm::mix(1.0f, std::abs(round.y), -squareness_);
    }
    return {round.x, channel_ * round.x * round.x - depth_ * round.y};
}

vec3 TubeSurface::point(const Row& row, float u, float swell) const {
    const vec2 round = onCircle(u);
    const vec2 place = sectionAt(round) * (row.extent.x * std::max(swell + reliefAt(row, u, round), 0.1f));
    return row.centre + row.axes[0] * place.x + row.axes[2] * place.y;
}

SheathSurface::SheathSurface(const Sheath& sheath, const PartView& part)
    : sleeve_(sheath.skin, part), sheath_(&sheath), coat_(sheath.thickness.drawMetres(part.who, "thickness")),
      seed_(part.who.dice.seed("skin")) {}

vec3 SheathSurface::point(const Row& row, float u) const {
    float height = sheath_->profile(row.v);
    if (sheath_->ragged > 0.0f) {
        const vec3 place = vec3(onCircle(u) * row.extent.x, 0.6f * row.distance) / sheath_->patchSize;
        height += sheath_->ragged *
                  (1.3f * shared::solidNoise(place, seed_ + 2) + 0.7f * shared::solidNoise(2.7f * place, seed_ + 3));
    }
    return sleeve_.point(row, u, 1.0f + coat_ * height / row.extent.x);
}

} // namespace understory
