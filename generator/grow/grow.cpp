#include "generator/grow/grow.h"

#include "generator/grow/spacing.h"
#include "generator/mesh/foothold.h"
#include "generator/mesh/mesher.h"

#include <fmt/core.h>

namespace understory {
namespace {

Result<Growth> growOrgan(const Organ& organ, const Hosts& hosts, const Budget& budget) {
    if (organ.shownIn == (hosts.plant->hasFullDetail ? ShownIn::UsualDetail : ShownIn::FullDetail)) {
        return Growth{};
    }
    auto sockets = findSockets(organ, hosts, budget);
    RETURN_IF_FAILED(sockets);
    const bool hasBody = std::holds_alternative<Tube>(organ.shape) || std::holds_alternative<Lathe>(organ.shape);
    RETURN_IF_FAILED(organ.keepsApart && hasBody && sockets->size() > 1 ? spaceOut(organ, hosts, *sockets) : Status{});
    return growAt(organ, std::move(*sockets), hosts, budget);
}

std::size_t rootOf(const Plant& plant, std::size_t organ) {
    const std::optional<std::size_t> parent = plant.organs[organ].parent;
    return parent ? rootOf(plant, *parent) : organ;
}

Result<std::shared_ptr<const Foothold>> footholdOn(Organ organ, const Growth& growth) {
    if (const std::size_t copies = std::ranges::count(growth.parts, Joint::OnParent, &Part::joint);
        copies > maxClimbedCopies) {
        return Error{
            fmt::format("organs.{}: {} copies are climbed; the limit is {}", organ.id, copies, maxClimbedCopies)};
    }
    organ.material = organ.youngMaterial = 0;
    Result<Mesh> mesh = buildMesh({.organs{organ}}, {growth}, std::array{UvLayout(CellUvs{})});
    RETURN_IF_FAILED(mesh);
    return Foothold::on(std::move(*mesh));
}

/// What the next organ climbs, or must keep out of. `support` is the artist's mesh, if there is one.
Result<std::shared_ptr<const Foothold>> footholdFor(const Plant& plant, const Skeleton& grown, const Mesh* support,
                                                    const std::shared_ptr<const Foothold>& kept) {
    const Organ& organ = plant.organs[grown.size()];
    const std::size_t root = rootOf(plant, grown.size());
    if (organ.parent && (grown[*organ.parent].foothold || !clings(organ.shape))) {
        return grown[*organ.parent].foothold;
    }
    if (!organ.parent && clings(organ.shape)) {
        return Foothold::on(Mesh{});
    }
    // Climbers on one support share it, and what comes up from the ground after them keeps out of it.
    for (std::size_t earlier = 0; earlier < grown.size() && (organ.parent || !organ.isSupport); ++earlier) {
        if (grown[earlier].foothold && plant.organs[earlier].parent &&
            (!organ.parent || rootOf(plant, earlier) == root)) {
            return grown[earlier].foothold;
        }
    }
    if (!organ.parent) {
        return std::shared_ptr<const Foothold>();
    }
    if (support != nullptr && root == mainSupportOf(plant)) {
        return kept ? kept : Foothold::on(*support);
    }
    return footholdOn(plant.organs[root], grown[root]);
}

/// All that an organ on the ground depends on.
std::uint64_t keyOf(const Organ& organ, Plant plant) {
    plant.season = organ.seasonChance.points.empty() && organ.seasonSize.points.empty() ? 0.0f : plant.season;
    plant.hasFullDetail = plant.hasFullDetail && organ.shownIn != ShownIn::Always;
    plant.bloom = organ.isFlower ? plant.bloom : 0.0f;
    plant.exportsSupport = true;
    return mixHash(hashOf(organ), hashOf(paramsOf(plant)));
}

} // namespace

Result<Skeleton> grow(const Plant& plant, const Mesh* support, const GrowthMemory& memory,
                      const std::shared_ptr<const Foothold>& kept) {
    // The ground is a host like any other: a disc a metre across, at the origin.
    const Path disc{{{0.0f, 0.0f}, {1.0f, 0.0f}}};
    const Shape groundShape = Lathe{.section = disc, .youngSection = disc};
    const Growth ground{{{{Dice(0).at(plant.seed), 0.0f, plant.age, 1.0f}, 0, 2, 0, Joint::OnParent}},
                        {{vec3(0.0f), noRotation, 0.5f, 0.0f}, {axisY * 1e-4f, noRotation, 0.5f, 1e-4f}}};

    Skeleton skeleton;
    Budget budget;
    const std::size_t replaced =
        support != nullptr ? mainSupportOf(plant).value_or(plant.organs.size()) : plant.organs.size();
    for (const Organ& organ : plant.organs) {
        const auto mesh = support != nullptr && organ.parent == replaced
                              ? std::make_unique<const MeshSupport>(*support, organ.placement)
                              : nullptr;
        const auto foothold = footholdFor(plant, skeleton, support, kept);
        RETURN_IF_FAILED(foothold);
        Hosts hosts =
            organ.parent && organ.parent != replaced
                ? Hosts{&plant, &plant.organs[*organ.parent].shape, &skeleton[*organ.parent], hashText(organ.id)}
                : Hosts{&plant, &groundShape, &ground, hashText(organ.id), mesh.get()};
        hosts.foothold = foothold->get();
        const auto make = [&] { return skeleton.size() == replaced ? Growth{} : growOrgan(organ, hosts, budget); };
        const bool isRemembered =
            memory && !organ.parent && skeleton.size() != replaced && std::holds_alternative<Crown>(organ.shape);
        Result<Growth> growth = isRemembered ? memory(keyOf(organ, plant), make) : make();
        if (!growth) {
            return growth.error().in("organs." + organ.id);
        }
        budget.parts -= std::min(growth->parts.size(), budget.parts);
        budget.nodes -= std::min(growth->nodes.size(), budget.nodes);
        growth->foothold = *foothold;
        skeleton.push_back(std::move(*growth));
    }
    return skeleton;
}

} // namespace understory
