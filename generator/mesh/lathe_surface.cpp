#include "generator/mesh/surface.h"
#include "shaders/shared/noise.glsl"

namespace understory {
namespace {

constexpr float onAxis = 1e-4f;

/// How much further the second nearest of some scattered points is than the nearest (Worley 1996).
float fromCellWall(const vec3& place, std::uint32_t seed) {
    const vec3 corner = glm::floor(place);
    vec2 nearest(9.0f);
    for (int index = 0; index < 27; ++index) {
        const vec3 cell = corner + vec3(index % 3, index / 3 % 3, index / 9) - 1.0f;
        const std::uint32_t bits =
            shared::hashCell(static_cast<int>(cell.x), static_cast<int>(cell.y), seed + static_cast<int>(cell.z));
        const vec3 way = cell + vec3(bits & 1023U, bits >> 10U & 1023U, bits >> 22U) / 1024.0f - place;
        const float squared = glm::dot(way, way);
        nearest = {std::min(nearest.x, squared), glm::clamp(squared, nearest.x, nearest.y)};
    }
    return std::sqrt(nearest.y) - std::sqrt(nearest.x);
}

} // namespace

LatheSurface::LatheSurface(const Lathe& lathe, const PartView& part)
    : lathe_(&lathe), base_(part.spine.front()), size_(base_.radius, part.spine.back().distance),
      opening_(lathe.opening.drawFraction(part.who, "opening")), wave_(lathe.wave.draw(part.who, "wave")),
      melt_(lathe.rim.melt.draw(part.who, "melt")), seed_(part.who.dice.seed("skin")) {
    const auto addNotches = [&](int count, Dice dice, bool isRound) {
        for (int index = 0; index < std::min(count, maxNotches); ++index) {
            const float size = 0.35f + 0.65f * dice.at(index).unit("size");
            notches_.at(notchCount_++) = {dice.at(index).unit("place"), isRound ? 0.035f * size : 0.011f,
                                          (isRound ? 0.17f : 0.28f) * size, isRound};
        }
    };
    addNotches(lathe.rim.bites.drawCount(part.who, "bites"), part.who.dice.of("bite"), true);
    addNotches(lathe.rim.splits.drawCount(part.who, "splits"), part.who.dice.of("split"), false);
}

vec2 LatheSurface::sectionAt(float t) const {
    return opening_ == 1.0f ? lathe_->section.at(t)
                            : glm::mix(lathe_->youngSection.at(t), lathe_->section.at(t), opening_);
}

Grid LatheSurface::grid() const {
    return {lathe_->rings + 1, lathe_->sides + 1, true, sectionAt(0.0f).x < onAxis, sectionAt(1.0f).x < onAxis};
}

Row LatheSurface::row(float index) const {
    const float t = index / static_cast<float>(lathe_->rings);
    const vec2 section = sectionAt(t);
    const bool atEnd = t <= 0.0f || t >= 1.0f;
    const float radius = atEnd && section.x < onAxis ? 0.0f : std::max(section.x, onAxis);
    const glm::mat3 axes = glm::mat3_cast(base_.rotation);
    // The section runs from the top down, and so does the texture.
    return {base_.position + axes[1] * (section.y * size_.y), axes, vec2(radius, section.y), section.y * size_.y, t};
}

float LatheSurface::cutAt(float u) const {
    float cut = 0.0f;
    for (const Notch& notch : std::span(notches_).first(notchCount_)) {
        const float aside = std::min(std::abs(std::remainder(u - notch.place, 1.0f)) / notch.halfWidth, 1.0f);
        cut = std::max(cut, notch.depth * (notch.isRound ? std::sqrt(1.0f - aside * aside) : 1.0f - aside));
    }
    return cut;
}

vec2 LatheSurface::rimAt(const Row& row, float u) const {
    const Rim& rim = lathe_->rim;
    const float near = shared::ramp(0.25f, 0.0f, std::abs(row.v - rim.place));
    vec2 shift(-cutAt(u) * shared::ramp(0.45f, 1.0f, row.extent.x), 0.0f);
    if (rim.scallops > 0.0f && near > 0.0f) {
        const float stray =
            2.5f * shared::noise(onCircle(u) * (0.08f * static_cast<float>(rim.scallopCount)), seed_ + 4);
        shift += vec2(0.6f, 1.0f) *
                 (rim.scallops * near * std::cos(twoPi * u * static_cast<float>(rim.scallopCount) + stray));
    }
    if (melt_ > 0.0f && near > 0.0f) {
        const float drip = shared::saturate(0.3f + 1.1f * shared::fractal(onCircle(u) * 5.0f, 2, seed_ + 5));
        shift.y -= melt_ * shared::square(near * near) * drip * drip * drip;
    }
    return shift;
}

vec3 LatheSurface::pitAt(const Row& row, vec2 round, const vec3& place) const {
    const vec3 cells = place * vec3(0.5f, 0.33f, 0.5f) * lathe_->pitCount;
    const vec3 bent = cells + 0.16f * vec3(shared::solidNoise(1.6f * cells, seed_ + 7), 0.0f,
                                           shared::solidNoise(1.6f * cells, seed_ + 9));
    const float depth = lathe_->pits * shared::ramp(0.03f, 0.36f, fromCellWall(bent, seed_ + 6)) *
                        shared::ramp(0.0f, 0.04f, lathe_->rim.place - row.v);
    const vec2 along = normalizeOr((sectionAt(row.v + 0.08f) - sectionAt(row.v - 0.08f)) * size_, vec2(1.0f, 0.0f));
    // Near the axis a pit may only go down, or the surface would pass through itself.
    const float inward = std::clamp(along.y * depth, -0.6f * row.extent.x, 0.6f * row.extent.x);
    return {round.x * inward, -along.x * depth, round.y * inward};
}

vec3 LatheSurface::point(const Row& row, float u) const {
    const vec2 round = onCircle(u);
    const float outward = row.extent.x;
    vec3 local(round.x * outward, 0.0f, round.y * outward);
    float swell = 1.0f + lathe_->lopsided * std::min(outward, 1.0f) * shared::noise(0.6f * round + 0.5f, seed_);
    // The short side of a shelf is held still by what it grows on.
    const float free = 1.0f - lathe_->offCentre * (0.5f - 0.5f * round.y);
    if (wave_ != 0.0f) {
        const float wave = shared::fractal(round * (lathe_->waveCount / pi) + 0.5f, 2, seed_ + 1) * wave_ * free;
        local.y = wave * outward * outward;
        swell += 0.3f * wave * outward;
    }
    if (lathe_->lumps > 0.0f) {
        const vec3 place = 0.5f * lathe_->lumpCount * vec3(local.x, local.z, row.distance / size_.x);
        swell += lathe_->lumps * shared::solidNoise(place, seed_ + 2) * (1.0f - 0.5f * outward);
        local.y += 0.5f * lathe_->lumps * shared::noise(vec2(place), seed_ + 3);
    }
    if (lathe_->pits > 0.0f) {
        local += pitAt(row, round, local + axisY * (row.distance / size_.x));
    }
    const vec2 rim = rimAt(row, u);
    swell = std::max(swell + rim.x, 0.1f) * free * (1.0f + 0.6f * lathe_->offCentre);
    return row.centre + row.axes * ((local * vec3(swell, 1.0f, swell) + axisY * rim.y) * size_.x);
}

} // namespace understory
