#include "textures/leaf_guide.h"

#include "generator/core/parallel.h"
#include "textures/vectorised.h"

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

bool crossesMargin(const Lines& lines, vec2 from, vec2 to) {
    return std::ranges::count_if(lines[0], [&](const GuideLine& line) { return shared::crosses(line, from, to); }) %
               2 ==
           1;
}

struct Neighbourhood {
    vec2 centre;
    float radius;
    float reach; ///< Beyond which the nearest line does not matter.
    float touch; ///< Within which every line does.
};

VECTORISED void keepNear(const std::vector<GuideLine>& lines, Neighbourhood around, std::vector<float>& gaps,
                         std::vector<GuideLine>& kept) {
    gaps.resize(std::max(gaps.size(), lines.size()));
    float nearest = around.reach;
#pragma omp simd reduction(min : nearest)
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const GuideLine& line = lines[index];
        const float away =
            std::sqrt(shared::squaredDistance(line, around.centre, shared::placeAlong(line, around.centre))) -
            line.width.x;
        gaps[index] = away - glm::max(line.width.y, 0.0f);
        nearest = glm::min(nearest, away - glm::min(line.width.y, 0.0f));
    }
    const float limit = around.radius + std::max(std::min(nearest + around.radius, around.reach), around.touch);
    kept.clear();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (gaps[index] <= limit) {
            kept.push_back(lines[index]);
        }
    }
}

/// A block of bins, from `low` up to but not including `high`.
struct Block {
    ivec2 low;
    ivec2 high;
};

/// Quarters a leaf's block again and again, each quarter keeping only the lines that matter to it.
class BinSorter {
public:
    BinSorter(const LeafAtlas& atlas, int variant, int textureSize, std::span<GuideBin> bins)
        : binsPerList_(textureSize > 2 * GUIDE_BINS ? 1 : 2), origin_(atlas.leaves[variant].origin),
          bladeLength_(atlas.bladeLength), texel_(1.0f / (static_cast<float>(textureSize) * bladeLength_)),
          bins_(bins) {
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
    void visit(const Block& block, std::size_t level, vec2 knownPoint, bool inside) {
        const ivec2 size = block.high - block.low;
        const vec2 centre = centreOf(block);
        const float radius = 0.501f * glm::length(vec2(size)) / (GUIDE_BINS * bladeLength_);
        const Lines& lines = levels_.at(level);
        Lines& kept = levels_.at(level + 1);
        inside = inside != crossesMargin(lines, knownPoint, centre);
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            keepNear(lines.at(kind), {centre, radius, reaches.at(kind), texel_ + shared::VEIN_SOFTNESS}, gaps_,
                     kept.at(kind));
        }
        if (!inside && kept[0].empty() && kept[1].empty()) {
            return;
        }
        if (std::max(size.x, size.y) <= binsPerList_) {
            store(block, kept, inside);
            return;
        }
        const ivec2 middle = block.low + (size + 1) / 2;
        for (const Block& quarter : {Block{block.low, middle},
                                     {{middle.x, block.low.y}, {block.high.x, middle.y}},
                                     {{block.low.x, middle.y}, {middle.x, block.high.y}},
                                     {middle, block.high}}) {
            if (glm::all(glm::lessThan(quarter.low, quarter.high))) {
                visit(quarter, level + 1, centre, inside);
            }
        }
    }

    void store(const Block& block, const Lines& lines, bool inside) {
        GuideBin bin{.leaf = leaf_, .first = static_cast<int>(sorted_.size()), .stalkEnd = stalkEnd_};
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            sorted_.insert(sorted_.end(), lines.at(kind).begin(), lines.at(kind).end());
            bin.ends[static_cast<int>(kind)] = static_cast<int>(sorted_.size());
        }
        for (int y = block.low.y; y < block.high.y; ++y) {
            for (int x = block.low.x; x < block.high.x; ++x) {
                bin.inside = int{inside != crossesMargin(lines, centreOf(block), centreOf({{x, y}, {x + 1, y + 1}}))};
                bins_[y * GUIDE_BINS + x] = bin;
            }
        }
    }

    [[nodiscard]] vec2 centreOf(const Block& block) const {
        return (0.5f * vec2(block.low + block.high) / static_cast<float>(GUIDE_BINS) - origin_) / bladeLength_;
    }

    int binsPerList_; ///< A small texture has too few texels in a bin to repay a list for each.
    vec2 origin_;
    float bladeLength_;
    float texel_;
    vec4 leaf_{};
    float stalkEnd_ = 0.0f;
    std::span<GuideBin> bins_;
    std::array<Lines, 9> levels_; // The leaf's own, the whole block's, and one for each of the seven bits of an index.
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
