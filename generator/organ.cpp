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
        {"seasonChance",
         &organ.seasonChance,
         "Chance by season",
         None,
         {},
         {},
         "Multiplies the chance, from bud to bare."},
        {"seasonSize",
         &organ.seasonSize,
         "Size by season",
         None,
         {0, 4},
         {0, 1.2f},
         "Multiplies the size, from bud to bare."},
        {"dieback",
         &organ.dieback,
         "Dieback",
         None,
         {0, 8},
         {0, 2},
         "Times the health that the plant lacks, the share of copies that are dead. They bear only a few bare twigs."},
        {"forestSize",
         &organ.forestSize,
         "Size in a forest",
         None,
         {0, 4},
         {0, 1.5f},
         "Multiplies the size of a forest-grown plant's copies."},
        {"forestGirth",
         &organ.forestGirth,
         "Girth in a forest",
         None,
         {0.05f, 2},
         {0.2f, 1},
         "Multiplies their radius too.",
         isStem(organ.shape)},
        {"detail",
         choice(organ.shownIn, {"always", "full", "usual"}),
         "Detail",
         None,
         {},
         {},
         "Whether it grows always, only in full detail, or only without it."},
        {"flower",
         &organ.isFlower,
         "Flower",
         None,
         {},
         {},
         "Takes its age from the plant's bloom, and hands that on to what grows on it. Its size and chance still go by its parent's age."},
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
         "Marks a log, or the soil and grass at a foot, which an export can leave out."},
    };
}

Params paramsOf(Plant& plant) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(plant.organs, test); };
    const bool hasCrown = any([](const Organ& organ) { return std::holds_alternative<Crown>(organ.shape); });
    const Params own{
        {"seed", &plant.seed, "Seed", None, {0, maxSeed}, {1, 100}, "Picks one individual of the species."},
        {"age", &plant.age, "Age", None, {}, {}, "From just emerged to old."},
        {"season",
         &plant.season,
         "Season",
         None,
         {},
         {},
         "0 is bud, 0.2 blossom, 0.4 leaf, 0.6 fruit, 0.8 autumn and 1 bare.",
         any([](const Organ& organ) {
             return !organ.seasonChance.points.empty() || !organ.seasonSize.points.empty();
         })},
        {"bloom",
         &plant.bloom,
         "Bloom",
         None,
         {},
         {},
         "0 is bud, 0.35 open, 0.65 wilting and 1 in seed.",
         any(&Organ::isFlower)},
        {"health",
         &plant.health,
         "Health",
         None,
         {},
         {},
         "Less gives more dead limbs.",
         hasCrown || any([](const Organ& organ) { return organ.dieback.value > 0.0f; })},
        {"fullDetail",
         &plant.hasFullDetail,
         "Full detail",
         None,
         {},
         {},
         "Models every needle and petal, in place of cards.",
         any([](const Organ& organ) { return organ.shownIn != ShownIn::Always; })},
        {"exportSupport",
         &plant.exportsSupport,
         "Export the support",
         None,
         {},
         {},
         "Includes the wood that it grows on, and the soil and grass at its foot.",
         any(&Organ::isSupport)},
    };
    return joined(own, paramsOf(plant.site, hasCrown || any([](const Organ& organ) {
                                                return organ.forestGirth != 1.0f || organ.forestSize != Varying{1.0f};
                                            })));
}

std::optional<std::size_t> mainSupportOf(const Plant& plant) {
    const auto found =
        std::ranges::find_if(plant.organs, [](const Organ& organ) { return organ.isSupport && !organ.parent; });
    return found != plant.organs.end() ? std::optional<std::size_t>(found - plant.organs.begin()) : std::nullopt;
}

std::uint64_t hashOf(Organ organ) {
    std::uint64_t hash = hashText(organ.id);
    for (const std::uint64_t part : std::initializer_list<std::uint64_t>{
             organ.parent ? *organ.parent + 1 : 0, organ.placement.index(), organ.shape.index(),
             hashOf(paramsOf(organ)), hashOf(paramsOf(organ.placement)), hashOf(paramsOf(organ.shape))}) {
        hash = mixHash(hash, part);
    }
    return hash;
}

std::uint64_t hashOf(Plant plant) {
    std::uint64_t hash = hashOf(paramsOf(plant));
    for (Organ& organ : plant.organs) {
        hash = mixHash(mixHash(hash, organ.material), organ.youngMaterial);
        hash = mixHash(hash, hashOf(std::move(organ)));
    }
    return hash;
}

} // namespace understory
