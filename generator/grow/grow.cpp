#include "generator/grow/grow.h"

#include "generator/core/parallel.h"
#include "generator/grow/crown.h"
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

    [[nodiscard]] std::size_t size() const { return growth->parts.size(); }
    Host operator[](std::size_t index) const {
        const Part& part = growth->parts[index];
        Individual who = part.who;
        who.dice = who.dice.at(organHash);
        return {shape, {part.who, growth->spineOf(part)}, who};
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

Result<Buffer<Socket>> findSockets(const Organ& organ, const Hosts& hosts, const Budget& budget) {
    std::vector<std::size_t> starts(hosts.size() + 1, 0);
    parallelFor(hosts.size(), 2048,
                [&](std::size_t host) { starts[host + 1] = countSockets(organ.placement, hosts[host]); });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    RETURN_IF_FAILED(checkParts(starts.back(), budget));

    Buffer<Socket> sockets(starts.back());
    parallelFor(hosts.size(), 8, [&](std::size_t host) {
        const auto own = std::span(sockets).subspan(starts[host], starts[host + 1] - starts[host]);
        placeSockets(organ, hosts[host], own);
        for (Socket& socket : own) {
            socket.host = static_cast<std::uint32_t>(host);
        }
    });
    std::erase_if(sockets, [](const Socket& socket) { return socket.who.scale < 1e-6f; });
    return sockets;
}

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

Result<Growth> growOrgan(const Organ& organ, const Hosts& hosts, const Budget& budget) {
    const auto sockets = findSockets(organ, hosts, budget);
    RETURN_IF_FAILED(sockets);
    return std::visit([&](const auto& shape) { return growParts(shape, *sockets, hosts, budget); }, organ.shape);
}

} // namespace

Result<Skeleton> grow(const Plant& plant) {
    // The ground is a host like any other: a disc a metre across, at the origin.
    const Path disc{{{0.0f, 0.0f}, {1.0f, 0.0f}}};
    const Shape groundShape = Lathe{.section = disc, .youngSection = disc};
    const Growth ground{{{{Dice(0).at(plant.seed), 0.0f, plant.age, 1.0f}, 0, 2, 0, false}},
                        {{vec3(0.0f), noRotation, 0.5f, 0.0f}, {axisY * 1e-4f, noRotation, 0.5f, 1e-4f}}};

    Skeleton skeleton;
    Budget budget;
    for (const Organ& organ : plant.organs) {
        const Hosts hosts{organ.parent ? &plant.organs[*organ.parent].shape : &groundShape,
                          organ.parent ? &skeleton[*organ.parent] : &ground, hashText(organ.id)};
        auto growth = growOrgan(organ, hosts, budget);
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
