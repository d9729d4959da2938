#include "generator/leaf/leaf_atlas.h"

#include "generator/core/parallel.h"

namespace understory {
namespace {

constexpr float rim = LeafCard::rim;

/// Points round everything that is opaque, close enough together to stand for the lines between them.
std::vector<vec2> silhouetteOf(const LeafShape& shape) {
    std::vector<vec2> points;
    const auto addLine = [&](vec2 from, vec2 to) {
        const int steps = 1 + static_cast<int>(glm::distance(from, to) / rim);
        for (int step = 0; step <= steps; ++step) {
            points.push_back(glm::mix(from, to, fractionOf(step, steps + 1)));
        }
    };
    const std::vector<vec2>& margin = shape.margins.front();
    for (std::size_t index = 1; index < margin.size(); ++index) {
        addLine(margin[index - 1], margin[index]);
    }
    const Vein& midrib = shape.ribs.front();
    for (std::size_t index = 1; index < midrib.size(); ++index) {
        const vec2 side(midrib[index - 1].halfWidth, 0.0f);
        addLine(midrib[index - 1].position - side, midrib[index].position - side);
        addLine(midrib[index - 1].position + side, midrib[index].position + side);
    }
    return points;
}

/// Symmetric about the midrib.
Rect boundsOf(std::span<const vec2> points) {
    Box box;
    for (const vec2& point : points) {
        box.add(vec3(std::abs(point.x), point.y, 0.0f));
    }
    return {vec2(-box.high.x, box.low.y) - rim, vec2(box.high) + rim};
}

} // namespace

LeafAtlas layOutLeaves(const LeafForm& form, int seed, LeafParts parts) {
    LeafAtlas atlas{std::vector<AtlasLeaf>(form.variants)};
    std::vector<Rect> bounds(form.variants);
    parallelFor(form.variants, 1, [&](int variant) {
        AtlasLeaf& leaf = atlas.leaves[variant];
        leaf.shape = drawLeaf(form, Dice(0).at(seed).at(variant), parts);
        std::vector<vec2> points = silhouetteOf(leaf.shape);
        const Rect box = bounds[variant] = boundsOf(points);
        const float length = box.size().y;
        for (vec2& point : points) {
            point = vec2(point.x, point.y - box.low.y) / length;
        }
        leaf.card = LeafCard(points, box.high.x / length, (leaf.shape.attachment - box.low.y) / length);
    });

    vec2 largest(0.0f);
    for (const Rect& box : bounds) {
        largest = glm::max(largest, box.size());
    }
    atlas.bladeLength = 0.0f;
    for (int columns = 1; columns <= form.variants; ++columns) {
        const ivec2 cells(columns, (form.variants + columns - 1) / columns);
        const vec2 room = (1.0f / vec2(cells) - 0.016f) / largest;
        if (std::min(room.x, room.y) > atlas.bladeLength) {
            atlas.bladeLength = std::min(room.x, room.y);
            atlas.cells = cells;
        }
    }
    for (int variant = 0; variant < form.variants; ++variant) {
        const vec2 centre = (vec2(variant % atlas.cells.x, variant / atlas.cells.x) + 0.5f) / vec2(atlas.cells);
        const Rect& box = bounds[variant];
        AtlasLeaf& leaf = atlas.leaves[variant];
        leaf.origin = centre - box.at(vec2(0.5f)) * atlas.bladeLength;
        const vec2 size = box.size() * atlas.bladeLength;
        leaf.uv = {leaf.origin + box.low * atlas.bladeLength, {size.x, 0.0f}, {0.0f, size.y}};
    }
    return atlas;
}

} // namespace understory
