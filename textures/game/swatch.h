#pragma once

#include "textures/texture_set.h"

namespace understory {

/// Every map's value at one point, side by side, so that they are filtered together. Height and thickness are in
/// millimetres.
struct Look {
    static constexpr std::size_t laneCount = 32;
    static constexpr std::size_t opacityLane = laneCount - 1;
    std::array<float, laneCount> lanes{};

    /// The first of the map's.
    static constexpr std::size_t laneOf(Map map) {
        std::size_t lane = 0;
        for (std::size_t index = 0; allMaps.at(index).map != map; ++index) {
            lane += allMaps.at(index).channels;
        }
        return lane;
    }
    template <Map map>
    float& value() {
        return std::get<laneOf(map)>(lanes);
    }
    template <Map map>
    [[nodiscard]] vec3 colour() const {
        return {std::get<laneOf(map)>(lanes), std::get<laneOf(map) + 1>(lanes), std::get<laneOf(map) + 2>(lanes)};
    }
    template <Map map>
    void setColour(const vec3& colour) {
        std::copy_n(&colour.x, 3, &value<map>());
    }
    /// `frame` holds the tangent, the bitangent and the normal that the map is relative to.
    [[nodiscard]] vec3 normalIn(const glm::mat3& frame) const;
    /// A normal that points behind the frame is brought round to its front.
    void setNormal(const vec3& normal, const glm::mat3& frame);
    void add(const Look& other, float weight) {
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            lanes[lane] += weight * other.lanes[lane];
        }
    }
};

/// A texture set, ready to be read at any place and scale.
class Swatch {
public:
    /// One unit of UV spans `side` metres. `glow` multiplies the emissive map.
    Swatch(const TextureSet& set, float side, float glow);

    /// The mip level that suits this many texels to the metre.
    [[nodiscard]] std::size_t levelFor(float density) const;
    [[nodiscard]] Look at(vec2 uv, std::size_t level) const;
    [[nodiscard]] bool isOpaqueAt(vec2 uv) const { return set_.isOpaqueAt(uv); }

private:
    using Texel = std::array<Image::Sample, Look::laneCount>;
    struct Level {
        ivec2 size;
        Buffer<Texel> texels;
    };

    std::vector<Level> levels_;
    TextureSet set_;
    float side_;
    Look scales_;
};

} // namespace understory
