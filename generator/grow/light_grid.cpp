#include "generator/grow/light_grid.h"

namespace understory {

void LightGrid::build(std::span<const vec3> shoots, float shade, float leastCell, const Site& site,
                      const vec3& origin) {
    Box bounds;
    bounds.add(vec3(0.0f));
    for (const vec3& shoot : shoots) {
        bounds.add(shoot);
    }
    // In a cell smaller than its own shade, a lone shoot would starve itself.
    const vec3 finest = bounds.size() / 36.0f;
    cell_ = std::max({finest.x, finest.y, finest.z, leastCell, 1.05f * std::sqrt(shade)});
    corner_ = bounds.low - cell_ * vec3(border, 0.0f, border);
    size_ = ivec3(bounds.size() / cell_) + 1 + ivec3(2 * border, 1, 2 * border);
    // In a wood the neighbours take the low light.
    fromSides_ = 1.0f - 0.85f * site.crowding;

    passing_.assign(static_cast<std::size_t>(size_.x) * size_.y * size_.z, 1.0f);
    const float eachPasses = std::exp(-shade / (cell_ * cell_));
    for (const vec3& shoot : shoots) {
        passing_[cellAt(shoot)] *= eachPasses;
    }
    if (site.obstacle.radius > 0.0f) {
        block(site.obstacle, origin);
    }
    for (std::size_t direction = 0; direction < slants.size(); ++direction) {
        sweep(direction);
    }
}

void LightGrid::block(const Obstacle& obstacle, const vec3& origin) {
    for (int index = 0; index < std::ssize(passing_); ++index) {
        const vec3 cell(index % size_.x, index / (size_.x * size_.z), index / size_.x % size_.z);
        passing_[index] *= obstacle.holds(origin + corner_ + (cell + 0.5f) * cell_, -cell_) ? 0.0f : 1.0f;
    }
}

void LightGrid::sweep(std::size_t direction) {
    std::vector<float>& arriving = arriving_.at(direction);
    arriving.assign(passing_.size(), 1.0f);
    const auto [alongX, alongZ] = slants.at(direction);
    for (int y = size_.y - 2; y >= 0; --y) {
        for (int z = border; z < size_.z - border; ++z) {
            const std::size_t to = indexOf({border, y, z});
            const std::size_t from = indexOf({border + alongX, y + 1, z + alongZ});
            for (int x = 0; x < size_.x - 2 * border; ++x) {
                // The floor keeps the numbers from turning denormal.
                arriving[to + x] = std::max(arriving[from + x] * passing_[from + x], 1e-6f);
            }
        }
    }
}

std::size_t LightGrid::cellAt(const vec3& point) const {
    const ivec3 margin(border, 0, border);
    return indexOf(glm::clamp(ivec3((point - corner_) / cell_), margin, size_ - 1 - margin));
}

LightGrid::Sample LightGrid::at(const vec3& point) const {
    const std::size_t cell = cellAt(point);
    float light = 0.0f;
    float open = 0.0f;
    vec3 brightest(0.0f);
    for (std::size_t direction = 0; direction < slants.size(); ++direction) {
        const auto [alongX, alongZ] = slants[direction];
        const float weight = direction >= 5 ? 1.3f * fromSides_ : 1.0f;
        const float arriving = weight * arriving_[direction][cell];
        light += arriving;
        open += weight;
        brightest += vec3(alongX, 0.6f, alongZ) * arriving;
    }
    // Half of what shares its cell lies between it and the sky.
    return {light / open * std::sqrt(passing_[cell]), brightest / light};
}

} // namespace understory
