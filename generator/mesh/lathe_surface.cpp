#include "generator/mesh/surface.h"
#include "shaders/shared/noise.glsl"

namespace understory {
namespace {

constexpr float onAxis = 1e-4f;

struct Cell {
    float fromWall;
    float luck; ///< The same all over one cell, from 0 to 1.
};

/// The cell round the nearest of some scattered points (Worley 1996), with rounded corners.
Cell cellAt(const vec3& place, std::uint32_t seed) {
    const vec3 corner = glm::floor(place);
    vec3 nearest(9.0f);
    std::uint32_t own = 0;
    for (int index = 0; index < 27; ++index) {
        const vec3 cell = corner + vec3(index % 3, index / 3 % 3, index / 9) - 1.0f;
        const std::uint32_t bits =
            shared::hashCell(static_cast<int>(cell.x), static_cast<int>(cell.y), seed + static_cast<int>(cell.z));
        const vec3 way = cell + vec3(bits & 1023U, bits >> 10U & 1023U, bits >> 22U) / 1024.0f - place;
        const float squared = glm::dot(way, way);
        own = squared < nearest.x ? bits : own;
        nearest = {std::min(nearest.x, squared), glm::clamp(squared, nearest.x, nearest.y),
                   glm::clamp(squared, nearest.y, nearest.z)};
    }
    nearest = glm::sqrt(nearest);
    const float rounding = 0.07f * shared::square(shared::saturate(1.0f - (nearest.z - nearest.y) / 0.36f));
    return {nearest.y - nearest.x - rounding, shared::randomUnit(own, 1U)};
}

} // namespace

LatheSurface::LatheSurface(const Lathe& lathe, const PartView& part)
    : lathe_(&lathe), base_(part.spine.front()), size_(base_.radius, part.spine.back().distance),
      opening_(lathe.opening.drawFraction(part.who, "opening")), wave_(lathe.wave.draw(part.who, "wave")),
      melt_(lathe.rim.melt.draw(part.who, "melt")), lobes_(lathe.lobes.draw(part.who, "lobes")),
      seed_(part.who.dice.seed("skin")) {
    if (lathe.sweep > 0.0f) {
        rimHeight_ = std::max(sectionAt(lathe.rim.place).y, 0.01f);
    }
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
    Row row{base_.position + axes[1] * (section.y * size_.y), axes, vec2(radius, section.y), section.y * size_.y, t};
    if (lathe_->sweep > 0.0f) {
        const float down = downStem(row);
        const float reach = lathe_->sweep * size_.x;
        row.centre += axes[2] * (reach * (1.0f - down * down));
        // Narrow rings stand square to the stem, and wide ones stay level with the cap.
        const float tilt = std::atan2(2.0f * down * reach, rimHeight_ * size_.y) * shared::ramp(0.9f, 0.15f, radius);
        row.axes = glm::mat3_cast(base_.rotation * glm::angleAxis(tilt, axisX));
    }
    return row;
}

float LatheSurface::downStem(const Row& row) const {
    return lathe_->sweep > 0.0f && row.v > lathe_->rim.place ? shared::saturate(1.0f - row.extent.y / rimHeight_)
                                                             : 0.0f;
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
    const float broad = shared::solidNoise(0.9f * cells, seed_ + 8);
    const vec2 middle(shared::solidNoise(1.9f * cells, seed_ + 7), shared::solidNoise(1.9f * cells, seed_ + 9));
    const float fine = shared::solidNoise(5.3f * cells, seed_ + 10);
    const Cell cell =
        cellAt(cells + vec3(0.2f * middle.x + 0.05f * fine, 0.35f * broad + 0.07f * fine, 0.2f * middle.y), seed_ + 6);
    // Some walls stop short of the surface, and low folds cross the floors.
    const float sunk = 0.3f * shared::ramp(0.1f, 0.6f, broad) + 0.05f * fine;
    const float floor =
        (0.8f + 0.35f * cell.luck) * (0.72f + 0.28f * shared::ramp(0.0f, 0.3f, std::abs(middle.y))) + 0.1f * fine;
    const float bowl = 1.0f - shared::square(1.0f - shared::ramp(-0.01f, 0.4f, cell.fromWall));
    const float depth =
        lathe_->pits * glm::mix(sunk, floor, bowl) * shared::ramp(0.0f, 0.04f, lathe_->rim.place - row.v);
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
    const float offCentre = lathe_->offCentre * shared::square(1.0f - downStem(row));
    const float free = 1.0f - offCentre * (0.5f - 0.5f * round.y);
    if (wave_ != 0.0f) {
        const float wave = shared::fractal(round * (lathe_->waveCount / pi) + 0.5f, 2, seed_ + 1) * wave_ * free;
        local.y = wave * outward * outward;
        swell += 0.3f * wave * outward;
    }
    if (lobes_ > 0.0f) {
        // Lobes part where the noise crosses zero, and each arches between its clefts.
        const float field = shared::noise(round * (lathe_->lobeCount / 8.0f) + 0.5f, seed_ + 11);
        const float lobe =
            lobes_ * std::min(outward, 1.0f) * (0.4f - std::exp(-5.0f * std::sqrt(field * field + 0.001f)));
        swell += lobe;
        local.y += (0.3f * lobe + 0.35f * lobes_ * field * outward) * outward * free;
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
    swell = std::max(swell + rim.x, 0.1f) * free * (1.0f + 0.6f * offCentre);
    return row.centre + row.axes * ((local * vec3(swell, 1.0f, swell) + axisY * rim.y) * size_.x);
}

} // namespace understory
