#pragma once

#include "generator/site.h"

#include <array>

namespace understory {

/// The sky's light within a crown, followed down through voxels from nine directions.
class LightGrid {
public:
    struct Sample {
        float light;    ///< 1 under an open sky.
        vec3 brightest; ///< The mean direction that it comes from.
    };

    /// Each of the `shoots` stops the light over `shade` square metres. The obstacle is seen from `origin`.
    void build(std::span<const vec3> shoots, float shade, float leastCell, const Site& site, const vec3& origin);
    [[nodiscard]] Sample at(const vec3& point) const;

private:
    static constexpr int border = 2;
    static constexpr std::array<std::array<int, 2>, 9> slants{
        {{0, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}}};

    [[nodiscard]] std::size_t indexOf(ivec3 cell) const { return (cell.y * size_.z + cell.z) * size_.x + cell.x; }
    [[nodiscard]] std::size_t cellAt(const vec3& point) const;
    void block(const Obstacle& obstacle, const vec3& origin);
    void sweep(std::size_t direction);

    vec3 corner_{};
    float cell_ = 1.0f;
    ivec3 size_{};
    float fromSides_ = 1.0f;
    std::vector<float> passing_;
    std::array<std::vector<float>, slants.size()> arriving_;
};

} // namespace understory
