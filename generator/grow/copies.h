#pragma once

#include "generator/grow/socket.h"
#include "generator/limits.h"

// Grows the copies of one organ.
namespace understory {

/// The parts of a parent, as seen by one organ that grows on them.
struct Hosts {
    const Plant* plant;
    const Shape* shape;
    const Growth* growth;
    std::uint64_t organHash;
    const MeshSupport* mesh = nullptr;
    const Foothold* foothold = nullptr;

    [[nodiscard]] std::size_t size() const { return growth->parts.size(); }
    Host operator[](std::size_t index) const {
        const Part& part = growth->parts[index];
        Individual who = part.who;
        who.dice = who.dice.at(organHash);
        return {plant, shape, {part.who, growth->spineOf(part)}, who, mesh, foothold};
    }
};

/// What is left of the limits.
struct Budget {
    std::size_t parts = maxParts;
    std::size_t nodes = maxNodes;
};

inline bool isEmpty(const Socket& socket) { return socket.who.scale < 1e-6f; }

/// Each attempt gives the same number of sockets, with other traits and in other places. Some may be empty.
Result<Buffer<Socket>> findSockets(const Organ& organ, const Hosts& hosts, const Budget& budget, int attempt = 0);

Result<Growth> growAt(const Organ& organ, Buffer<Socket> sockets, const Hosts& hosts, const Budget& budget);

} // namespace understory
