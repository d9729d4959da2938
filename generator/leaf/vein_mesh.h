#pragma once

#include "generator/leaf/leaf_shape.h"

#include <span>

namespace understory {

/// The closed network of veins in a blade.
///
/// As a leaf grows, each patch of tissue that gets too large is divided by a new vein, which meets the older ones
/// squarely (Couder et al. 2002). Every vein then pulls, the wider the harder, so that thick veins zigzag
/// between their branches and equal ones meet at 120° (Bohn et al. 2002).
class VeinMesh {
public:
    /// Nodes, in order along a line or counter-clockwise round a patch.
    using Chain = std::vector<int>;

    enum class Kind : std::uint8_t { Margin, Midrib, Rib, Veinlet };

    /// Patches are divided until they are about `meshSize` across. A patch 0.15 across gets a vein of `halfWidth`.
    VeinMesh(float meshSize, float halfWidth, Dice dice) : meshSize_(meshSize), halfWidth_(halfWidth), dice_(dice) {}

    int addNode(vec2 position, Kind kind, float halfWidth = 0.0f);
    /// Adds nodes along `path` between two that exist, and returns the whole chain. A margin or midrib is not drawn.
    Chain connect(int from, int to, Kind kind, const std::function<VeinPoint(float)>& path);

    /// Parts a patch with one vein between two of its nodes, bowed by `bow` to the left. Returns both new patches.
    std::array<Chain, 2> cut(const Chain& patch, std::size_t from, std::size_t to, Kind kind, vec2 halfWidths,
                             float bow);
    void divide(const Chain& patch);

    /// Widens each vein by what it carries, lets them pull on one another, then adds them to the leaf.
    void finish(LeafShape& leaf);

private:
    struct Node {
        vec2 position;
        Kind kind;
        float halfWidth;
        bool isJunction = false;
    };
    struct Line {
        Chain nodes;
        std::vector<float> halfWidths;
        Kind kind;
    };
    struct Chord {
        std::size_t from;
        std::size_t to;
        float cost;
    };

    [[nodiscard]] std::vector<Chord> candidateChords(std::span<const vec2> corners, const Chain& patch,
                                                     float area) const;
    void widenByFlow();
    void relax();

    float meshSize_;
    float halfWidth_;
    Dice dice_;
    std::vector<Node> nodes_;
    std::vector<Line> lines_;
};

} // namespace understory
