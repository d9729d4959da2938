#include "textures/leaf_guide.h"

#include "generator/core/parallel.h"

#include <array>

namespace understory {
namespace {

using shared::GUIDE_BINS;
using shared::GuideBin;
using shared::GuideLine;

constexpr std::size_t kinds = 4; // Margins, ribs, veinlets and sori.
const std::array<float, kinds> reaches{shared::MARGIN_REACH, shared::RIB_REACH, shared::VEINLET_REACH, 0.0f};
using Lines = std::array<std::vector<GuideLine>, kinds>;

GuideLine lineBetween(const VeinPoint& from, const VeinPoint& to) {
    const vec2 step = to.position - from.position;
    return {{from.position, to.position},
            {from.halfWidth, to.halfWidth - from.halfWidth, 1.0f / std::max(glm::dot(step, step), 1e-14f), 0.0f}};
}

Lines linesOf(const LeafShape& leaf) {
    Lines lines;
    for (const std::vector<vec2>& loop : leaf.margins) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            lines[0].push_back(lineBetween({loop[index], 0.0f}, {loop[(index + 1) % loop.size()], 0.0f}));
        }
    }
    std::size_t kind = 1;
    for (const auto* veins : {&leaf.ribs, &leaf.veinlets, &leaf.sori}) {
        for (const Vein& vein : *veins) {
            for (std::size_t index = 1; index < vein.size(); ++index) {
                lines.at(kind).push_back(lineBetween(vein[index - 1], vein[index]));
            }
        }
        ++kind;
    }
    return lines;
}

/// A block of bins, from `low` up to but not including `high`.
struct Block {
    ivec2 low;
    ivec2 high;
};

/// Halves a leaf's block again and again, each half keeping only the lines that matter to it.
class BinSorter {
public:
    BinSorter(const LeafAtlas& atlas, int variant, int textureSize, std::span<GuideBin> bins)
        : origin_(atlas.leaves[variant].origin), bladeLength_(atlas.bladeLength),
          texel_(1.0f / (static_cast<float>(textureSize) * bladeLength_)), bins_(bins) {
        const int count = static_cast<int>(atlas.leaves.size());
        leaf_ = {origin_, count > 1 ? fractionOf(variant, count) : 0.5f, variant};
        stalkEnd_ = atlas.leaves[variant].shape.attachment;
        levels_[0] = linesOf(atlas.leaves[variant].shape);
    }

    std::vector<GuideLine> sort(const Block& block) {
        visit(block, 0, vec2(-7.3f, -5.1f), false);
        return std::move(sorted_);
    }

private:
    void keepNear(const std::vector<GuideLine>& lines, vec2 centre, float radius, float reach,
                  std::vector<GuideLine>& kept) {
        gaps_.clear();
        float nearest = std::numeric_limits<float>::max();
        for (const GuideLine& line : lines) {
            const float away = std::sqrt(shared::squaredDistance(line, centre, shared::placeAlong(line, centre)));
            gaps_.push_back(away - line.width.x - std::max(line.width.y, 0.0f));
            nearest = std::min(nearest, away - line.width.x - std::min(line.width.y, 0.0f));
        }
        const float limit = radius + std::max(std::min(nearest + radius, reach), texel_ + shared::VEIN_SOFTNESS);
        kept.clear();
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (gaps_[index] <= limit) {
                kept.push_back(lines[index]);
            }
        }
    }

    void visit(const Block& block, std::size_t level, vec2 knownPoint, bool inside) {
        const ivec2 size = block.high - block.low;
        const vec2 centre =
            (0.5f * vec2(block.low + block.high) / static_cast<float>(GUIDE_BINS) - origin_) / bladeLength_;
        const float radius = 0.501f * glm::length(vec2(size)) / (GUIDE_BINS * bladeLength_);
        const Lines& lines = levels_.at(level);
        Lines& kept = levels_.at(level + 1);
        for (const GuideLine& line : lines[0]) {
            inside = inside != shared::crosses(line, knownPoint, centre);
        }
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            keepNear(lines.at(kind), centre, radius, reaches.at(kind), kept.at(kind));
        }
        const bool empty = !inside && kept[0].empty() && kept[1].empty();
        if (empty) {
            return;
        }
        if (size == ivec2(1)) {
            store(block.low, kept, inside);
            return;
        }
        const int axis = size.x > size.y ? 0 : 1;
        Block first = block;
        Block second = block;
        first.high[axis] = second.low[axis] = block.low[axis] + size[axis] / 2;
        visit(first, level + 1, centre, inside);
        visit(second, level + 1, centre, inside);
    }

    void store(ivec2 place, const Lines& lines, bool inside) {
        GuideBin& bin = bins_[place.y * GUIDE_BINS + place.x];
        bin.leaf = leaf_;
        bin.stalkEnd = stalkEnd_;
        bin.first = static_cast<int>(sorted_.size());
        bin.inside = inside ? 1 : 0;
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            sorted_.insert(sorted_.end(), lines.at(kind).begin(), lines.at(kind).end());
            bin.ends[static_cast<int>(kind)] = static_cast<int>(sorted_.size());
        }
    }

    vec2 origin_;
    float bladeLength_;
    float texel_;
    vec4 leaf_{};
    float stalkEnd_ = 0.0f;
    std::span<GuideBin> bins_;
    std::array<Lines, 17> levels_; // Two halvings for each of the seven bits of a bin's index, and some to spare.
    std::vector<float> gaps_;
    std::vector<GuideLine> sorted_;
};

Block blockOf(const LeafAtlas& atlas, int variant) {
    const ivec2 cell(variant % atlas.cells.x, variant / atlas.cells.x);
    const auto nearestBin = [&](ivec2 corner) { return (2 * GUIDE_BINS * corner + atlas.cells) / (2 * atlas.cells); };
    return {nearestBin(cell), nearestBin(cell + 1)};
}

} // namespace

LeafGuide buildLeafGuide(const LeafAtlas& atlas, int textureSize) {
    LeafGuide guide{std::vector<GuideBin>(static_cast<std::size_t>(GUIDE_BINS) * GUIDE_BINS, GuideBin{}), {}};
    const int count = static_cast<int>(atlas.leaves.size());
    std::vector<std::vector<GuideLine>> sorted(count);
    parallelFor(count, 1, [&](int variant) {
        sorted[variant] = BinSorter(atlas, variant, textureSize, guide.bins).sort(blockOf(atlas, variant));
    });
    for (int variant = 0; variant < count; ++variant) {
        const auto offset = static_cast<int>(guide.lines.size());
        const Block block = blockOf(atlas, variant);
        for (int y = block.low.y; y < block.high.y; ++y) {
            for (int x = block.low.x; x < block.high.x; ++x) {
                guide.bins[y * GUIDE_BINS + x].first += offset;
                guide.bins[y * GUIDE_BINS + x].ends += offset;
            }
        }
        guide.lines.insert(guide.lines.end(), sorted[variant].begin(), sorted[variant].end());
    }
    return guide;
}

} // namespace understory
