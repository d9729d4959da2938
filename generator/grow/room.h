#pragma once

#include "generator/mesh/surface.h"

namespace understory {

/// The space that one member of a group takes up, as convex hulls.
class Body {
public:
    /// It stops taking shape once it meets one of the `others`, which must last until it is whole.
    explicit Body(std::span<const Body> others) : others_(others) {}
    /// `depth` is how far gills and the like stand off it.
    void addHead(const Lathe& lathe, const PartView& part, float depth);
    void addStem(std::span<const Node> spine);
    /// Stems may touch one another, as they do at the foot of a tuft.
    [[nodiscard]] bool meetsAnother() const { return meetsAnother_; }

private:
    struct Hull {
        std::vector<vec3> points;
        float margin;
        bool isHead;
        Box bounds{};
    };

    void add(Hull hull);
    static bool areApart(const Hull& first, const Hull& second);

    [[nodiscard]] bool meets(const Hull& hull) const;

    std::span<const Body> others_;
    bool meetsAnother_ = false;
    std::vector<Hull> hulls_;
    Box bounds_;
};

} // namespace understory
