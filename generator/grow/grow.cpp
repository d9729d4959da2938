#include "generator/grow/grow.h"

#include "generator/core/parallel.h"
#include "generator/grow/crown.h"
#include "generator/grow/room.h"
#include "generator/grow/spine.h"
#include "generator/limits.h"

#include <fmt/core.h>

#include <numeric>

namespace understory {
namespace {

/// The parts of a parent, as seen by one organ that grows on them.
struct Hosts {
    const Shape* shape;
    const Growth* growth;
    std::uint64_t organHash;
    const MeshSupport* mesh = nullptr;

    [[nodiscard]] std::size_t size() const { return growth->parts.size(); }
    Host operator[](std::size_t index) const {
        const Part& part = growth->parts[index];
        Individual who = part.who;
        who.dice = who.dice.at(organHash);
        return {shape, {part.who, growth->spineOf(part)}, who, mesh};
    }
};

/// What is left of the limits.
struct Budget {
    std::size_t parts = maxParts;
    std::size_t nodes = maxNodes;
};

Status checkParts(std::size_t count, const Budget& budget) {
    if (count > budget.parts) {
        return Error{fmt::format("asks for {} copies; a plant may have {} parts in all", count, maxParts)};
    }
    return {};
}

Status checkNodes(std::size_t count, const Budget& budget) {
    if (count > budget.nodes) {
        return Error{fmt::format("asks for {} segments; a plant may have {} in all", count, maxNodes)};
    }
    return {};
}

/// Each attempt gives the same number of sockets, with other traits and in other places. Some may be empty.
Result<Buffer<Socket>> findSockets(const Organ& organ, const Hosts& hosts, const Budget& budget, int attempt = 0) {
    std::vector<std::size_t> starts(hosts.size() + 1, 0);
    parallelFor(hosts.size(), 2048,
                [&](std::size_t host) { starts[host + 1] = countSockets(organ.placement, hosts[host]); });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    RETURN_IF_FAILED(checkParts(starts.back(), budget));

    Buffer<Socket> sockets(starts.back());
    parallelFor(hosts.size(), 8, [&](std::size_t host) {
        const auto own = std::span(sockets).subspan(starts[host], starts[host + 1] - starts[host]);
        Host varied = hosts[host];
        varied.who.dice = attempt == 0 ? varied.who.dice : varied.who.dice.of("again").at(attempt);
        placeSockets(organ, varied, own);
        for (Socket& socket : own) {
            socket.host = static_cast<std::uint32_t>(host);
        }
    });

    return sockets;
}

bool isEmpty(const Socket& socket) { return socket.who.scale < 1e-6f; }

template <class Kind>
Result<Growth> growParts(const Kind& shape, const Buffer<Socket>& sockets, const Hosts& hosts, const Budget& budget) {
    const auto nodes = static_cast<std::uint32_t>(nodeCount(shape));
    RETURN_IF_FAILED(checkNodes(sockets.size() * nodes, budget));
    Growth growth{Buffer<Part>(sockets.size()), Buffer<Node>(sockets.size() * nodes)};
    parallelFor(static_cast<std::uint32_t>(sockets.size()), 32, [&](std::uint32_t index) {
        const Socket& socket = sockets[index];
        const std::uint32_t firstNode = index * nodes;
        growth.parts[index] = {socket.who, firstNode, nodes, socket.host, false};
        growSpine(shape, socket, hosts[socket.host], std::span(growth.nodes).subspan(firstNode, nodes));
    });
    return growth;
}

Result<Growth> growParts(const Crown& crown, const Buffer<Socket>& sockets, const Hosts& /*hosts*/,
                         const Budget& budget) {
    std::size_t limbs = 0;
    for (const Socket& socket : sockets) {
        limbs += countLimbs(crown, socket.who);
    }
    RETURN_IF_FAILED(checkParts(limbs, budget));
    // A limb's nodes are not known until it has grown. Few crowns come near this many.
    constexpr std::size_t nodesPerLimb = 16;
    RETURN_IF_FAILED(checkNodes(limbs * nodesPerLimb, budget));

    std::vector<Growth> trees(sockets.size());
    parallelFor(sockets.size(), 1, [&](std::size_t index) { trees[index] = growCrown(crown, sockets[index]); });
    Growth growth;
    for (const Growth& tree : trees) {
        const auto trunk = static_cast<std::uint32_t>(growth.parts.size());
        for (Part part : tree.parts) {
            part.host += part.isSideLimb ? trunk : 0;
            part.firstNode += static_cast<std::uint32_t>(growth.nodes.size());
            growth.parts.push_back(part);
        }
        growth.nodes.insert(growth.nodes.end(), tree.nodes.begin(), tree.nodes.end());
    }
    return growth;
}

Result<Growth> growAt(const Organ& organ, Buffer<Socket> sockets, const Hosts& hosts, const Budget& budget) {
    std::erase_if(sockets, isEmpty);
    return std::visit([&](const auto& shape) { return growParts(shape, sockets, hosts, budget); }, organ.shape);
}

/// Grows one copy with its cap, to see what room it would take.
Body bodyAt(const Plant& plant, const Organ& organ, const Socket& socket, const Hosts& hosts) {
    Body body;
    const Result<Growth> own = growAt(organ, {socket}, hosts, {});
    if (!own) {
        return body;
    }
    const auto viewOf = [](const Growth& growth) {
        return PartView{growth.parts.front().who, growth.spineOf(growth.parts.front())};
    };
    const auto childOf = [&](const Organ& parent, const auto& isWanted) {
        return std::ranges::find_if(plant.organs, [&](const Organ& child) {
            return child.parent && &plant.organs[*child.parent] == &parent && isWanted(child);
        });
    };
    const auto addHead = [&](const Organ& head, const Growth& growth) {
        const auto gills = childOf(head, [](const Organ& child) { return std::holds_alternative<Fin>(child.shape); });
        const PartView view = viewOf(growth);
        body.addHead(std::get<Lathe>(head.shape), view,
                     gills == plant.organs.end()
                         ? 0.0f
                         : 0.3f * std::get<Fin>(gills->shape).depth.drawMetres(view.who, "depth"));
    };
    if (std::holds_alternative<Lathe>(organ.shape)) {
        addHead(organ, *own);
        return body;
    }
    body.addStem(viewOf(*own).spine);
    const auto cap = childOf(organ, [](const Organ& child) {
        return std::holds_alternative<Tip>(child.placement) && std::holds_alternative<Lathe>(child.shape);
    });
    if (cap != plant.organs.end()) {
        const Hosts stem{&organ.shape, &*own, hashText(cap->id)};
        if (const Result<Growth> head = growAt(*cap, *findSockets(*cap, stem, {}), stem, {});
            head && !head->parts.empty()) {
            addHead(*cap, *head);
        }
    }
    return body;
}

/// Gives each copy in turn the first attempt at it that leaves the earlier ones their room, or else empties it.
Status spaceOut(const Plant& plant, const Organ& organ, const Hosts& hosts, Buffer<Socket>& sockets) {
    constexpr int attempts = 24;
    if (sockets.size() > maxSpacedParts) {
        return Error{fmt::format("keeps {} copies apart; the limit is {}", sockets.size(), maxSpacedParts)};
    }
    std::vector<Buffer<Socket>> tried{sockets};
    std::vector<Body> bodies;
    for (std::size_t index = 0; index < sockets.size(); ++index) {
        const bool isWanted = !isEmpty(sockets[index]);
        sockets[index].who.scale = 0.0f;
        for (int attempt = 0; isWanted && isEmpty(sockets[index]) && attempt < attempts; ++attempt) {
            if (attempt == std::ssize(tried)) {
                tried.push_back(*findSockets(organ, hosts, {}, attempt));
            }
            if (const Socket& socket = tried[attempt][index]; !isEmpty(socket)) {
                if (Body body = bodyAt(plant, organ, socket, hosts);
                    std::ranges::none_of(bodies, [&](const Body& other) { return body.meets(other); })) {
                    bodies.push_back(std::move(body));
                    sockets[index] = socket;
                }
            }
        }
    }
    return {};
}

Result<Growth> growOrgan(const Plant& plant, const Organ& organ, const Hosts& hosts, const Budget& budget) {
    auto sockets = findSockets(organ, hosts, budget);
    RETURN_IF_FAILED(sockets);
    const bool hasBody = std::holds_alternative<Tube>(organ.shape) || std::holds_alternative<Lathe>(organ.shape);
    RETURN_IF_FAILED(organ.keepsApart && hasBody && sockets->size() > 1 ? spaceOut(plant, organ, hosts, *sockets)
                                                                        : Status{});
    return growAt(organ, std::move(*sockets), hosts, budget);
}

} // namespace

Result<Skeleton> grow(const Plant& plant, const Mesh* support) {
    // The ground is a host like any other: a disc a metre across, at the origin.
    const Path disc{{{0.0f, 0.0f}, {1.0f, 0.0f}}};
    const Shape groundShape = Lathe{.section = disc, .youngSection = disc};
    const Growth ground{{{{Dice(0).at(plant.seed), 0.0f, plant.age, 1.0f}, 0, 2, 0, false}},
                        {{vec3(0.0f), noRotation, 0.5f, 0.0f}, {axisY * 1e-4f, noRotation, 0.5f, 1e-4f}}};

    Skeleton skeleton;
    Budget budget;
    const std::size_t replaced =
        support != nullptr ? mainSupportOf(plant).value_or(plant.organs.size()) : plant.organs.size();
    const auto mesh = support != nullptr ? std::make_unique<const MeshSupport>(*support) : nullptr;
    for (const Organ& organ : plant.organs) {
        const Hosts hosts =
            organ.parent && organ.parent != replaced
                ? Hosts{&plant.organs[*organ.parent].shape, &skeleton[*organ.parent], hashText(organ.id)}
                : Hosts{&groundShape, &ground, hashText(organ.id), organ.parent ? mesh.get() : nullptr};
        auto growth = skeleton.size() == replaced ? Growth{} : growOrgan(plant, organ, hosts, budget);
        if (!growth) {
            return growth.error().in("organs." + organ.id);
        }
        budget.parts -= growth->parts.size();
        budget.nodes -= std::min(growth->nodes.size(), budget.nodes);
        skeleton.push_back(std::move(*growth));
    }
    return skeleton;
}

} // namespace understory
