#include "generator/grow/grow.h"

#include "generator/grow/spacing.h"
#include "generator/mesh/foothold.h"
#include "generator/mesh/mesher.h"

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

/// What the organ climbs, or must keep out of. `support` is the artist's mesh, if there is one.
Result<std::shared_ptr<const Foothold>> footholdFor(const Organ& organ, const Plant& plant, const Skeleton& grown,
                                                    const Mesh* support) {
    std::size_t root = grown.size();
    for (std::optional<std::size_t> next = organ.parent; next; next = plant.organs[root].parent) {
        root = *next;
        if (grown[root].foothold) {
            return grown[root].foothold;
        }
    }
    if (!clings(organ.shape)) {
        return std::shared_ptr<const Foothold>();
    }
    if (!organ.parent) {
        return Foothold::on(Mesh{});
    }
    if (support != nullptr && root == mainSupportOf(plant)) {
        return Foothold::on(*support);
    }
    Plant alone{.organs{plant.organs[root]}};
    alone.organs.front().material = alone.organs.front().youngMaterial = 0;
    Result<Mesh> mesh = buildMesh(alone, {grown[root]}, std::array{UvLayout(CellUvs{})});
    RETURN_IF_FAILED(mesh);
    return Foothold::on(std::move(*mesh));
}

/// All that an organ on the ground depends on.
std::uint64_t keyOf(const Organ& organ, Plant plant) {
    plant.season = organ.seasonChance.points.empty() && organ.seasonSize.points.empty() ? 0.0f : plant.season;
    plant.hasFullDetail = plant.hasFullDetail && organ.shownIn != ShownIn::Always;
    plant.exportsSupport = true;
    return mixHash(hashOf(organ), hashOf(paramsOf(plant)));
}

} // namespace

Result<Skeleton> grow(const Plant& plant, const Mesh* support, const GrowthMemory& memory) {
    // The ground is a host like any other: a disc a metre across, at the origin.
    const Path disc{{{0.0f, 0.0f}, {1.0f, 0.0f}}};
    const Shape groundShape = Lathe{.section = disc, .youngSection = disc};
    const Growth ground{{{{Dice(0).at(plant.seed), 0.0f, plant.age, 1.0f}, 0, 2, 0, Joint::OnParent}},
                        {{vec3(0.0f), noRotation, 0.5f, 0.0f}, {axisY * 1e-4f, noRotation, 0.5f, 1e-4f}}};

    Skeleton skeleton;
    Budget budget;
    const std::size_t replaced =
        support != nullptr ? mainSupportOf(plant).value_or(plant.organs.size()) : plant.organs.size();
    const auto mesh = support != nullptr ? std::make_unique<const MeshSupport>(*support) : nullptr;
    for (const Organ& organ : plant.organs) {
        const auto foothold = footholdFor(organ, plant, skeleton, support);
        RETURN_IF_FAILED(foothold);
        Hosts hosts =
            organ.parent && organ.parent != replaced
                ? Hosts{&plant, &plant.organs[*organ.parent].shape, &skeleton[*organ.parent], hashText(organ.id)}
                : Hosts{&plant, &groundShape, &ground, hashText(organ.id), organ.parent ? mesh.get() : nullptr};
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
