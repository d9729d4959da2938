#pragma once

#include "generator/placement.h"
#include "generator/shape.h"

#include <optional>
#include <string>

namespace understory {

/// One kind of part, such as a stem, a gill or a leaf, and the rule by which its copies grow on their parent.
struct Organ {
    std::string id;                    ///< Addresses the organ's random numbers, so it must not change lightly.
    std::optional<std::size_t> parent; ///< An earlier organ, or none for the ground.
    std::size_t material = 0;
    Placement placement;
    Shape shape;

    Varying size{1.0f};
    Varying age{1.0f};
    Varying chance{1.0f};
    Varying pitch{0.0f};
    Varying yaw{0.0f};
    Varying roll{0.0f};
    float upright = 0.0f;
    float faceLight = 0.0f;
    bool keepsApart = false;
    bool isSupport = false;
};

/// A tree of organs, parents first.
struct Plant {
    int seed = 1;
    float age = 0.7f;
    bool exportsSupport = true;
    std::vector<Organ> organs;
};

/// The organ's own rows; its placement and its shape have tables of their own.
Params paramsOf(Organ& organ);
Params paramsOf(Plant& plant);

/// The first support that stands on the ground, which the artist's own mesh may replace.
std::optional<std::size_t> mainSupportOf(const Plant& plant);

/// Changes whenever anything in the plant does.
std::uint64_t hashOf(Plant plant);

} // namespace understory
