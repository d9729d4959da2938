#pragma once

#include "generator/shape.h"

namespace understory {

/// Neighbouring boughs keep clear of one another, which parts a crown into masses with sky between them. This is the
/// pattern of those masses, which widens with the crown.
class Boughs {
public:
    /// `extent` is half the grown crown's width and depth, in metres.
    Boughs(const Crown& crown, const vec3& extent, Dice dice);

    /// From 0 in a gap to 1 within a mass. The crown reaches about 1 from the origin of `place`.
    [[nodiscard]] float at(const vec3& place);

private:
    static constexpr int side = 40;
    static constexpr float reach = 1.5f;

    [[nodiscard]] float evaluate(const vec3& place) const;

    vec3 cellsPerUnit_;
    Dice dice_;
    std::vector<float> known_; ///< Negative until first asked for.
};

} // namespace understory
