#pragma once

#include "generator/core/mesh.h"
#include "generator/leaf/leaf_atlas.h"
#include "generator/shape.h"
#include "generator/skeleton.h"

#include <array>

// Every shape is a surface over (u, v), sampled on a grid. u runs across or round, v from the first row to the last,
// and cross(dP/du, dP/dv) points out. The mesher and the placements both work through this one description.
namespace understory {

/// A grown part, as a surface needs it.
struct PartView {
    Individual who;
    std::span<const Node> spine;
    const LeafAtlas* leaves = nullptr; ///< The outlines of the part's material, where it has any.
    bool isContinued = false;
};

/// One row of a surface, with what all its points share.
struct Row {
    vec3 centre;
    glm::mat3 axes;
    vec2 extent;    ///< The radius; for a blade, the reach to the left and right; for a fin, half-width and depth.
    float distance; ///< Along the part, in metres.
    float v;        ///< The texture's v.
};

inline Row rowAt(const Node& node, float v) {
    return {node.position, glm::mat3_cast(node.rotation), vec2(node.radius), node.distance, v};
}

/// At a fractional node index.
inline Row rowOn(std::span<const Node> spine, float index) {
    const Node node = nodeAtIndex(spine, index);
    return rowAt(node, node.distance / std::max(spine.back().distance, 1e-9f));
}

class TubeSurface {
public:
    TubeSurface(const Tube& tube, const PartView& part);
    TubeSurface(const Crown& crown, const PartView& part);
    /// A sleeve, open at both ends.
    TubeSurface(const Skin& skin, const PartView& part);

    [[nodiscard]] float collar() const { return skin_.collar; }

    [[nodiscard]] Grid grid() const;
    [[nodiscard]] Row row(float index) const;
    /// `swell` multiplies the radius, before the skin adds to it.
    [[nodiscard]] vec3 point(const Row& row, float u, float swell = 1.0f) const;

private:
    static constexpr int domeRows = 6;

    [[nodiscard]] Row closedRow(float index) const;
    [[nodiscard]] float reliefAt(const Row& row, float u, vec2 round) const;
    /// Across and toward the upper side, in radii.
    [[nodiscard]] vec2 sectionAt(vec2 round) const;

    std::span<const Node> spine_;
    Skin skin_;
    TubeEnds ends_ = TubeEnds::Pointed;
    bool isLimb_ = false;
    bool isOpen_ = false; ///< Its end lies inside another part.
    float depth_ = 1.0f;  ///< As a share of its width.
    float squareness_ = 0.0f;
    float channel_ = 0.0f;
    std::uint32_t seed_;
};

class SheathSurface {
public:
    SheathSurface(const Sheath& sheath, const PartView& part);

    [[nodiscard]] Grid grid() const { return sleeve_.grid(); }
    [[nodiscard]] Row row(float index) const { return sleeve_.row(index); }
    [[nodiscard]] vec3 point(const Row& row, float u) const;

private:
    TubeSurface sleeve_;
    const Sheath* sheath_;
    float coat_;
    std::uint32_t seed_;
};

class BladeSurface {
public:
    BladeSurface(const Blade& blade, const PartView& part);

    [[nodiscard]] Grid grid() const { return grid_; }
    [[nodiscard]] Row row(float index) const;
    [[nodiscard]] vec3 point(const Row& row, float u) const;
    /// The blade follows the outline, so its columns are not evenly spread over the leaf's place in the atlas.
    [[nodiscard]] float textureU(const Row& row, float u) const;
    [[nodiscard]] std::size_t variant() const { return variant_; }

private:
    [[nodiscard]] float crumpleAt(vec2 place) const;

    std::span<const Node> spine_;
    const Blade* blade_;
    Grid grid_;
    std::size_t variant_ = 0;
    const LeafCard* card_;
    std::span<const vec2> reach_;
    vec3 shift_{};
    vec2 fold_{1.0f, 0.0f};
    float across_;
    float cup_ = 0.0f;
    float crumple_ = 0.0f;
    Dice dice_;
};

class LatheSurface {
public:
    LatheSurface(const Lathe& lathe, const PartView& part);

    [[nodiscard]] Grid grid() const;
    [[nodiscard]] Row row(float index) const;
    [[nodiscard]] vec3 point(const Row& row, float u) const;

private:
    /// In turns, and as a share of the radius.
    struct Notch {
        float place;
        float halfWidth;
        float depth;
        bool isRound;
    };

    [[nodiscard]] vec2 sectionAt(float t) const;
    /// From 0 on the cap to 1 at the foot of a swept stem.
    [[nodiscard]] float downStem(const Row& row) const;
    [[nodiscard]] float cutAt(float u) const;
    /// How far the rim's features move a point outward and up, in radii.
    [[nodiscard]] vec2 rimAt(const Row& row, float u) const;
    [[nodiscard]] vec3 pitAt(const Row& row, vec2 round, const vec3& place) const;

    const Lathe* lathe_;
    Node base_;
    vec2 size_;
    float opening_;
    float wave_;
    float melt_;
    float lobes_;
    float rimHeight_ = 1.0f; ///< In the section.
    std::uint32_t seed_;
    std::array<Notch, std::size_t{2} * maxNotches> notches_{};
    std::size_t notchCount_ = 0;
};

class FinSurface {
public:
    FinSurface(const Fin& fin, const PartView& part);

    [[nodiscard]] Grid grid() const { return {static_cast<int>(spine_.size()), 6, true, true, true}; }
    [[nodiscard]] Row row(float index) const;
    [[nodiscard]] vec3 point(const Row& row, float u) const;

private:
    std::span<const Node> spine_;
    float halfWidth_;
    float waver_;
    std::uint32_t seed_;
};

inline TubeSurface surfaceOf(const Tube& tube, const PartView& part) { return {tube, part}; }
inline TubeSurface surfaceOf(const Crown& crown, const PartView& part) { return {crown, part}; }
inline SheathSurface surfaceOf(const Sheath& sheath, const PartView& part) { return {sheath, part}; }
inline BladeSurface surfaceOf(const Blade& blade, const PartView& part) { return {blade, part}; }
inline LatheSurface surfaceOf(const Lathe& lathe, const PartView& part) { return {lathe, part}; }
inline FinSurface surfaceOf(const Fin& fin, const PartView& part) { return {fin, part}; }

/// A place on a surface. Local Y runs along v and local Z is the normal.
struct SurfaceFrame {
    vec3 position;
    quat rotation;
    float area; ///< Per unit of u and v.
};

SurfaceFrame frameOn(const Shape& shape, const PartView& part, vec2 uv);

} // namespace understory
