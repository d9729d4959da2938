#include "shaders/shared/leaf.glsl"
#include "textures/paint/batch.h"

#include <bit>

namespace understory {
namespace {

/// A batch of places, field by field, since a vector cannot be loaded from whole structs.
class LeafPlaces {
public:
    void set(int lane, const shared::LeafPlace& place) {
        const auto words = std::bit_cast<std::array<float, wordCount>>(place);
        for (std::size_t word = 0; word < wordCount; ++word) {
            words_[word][lane] = words[word];
        }
    }

    [[nodiscard]] shared::LeafPlace at(int lane) const {
        const auto word = [&](std::size_t index) { return words_[index][lane]; };
        const auto veins = [&](std::size_t first) {
            return shared::VeinField{word(first), word(first + 1), word(first + 2)};
        };
        return {
            {word(0), word(1)}, word(2),   word(3),  std::bit_cast<std::uint32_t>(word(4)), word(5), word(6), word(7),
            veins(8),           veins(11), veins(14)};
    }

private:
    static constexpr std::size_t wordCount = 17;
    std::array<Lanes<float>, wordCount> words_{};
};

/// Only the texels that lie on a leaf are painted. The rest are cleared.
VECTORISED void paintLeaves(const LeafPaint& recipe, const PaintJob& job, PaintTargets targets, int y) {
    const shared::GuideView guide{job.guide.bins.data(), job.guide.lines.data()};
    const LeafPaint leaf = recipe;
    const Canvas canvas = job.canvas;
    const std::size_t start = static_cast<std::size_t>(y) * canvas.size;
    for (Image::Sample* plane : targets) {
        std::fill_n(plane + start, canvas.size, Image::Sample{0});
    }
    LeafPlaces places;
    Lanes<int> columns{};
    Batch batch{};
    for (int x = 0; x < canvas.size;) {
        int count = 0;
        for (; x < canvas.size && count < batchSize; ++x) {
            if (const shared::LeafPlace place = locateOnLeaf(guide, canvas, x, y); place.opacity > 0.0f) {
                places.set(count, place);
                columns[count++] = x;
            }
        }
        if (count > 0) {
            paintBatch(batch, [&](Batch& out, int lane) { store(paint(leaf, canvas, places.at(lane)), out, lane); });
        }
        for (std::size_t channel = 0; channel < targets.size(); ++channel) {
            for (int lane = 0; lane < count; ++lane) {
                targets[channel][start + columns[lane]] = batch[channel][lane];
            }
        }
    }
}

} // namespace

void paintRow(const LeafPaint& recipe, const PaintJob& job, PaintTargets targets, int y) {
    paintLeaves(recipe, job, targets, y);
}

} // namespace understory
