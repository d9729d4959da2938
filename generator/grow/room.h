#pragma once

#include "generator/mesh/surface.h"

namespace understory {

/// The space that one member of a group takes up, as convex hulls.
class Body {
public:
    /// `depth` is how far gills and the like stand off it.
    void addHead(const Lathe& lathe, const PartView& part, float depth);
    void addStem(std::span<const Node> spine);
    /// Stems may touch one another, as they do at the foot of a tuft.
    [[nodiscard]] bool meets(const Body& other) const;

private:
    struct Hull {
        std::vector<vec3> points;
        float margin;
        bool isHead;
        Box bounds{};
    };

    void add(Hull hull);
    static bool areApart(const Hull& first, const Hull& second);

    std::vector<Hull> hulls_;
    Box bounds_;
};

} // namespace understory
