#pragma once

#include "renderer/gl/objects.h"
#include "renderer/scene.h"
#include "renderer/shot.h"

namespace understory {

/// The land round the subject, and where the scattered plants stand on it.
class Landscape {
public:
    struct Placed {
        Copy copy;
        Box bounds;
    };

    /// Does nothing unless something that they depend on has changed. It leaves the land bound for
    /// shaders/lib/land.glsl.
    void fit(const Scene& scene, const Shot& shot);

    [[nodiscard]] const Landform& land() const { return land_; }
    [[nodiscard]] std::span<const Placed> copiesOf(std::size_t prop) const { return copies_[prop]; }
    /// How far out the scattered plants stand.
    [[nodiscard]] float reach() const { return reach_; }
    /// Rises whenever the land changes.
    [[nodiscard]] std::uint64_t landRevision() const { return landRevision_; }
    /// Rises whenever the land or the plants on it do.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Binds the heightmap, and returns the defines that a shader which calls `heightAt` needs.
    [[nodiscard]] std::vector<std::string> bindHeights() const;

    /// The shot with its camera raised out of the ground, unless it looks up so steeply that it must mean to be there.
    [[nodiscard]] Shot keptAboveGround(Shot shot) const;

private:
    void scatter(const Box& subject);

    Landform land_;
    std::vector<Prop> props_;
    std::vector<std::vector<Placed>> copies_;
    float reach_ = 0.0f;
    std::uint64_t landRevision_ = 0;
    std::uint64_t revision_ = 0;
    gl::Buffer block_;
    gl::Texture heightmap_;
};

} // namespace understory
