#pragma once

#include "textures/game/sight.h"

namespace understory {

/// The shadows that a plant casts on itself, for billboards, which cannot cast them.
class SelfShade {
public:
    SelfShade(const Sources& sources, std::span<const std::uint32_t> parts);

    /// Gives a point the normal and the colours with which, unshadowed, it takes as much from suns all over the sky
    /// as it does among the plant's shadows.
    void bakeInto(const Card& card, SurfaceSample& sample) const;

private:
    static constexpr int sunCount = 12;

    const Survey* survey_;
    std::array<vec3, sunCount> toSuns_{};
    std::array<std::optional<Sight>, sunCount> sights_;
};

} // namespace understory
