#pragma once

#include "generator/placement.h"
#include "generator/shape.h"
#include "generator/site.h"

#include <optional>
#include <string>

namespace understory {

/// The values of a plant's season, evenly spaced from 0 to 1.
inline constexpr std::array<std::string_view, 6> seasonNames{"bud", "blossom", "leaf", "fruit", "autumn", "bare"};
inline constexpr float leafSeason = 0.4f;

/// Needles and flowers are too many to model one by one unless that is asked for, and cards stand in for them.
enum class ShownIn : std::uint8_t { Always, FullDetail, UsualDetail };

/// One kind of part, such as a stem, a gill or a leaf, and the rule by which its copies grow on their parent.
struct Organ {
    std::string id;                    ///< Addresses the organ's random numbers, so it must not change lightly.
    std::optional<std::size_t> parent; ///< An earlier organ, or none for the ground.
    std::size_t material = 0;
    std::size_t youngMaterial = 0; ///< For a crown's thin limbs.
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
    Curve seasonChance{};
    Curve seasonSize{};
    Varying dieback{0.0f};
    Varying forestSize{1.0f};
    float forestGirth = 1.0f;
    ShownIn shownIn = ShownIn::Always;
    bool isFlower = false;
    bool keepsApart = false;
    bool isSupport = false;
};

/// A tree of organs, parents first.
struct Plant {
    int seed = 1;
    float age = 0.7f;
    float season = leafSeason;
    float bloom = 0.35f;
    float health = 0.85f;
    Site site{};
    bool hasFullDetail = false;
    bool exportsSupport = true;
    std::vector<Organ> organs;
};

/// The organ's own rows; its placement and its shape have tables of their own.
Params paramsOf(Organ& organ);
Params paramsOf(Plant& plant);

/// The first support that stands on the ground, which the artist's own mesh may replace.
std::optional<std::size_t> mainSupportOf(const Plant& plant);

/// Changes whenever anything in the organ itself does.
std::uint64_t hashOf(Organ organ);
/// Changes whenever anything in the plant does.
std::uint64_t hashOf(Plant plant);

} // namespace understory
