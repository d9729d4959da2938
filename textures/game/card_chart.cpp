#include "textures/game/card_chart.h"

#include "generator/core/random.h"
#include "shaders/shared/prelude.glsl"
#include "textures/game/sight.h"

namespace understory {
namespace {

/// Each texel is the mean of these samples.
const std::array<ivec2, 4> samplePlaces{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

/// The share of each texel that is covered, with a little noise to break ties.
std::vector<float> coversOf(const Sight& sight, ivec2 size) {
    std::vector<float> covers;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const auto count = std::ranges::count_if(
                samplePlaces, [&](ivec2 place) { return !sight.at(2 * ivec2(x, y) + place).isEmpty(); });
            covers.push_back(0.25f * static_cast<float>(count) +
                             (count % 4 == 0 ? 0.0f : 0.1f * Dice(covers.size()).centred("tie")));
        }
    }
    return covers;
}

/// The cover above which lie as many texels as are covered in all. Twigs thinner than a texel would else be lost.
float levelOfEqualArea(std::vector<float> covers) {
    std::erase(covers, 0.0f);
    double sum = 0.0;
    for (const float cover : covers) {
        sum += cover;
    }
    if (sum + 1.0 >= static_cast<double>(covers.size())) {
        return 0.5f;
    }
    const auto last = covers.begin() + static_cast<std::ptrdiff_t>(sum);
    std::ranges::nth_element(covers, last, std::greater());
    return std::min(*last, 0.85f);
}

Look lookOf(const Sources& sources, const Card& card, const Sight::Pixel& pixel, float top, std::size_t level,
            const Retouch& retouch) {
    const vec3 weights(1.0f - pixel.weights.x - pixel.weights.y, pixel.weights);
    SurfaceSample sample = sources.at(pointOn(*sources.survey->mesh, pixel.triangle, weights), pixel.material, level);
    Look& look = sample.look;
    if (!pixel.isFront) {
        sample.normal = -sample.normal;
        const vec3 upper = look.colour<Map::Albedo>();
        look.setColour<Map::Albedo>(look.colour<Map::Underside>());
        look.setColour<Map::Underside>(upper);
    }
    if (retouch) {
        retouch(card, sample);
    } else {
        // A flat card has lost the shade that its blades gave those behind them.
        const float depth = shared::saturate(2.0f * (top - pixel.height) / glm::length(card.frame.size()));
        const float shade = std::min(1.15f - 0.6f * depth, 1.0f);
        // Mip levels flatten the normals of many blades, which would then all shine at once.
        look.value<Map::Roughness>() = glm::mix(look.value<Map::Roughness>(), 0.9f, 0.3f + 0.5f * depth);
        const float overlap = 0.5f + 0.5f / std::max(static_cast<float>(pixel.blades), 1.0f);
        look.setColour<Map::Albedo>(shade * look.colour<Map::Albedo>());
        look.setColour<Map::Underside>(shade * look.colour<Map::Underside>());
        look.setColour<Map::Transmission>(overlap * look.colour<Map::Transmission>());
    }
    look.setNormal(sample.normal, card.axes);
    return look;
}

void draw(const Sources& sources, const Card& card, std::span<const std::uint32_t> parts, const Retouch& retouch,
          const Chart& chart, AtlasCanvas& canvas) {
    const Sight sight(sources, card, parts, 2 * chart.size);
    const std::vector<float> covers = coversOf(sight, chart.size);
    const float cut = levelOfEqualArea(covers);
    const std::vector<std::size_t> levels = sources.levelsFor(1.5f * chart.density());
    std::vector<Look> looks(chart.size.x);
    for (int y = 0; y < chart.size.y; ++y) {
        const auto row = std::span(covers).subspan(static_cast<std::size_t>(y) * chart.size.x, chart.size.x);
        for (int x = 0; x < chart.size.x; ++x) {
            Look& look = looks[x] = {};
            for (const ivec2 place : samplePlaces) {
                if (const Sight::Pixel& pixel = sight.at(2 * ivec2(x, y) + place); !pixel.isEmpty()) {
                    look.add(lookOf(sources, card, pixel, sight.top(), levels[pixel.material], retouch),
                             1.0f / std::round(4.0f * row[x]));
                }
            }
            look.lanes[Look::opacityLane] = row[x] > 0.0f ? 0.5f + 12.0f * (row[x] - cut) : 0.0f;
        }
        canvas.write(chart.corner + ivec2(0, y), looks, row);
    }
}

} // namespace

Chart cardChart(const Survey& survey, const Card& card, std::span<const std::uint32_t> parts, Retouch retouch) {
    Chart chart{.metres = card.frame.size(), .materials = std::vector(survey.areas.size(), false)};
    for (const std::uint32_t part : parts) {
        chart.materials[survey.parts[part].material] = true;
    }
    chart.draw = [card, parts, change = std::move(retouch)](const Sources& sources, const Chart& placed,
                                                            AtlasCanvas& canvas) {
        draw(sources, card, parts, change, placed, canvas);
    };
    return chart;
}

} // namespace understory
