#pragma once

#include "generator/lod/card.h"
#include "textures/game/sources.h"

namespace understory {

/// What is nearest at each pixel when some parts are seen from in front of a card. Row 0 is the bottom.
class Sight {
public:
    struct Pixel {
        float height = std::numeric_limits<float>::lowest(); ///< Above the card.
        std::uint32_t triangle = 0;
        vec2 weights{0.0f}; ///< Of its second and third corner.
        std::uint16_t material = 0;
        std::uint8_t blades = 0; ///< How many lie here, one behind the other.
        bool isFront = false;

        [[nodiscard]] bool isEmpty() const { return height == std::numeric_limits<float>::lowest(); }
    };

    Sight(const Sources& sources, const Card& card, std::span<const std::uint32_t> parts, ivec2 size);

    [[nodiscard]] const Pixel& at(ivec2 place) const {
        return pixels_[static_cast<std::size_t>(place.y) * size_.x + place.x];
    }
    /// The greatest height.
    [[nodiscard]] float top() const { return top_; }
    /// Whether nothing stands more than `slack` metres in front of a point.
    [[nodiscard]] bool sees(const vec3& point, float slack) const;

private:
    /// In pixels, with the height as z.
    [[nodiscard]] vec3 placeOf(const vec3& point) const;

    Card card_;
    ivec2 size_;
    vec2 density_;
    std::vector<Pixel> pixels_;
    float top_ = 0.0f;
};

} // namespace understory
