#pragma once

#include "generator/core/buffer.h"
#include "generator/core/varying.h"

#include <span>

namespace understory {

/// A frame on a centre line. Local Y runs forward and local Z is the upper face.
struct Node {
    vec3 position;
    quat rotation;
    float radius;   ///< For a fin, its depth.
    float distance; ///< From the first node, along the line.
};

/// One grown copy of an organ.
struct Part {
    Individual who;
    std::uint32_t firstNode;
    std::uint32_t nodeCount; ///< At least two.
    std::uint32_t host;      ///< The part that it grows on, among those of its organ's parent,
    bool isSideLimb;         ///< or with this, among those of its own organ.
};

/// Every copy of one organ.
struct Growth {
    Buffer<Part> parts;
    Buffer<Node> nodes;

    [[nodiscard]] std::span<const Node> spineOf(const Part& part) const {
        return std::span(nodes).subspan(part.firstNode, part.nodeCount);
    }
};

/// One growth for each organ, in the plant's order.
using Skeleton = std::vector<Growth>;

/// The frame at a fractional node index.
Node nodeAtIndex(std::span<const Node> spine, float index);
Node nodeAtDistance(std::span<const Node> spine, float distance);

/// Sets distances and rotation-minimising frames from positions. `start` gives the first frame its roll.
void orientSpine(std::span<Node> spine, const quat& start);

} // namespace understory
