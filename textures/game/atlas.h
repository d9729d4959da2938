#pragma once

#include "textures/game/sources.h"
#include "textures/material.h"

#include <functional>
#include <stop_token>

namespace understory {

class AtlasCanvas;

/// A rectangle of an atlas.
struct Chart {
    static constexpr int gutter = 2;

    vec2 metres;
    float weight = 1.0f;          ///< Multiplies its texels to the metre.
    int largest = maxTextureSize; ///< A longer side would show no more.
    std::vector<bool> materials;  ///< Which of the plant's it shows.
    std::function<void(const Sources&, const Chart&, AtlasCanvas&)> draw;
    ivec2 corner{0}; ///< From the atlas's bottom left. This and the size leave out the gutter.
    ivec2 size{1};

    [[nodiscard]] float density() const {
        return std::sqrt(static_cast<float>(size.x) * static_cast<float>(size.y) / (metres.x * metres.y));
    }
};

/// The maps of an atlas while they are drawn. Threads may draw different texels at once.
class AtlasCanvas {
public:
    /// It takes its ranges, and which maps it has, from `like`.
    AtlasCanvas(int size, const TextureSet& like);

    /// A texel whose `cover` is 0 is filled from its neighbours at the end. Without `covers`, all are covered.
    void write(ivec2 start, std::span<const Look> looks, std::span<const float> covers = {});
    TextureSet finish();

private:
    struct Plane {
        std::size_t lane;
        float scale;
        Image::Sample* samples;
    };

    TextureSet set_;
    Image covered_;
    std::vector<Image*> images_;
    std::vector<Plane> planes_;
};

/// Charts that share one texture set.
class Atlas {
public:
    std::size_t add(Chart chart);
    [[nodiscard]] std::span<const Chart> charts() const { return charts_; }
    /// The square metres that it has to hold, by the charts' weights.
    [[nodiscard]] float demand() const;

    /// Places the charts, as large as they fit.
    void pack(int size);
    [[nodiscard]] Rect uvsOf(std::size_t chart) const;
    [[nodiscard]] TextureSet bake(const Sources& sources, const TextureSet& like, const std::stop_token& stop) const;

private:
    bool fits(float density);

    std::vector<Chart> charts_;
    int size_ = 0;
    int drawnSize_ = 0; ///< Larger where the gutters would leave no room.
};

} // namespace understory
