#include "generator/grow/copies.h"

#include "generator/core/parallel.h"
#include "generator/grow/competition.h"
#include "generator/grow/crown.h"
#include "generator/grow/spine.h"

#include <fmt/core.h>

#include <numeric>

namespace understory {
namespace {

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

template <class Kind>
Result<Growth> growParts(const Kind& shape, const Buffer<Socket>& sockets, const Hosts& hosts, const Budget& budget) {
    const auto nodes = static_cast<std::uint32_t>(nodeCount(shape));
    RETURN_IF_FAILED(checkNodes(sockets.size() * nodes, budget));
    Growth growth{Buffer<Part>(sockets.size()), Buffer<Node>(sockets.size() * nodes)};
    parallelFor(static_cast<std::uint32_t>(sockets.size()), 32, [&](std::uint32_t index) {
        const Socket& socket = sockets[index];
        const std::uint32_t firstNode = index * nodes;
        growth.parts[index] = {socket.who, firstNode, nodes, socket.host, Joint::OnParent};
        growSpine(shape, socket, hosts[socket.host], std::span(growth.nodes).subspan(firstNode, nodes));
    });
    return growth;
}

/// Puts the young parts of all the trees after the old ones.
Growth merged(std::span<const Growth> trees) {
    Growth growth;
    std::uint32_t nextYoung = 0;
    for (const Growth& tree : trees) {
        nextYoung += std::ranges::count(tree.parts, false, &Part::isYoung);
        growth.parts.resize(growth.parts.size() + tree.parts.size());
    }
    std::uint32_t nextOld = 0;
    for (const Growth& tree : trees) {
        std::vector<std::uint32_t> moved;
        for (Part part : tree.parts) {
            moved.push_back(part.isYoung ? nextYoung++ : nextOld++);
            part.host = part.joint == Joint::OnParent ? part.host : moved[part.host];
            part.firstNode += static_cast<std::uint32_t>(growth.nodes.size());
            growth.parts[moved.back()] = part;
        }
        growth.nodes.insert(growth.nodes.end(), tree.nodes.begin(), tree.nodes.end());
    }
    return growth;
}

Result<Growth> growParts(const Crown& crown, const Buffer<Socket>& sockets, const Hosts& hosts, const Budget& budget) {
    // Its limbs are not known until it has grown, and each year is work too. Few crowns come near these.
    RETURN_IF_FAILED(checkParts(sockets.size() * crown.shoots * 2, budget));
    RETURN_IF_FAILED(checkNodes(sockets.size() * (crown.shoots + 1000) * crown.years, budget));
    std::vector<Growth> trees(sockets.size());
    parallelFor(sockets.size(), 1,
                [&](std::size_t index) { trees[index] = growCrown(crown, sockets[index], *hosts.plant); });
    return merged(trees);
}

} // namespace

Result<Buffer<Socket>> findSockets(const Organ& organ, const Hosts& hosts, const Budget& budget, int attempt) {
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

Result<Growth> growAt(const Organ& organ, Buffer<Socket> sockets, const Hosts& hosts, const Budget& budget) {
    std::erase_if(sockets, isEmpty);
    return std::visit([&](const auto& shape) { return growParts(shape, sockets, hosts, budget); }, organ.shape);
}

} // namespace understory
