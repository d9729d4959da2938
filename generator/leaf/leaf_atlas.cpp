#include "generator/leaf/leaf_atlas.h"

#include "generator/core/parallel.h"

namespace understory {
namespace {

constexpr float rim = 0.008f; // Keeps the filtered edge of the leaf on the card.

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

std::vector<vec2> fitRows(std::span<const vec2> points, int rows, float halfWidth) {
    std::vector<vec2> reach(rows, vec2(rim));
    // A broad blade is painted running a little way down its stalk, outside its outline.
    const float slack = 0.4f * rim + std::min(0.025f * halfWidth, 0.8f * rim);
    // Early rounds take only part of each shortfall, so that the order of the points hardly matters.
    for (const float rate : {0.02f, 0.1f, 1.0f, 1.0f}) {
        for (const vec2& point : points) {
            const float place = glm::clamp(point.y, 0.0f, 1.0f) * static_cast<float>(rows - 1);
            const int row = std::min(static_cast<int>(place), rows - 2);
            const vec2 weights(static_cast<float>(row + 1) - place, place - static_cast<float>(row));
            const int side = point.x < 0.0f ? 0 : 1;
            float& below = reach[row][side];
            float& above = reach[row + 1][side];
            const float shortfall = std::abs(point.x) + slack - glm::dot(weights, vec2(below, above));
            if (shortfall <= 0.0f) {
                continue;
            }
            // A row that is already as wide as the card leaves the whole shortfall to the other.
            const vec2 free(below < halfWidth ? weights.x : 0.0f, above < halfWidth ? weights.y : 0.0f);
            const vec2 raise = free * (rate * shortfall / std::max(glm::dot(free, free), 1e-6f));
            below = std::min(below + raise.x, halfWidth);
            above = std::min(above + raise.y, halfWidth);
        }
    }
    return reach;
}

} // namespace

const LeafCard& plainCard() {
    static const LeafCard card{.reaches{{vec2(0.25f), vec2(0.25f)}}};
    return card;
}

LeafCard fitCard(std::span<const vec2> points, float halfWidth, float attachment) {
    // Only the outermost point of each thin strip can matter.
    constexpr int strips = 192;
    std::vector<vec2> outermost(2 * static_cast<std::size_t>(strips), vec2(0.0f));
    for (const vec2& point : points) {
        vec2& kept =
            outermost[2 * std::clamp(static_cast<int>(point.y * strips), 0, strips - 1) + (point.x < 0.0f ? 0 : 1)];
        kept = std::abs(point.x) > std::abs(kept.x) ? point : kept;
    }
    // It stands for the whole height of its strip.
    for (int strip = 0; strip < 2 * strips; ++strip) {
        outermost[strip].y = fractionOf(strip / 2, strips + 1);
        outermost.emplace_back(outermost[strip].x, fractionOf(strip / 2 + 1, strips + 1));
    }
    LeafCard card{halfWidth, attachment, {}};
    for (int rows = 2; rows <= LeafCard::maxFittedRows; ++rows) {
        card.reaches.push_back(fitRows(outermost, rows, halfWidth));
    }
    return card;
}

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
        leaf.card = fitCard(points, box.high.x / length, (leaf.shape.attachment - box.low.y) / length);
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
