#pragma once

#include "generator/core/buffer.h"
#include "generator/core/varying.h"

#include <memory>
#include <span>

namespace understory {

class Foothold;

/// A frame on a centre line. Local Y runs forward and local Z is the upper face.
struct Node {
    vec3 position;
    quat rotation;
    float radius;   ///< For a fin, its depth.
    float distance; ///< From the first node, along the line.
};

/// What a part's host is.
enum class Joint : std::uint8_t {
    OnParent,     ///< A part of its organ's parent.
    SideLimb,     ///< An earlier part of its own organ.
    Continuation, ///< The stretch of the same limb that comes before it.
};

/// One grown copy of an organ.
struct Part {
    Individual who;
    std::uint32_t firstNode;
    std::uint32_t nodeCount; ///< At least two.
    std::uint32_t host;
    Joint joint;
    bool isContinued = false;
    bool isYoung = false; ///< It wears its organ's young material. Such parts come last.
};

/// Every copy of one organ.
struct Growth {
    Buffer<Part> parts;
    Buffer<Node> nodes;
    std::shared_ptr<const Foothold> foothold{}; ///< What it climbs, or what its ancestors climb.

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
