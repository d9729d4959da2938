#include "generator/organ.h"

namespace understory {

using enum Unit;

Params paramsOf(Organ& organ) {
    return {
        {"size", &organ.size, "Size", None, {0, 20}, {0.1f, 2}, "Scales each copy and all that grows on it."},
        {"age", &organ.age, "Age", None, {0, 4}, {0, 1.5f}, "Multiplies the age of the parent."},
        {"chance", &organ.chance, "Chance", None, {}, {}, "The share of places where a copy grows."},
        {"pitch", &organ.pitch, "Pitch", Degrees, {-180, 180}, {0, 120}, "The angle away from the parent's axis."},
        {"yaw", &organ.yaw, "Yaw", Degrees, {-180, 180}, {-45, 45}, "A turn to the side."},
        {"roll", &organ.roll, "Roll", Degrees, {-180, 180}, {-90, 90}, "A turn about its own axis."},
        {"upright",
         &organ.upright,
         "Upright",
         None,
         {-1, 1},
         {-1, 1},
         "Turns the axis straight up, or below zero straight down."},
        {"faceLight", &organ.faceLight, "Face the light", None, {}, {}, "Turns the upper side to the open sky."},
        {"keepApart",
         &organ.keepsApart,
         "Keep apart",
         None,
         {},
         {},
         "Grows a copy again, or leaves it out, if its cap would meet another copy. The cap is the copy itself, or the first lathe on its tip."},
        {"support",
         &organ.isSupport,
         "Support",
         None,
         {},
         {},
         "Marks a log or a stump, which an export can leave out."},
    };
}

Params paramsOf(Plant& plant) {
    return {
        {"seed", &plant.seed, "Seed", None, {0, maxSeed}, {1, 100}, "Picks one individual of the species."},
        {"age", &plant.age, "Age", None, {}, {}, "From just emerged to old."},
        {"exportSupport",
         &plant.exportsSupport,
         "Export the support",
         None,
         {},
         {},
         "Includes the log or stump that it grows on.",
         std::ranges::any_of(plant.organs, &Organ::isSupport)},
    };
}

std::optional<std::size_t> mainSupportOf(const Plant& plant) {
    const auto found =
        std::ranges::find_if(plant.organs, [](const Organ& organ) { return organ.isSupport && !organ.parent; });
    return found != plant.organs.end() ? std::optional<std::size_t>(found - plant.organs.begin()) : std::nullopt;
}

std::uint64_t hashOf(Plant plant) {
    std::uint64_t hash = hashOf(paramsOf(plant));
    for (Organ& organ : plant.organs) {
        for (const std::uint64_t part : std::initializer_list<std::uint64_t>{
                 hashText(organ.id), organ.parent ? *organ.parent + 1 : 0, organ.material, organ.placement.index(),
                 organ.shape.index(), hashOf(paramsOf(organ)), hashOf(paramsOf(organ.placement)),
                 hashOf(paramsOf(organ.shape))}) {
            hash = mixHash(hash, part);
        }
    }
    return hash;
}

} // namespace understory
