#include "textures/game/swatch.h"

#include "generator/core/parallel.h"
#include "textures/vectorised.h"

namespace understory {
namespace {

using Texel = std::array<Image::Sample, Look::laneCount>;

void interleaveRow(const TextureSet& set, int y, std::span<Texel> row) {
    Texel blank{};
    blank[Look::opacityLane] = toSample(1.0f);
    std::ranges::fill(row, blank);
    const auto copy = [&](const Image& image, std::size_t firstLane) {
        for (int channel = 0; channel < image.channels(); ++channel) {
            const Image::Sample* samples = image.row(channel, y);
            for (std::size_t x = 0; x < row.size(); ++x) {
                row[x][firstLane + channel] = samples[x];
            }
        }
    };
    for (const MapInfo& info : allMaps) {
        if (set[info.map] && set[info.map]->size() == set.size()) {
            copy(*set[info.map], Look::laneOf(info.map));
        } else if (info.map == Map::Underside) {
            copy(*set[Map::Albedo], Look::laneOf(info.map));
        }
    }
    if (set.opacity) {
        copy(*set.opacity, Look::opacityLane);
    }
}

VECTORISED void halveRow(const Texel* upper, const Texel* lower, std::span<Texel> row) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        for (std::size_t lane = 0; lane < Look::laneCount; ++lane) {
            row[x][lane] = static_cast<Image::Sample>(
                (upper[2 * x][lane] + upper[2 * x + 1][lane] + lower[2 * x][lane] + lower[2 * x + 1][lane] + 2) / 4);
        }
    }
}

VECTORISED Look blend(const Texel* upper, const Texel* lower, ivec2 columns, vec2 toward, const Look& scales) {
    Look look;
    for (std::size_t lane = 0; lane < Look::laneCount; ++lane) {
        const auto across = [&](const Texel* row) {
            return glm::mix(static_cast<float>(row[columns.x][lane]), static_cast<float>(row[columns.y][lane]),
                            toward.x);
        };
        look.lanes[lane] = scales.lanes[lane] * glm::mix(across(upper), across(lower), toward.y);
    }
    return look;
}

} // namespace

vec3 Look::normalIn(const glm::mat3& frame) const {
    constexpr std::size_t lane = laneOf(Map::Normal);
    const vec2 tilt = 2.0f * vec2(lanes[lane], lanes[lane + 1]) - 1.0f;
    return frame * vec3(tilt, std::sqrt(std::max(1.0f - glm::dot(tilt, tilt), 0.0f)));
}

void Look::setNormal(const vec3& normal, const glm::mat3& frame) {
    constexpr std::size_t lane = laneOf(Map::Normal);
    vec3 local = normal * frame;
    local = glm::normalize(vec3(vec2(local), std::max(local.z, 0.15f)));
    lanes[lane] = 0.5f + 0.5f * local.x;
    lanes[lane + 1] = 0.5f + 0.5f * local.y;
}

Swatch::Swatch(const TextureSet& set, float side, float glow) : set_(set), side_(side) {
    scales_.lanes.fill(toUnit(1));
    scales_.setColour<Map::Emissive>(vec3(glow * toUnit(1)));
    scales_.value<Map::Height>() *= set.heightRange;
    scales_.value<Map::Thickness>() *= set.thicknessRange;
    for (ivec2 size = set.size(); size.x > 0 && size.y > 0; size /= 2) {
        Level level{size, Buffer<Texel>(static_cast<std::size_t>(size.x) * size.y)};
        parallelFor(size.y, 16, [&](int y) {
            const auto row = std::span(level.texels).subspan(static_cast<std::size_t>(y) * size.x, size.x);
            if (levels_.empty()) {
                interleaveRow(set, y, row);
            } else {
                const Level& finer = levels_.back();
                const Texel* upper = &finer.texels[std::size_t{2} * y * finer.size.x];
                halveRow(upper, upper + finer.size.x, row);
            }
        });
        levels_.push_back(std::move(level));
    }
}

std::size_t Swatch::levelFor(float density) const {
    const float level = std::log2(static_cast<float>(levels_.front().size.x) / (side_ * density + 1e-9f));
    return static_cast<std::size_t>(glm::clamp(level + 0.1f, 0.0f, static_cast<float>(levels_.size() - 1)));
}

Look Swatch::at(vec2 uv, std::size_t level) const {
    const auto& [size, texels] = levels_[level];
    const vec2 place = vec2(uv.x, 1.0f - uv.y) * vec2(size) - 0.5f;
    const ivec2 corner(glm::floor(place));
    const auto row = [&](int y) {
        return &texels[static_cast<std::size_t>(indexWithin(y, size.y, set_.edge)) * size.x];
    };
    return blend(row(corner.y), row(corner.y + 1),
                 {indexWithin(corner.x, size.x, set_.edge), indexWithin(corner.x + 1, size.x, set_.edge)},
                 place - vec2(corner), scales_);
}

} // namespace understory
