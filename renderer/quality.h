#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace understory {

/// Draft is for a picture that is being dragged.
enum class RenderQuality : std::uint8_t { Draft, Low, Medium, High };

inline constexpr std::array<std::string_view, 4> renderQualityNames{"draft", "low", "medium", "high"};

/// How much work a sample may take.
struct Effort {
    int leastShadowSide; ///< A taller picture gets `shadowScale` texels for each pixel of its height.
    float shadowScale;
    int cascadeSide;
    int terrainTexels; ///< Along each level of the clipmap.
    int fogDivisor;
    int fogSteps;
    int occlusionRays;
    int parallaxSteps;
    float coarseness;             ///< Scattered plants are drawn as if pixels were this much larger.
    std::size_t scatterTriangles; ///< For the copies of one plant in one view.
};

inline const Effort& effortOf(RenderQuality quality) {
    static constexpr std::array<Effort, 4> efforts{{{512, 2.0f, 512, 32, 3, 8, 1, 0, 2.6f, 100'000},
                                                    {768, 1.0f, 512, 64, 4, 8, 1, 0, 3.0f, 500'000},
                                                    {1024, 1.5f, 1024, 64, 4, 12, 2, 3, 1.7f, 1'500'000},
                                                    {1536, 2.0f, 1536, 128, 4, 16, 2, 4, 1.0f, 4'000'000}}};
    return efforts.at(static_cast<std::size_t>(quality));
}

} // namespace understory
