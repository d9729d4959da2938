#include "textures/game/atlas.h"

#include "generator/core/parallel.h"
#include "textures/filters/dilate.h"
#include "textures/filters/resize.h"

#include <stb/stb_rect_pack.h>

namespace understory {

AtlasCanvas::AtlasCanvas(int size, const TextureSet& like)
    : set_{.thicknessRange = like.thicknessRange, .heightRange = like.heightRange}, covered_(ivec2(size), 1, 0.0f) {
    for (const MapInfo& info : allMaps) {
        if (like[info.map]) {
            const auto image = std::make_shared<Image>(ivec2(size), info.channels);
            const float range = info.map == Map::Height      ? like.heightRange
                                : info.map == Map::Thickness ? like.thicknessRange
                                                             : 1.0f;
            for (int channel = 0; channel < info.channels; ++channel) {
                planes_.push_back({Look::laneOf(info.map) + channel, 1.0f / range, image->row(channel, 0)});
            }
            images_.push_back(image.get());
            set_[info.map] = image;
        }
    }
    if (like.opacity) {
        const auto image = std::make_shared<Image>(ivec2(size), 1, 0.0f);
        planes_.push_back({Look::opacityLane, 1.0f, image->row(0, 0)});
        set_.opacity = image;
    }
}

void AtlasCanvas::write(ivec2 start, std::span<const Look> looks, std::span<const float> covers) {
    const int side = covered_.size().x;
    const std::size_t first = static_cast<std::size_t>(side - 1 - start.y) * side + start.x;
    // A few at a time, so that they stay in the fastest cache while each plane takes its lane.
    constexpr std::size_t atOnce = 64;
    for (std::size_t from = 0; from < looks.size(); from += atOnce) {
        const std::size_t end = std::min(from + atOnce, looks.size());
        for (const auto& [lane, scale, samples] : planes_) {
            for (std::size_t x = from; x < end; ++x) {
                samples[first + x] = toSample(scale * looks[x].lanes[lane]);
            }
        }
    }
    for (std::size_t x = 0; x < looks.size(); ++x) {
        covered_.samples()[first + x] = toSample(covers.empty() ? 1.0f : covers[x]);
    }
}

TextureSet AtlasCanvas::finish() {
    // With nothing to spread, dilating would leave the planes unset.
    if (std::ranges::max(covered_.samples()) == 0) {
        write({0, 0}, std::array<Look, 1>{});
    }
    dilate(images_, covered_);
    return std::move(set_);
}

std::size_t Atlas::add(Chart chart) {
    chart.metres = glm::max(chart.metres, 1e-6f);
    charts_.push_back(std::move(chart));
    return charts_.size() - 1;
}

float Atlas::demand() const {
    float sum = 0.0f;
    for (const Chart& chart : charts_) {
        sum += chart.metres.x * chart.metres.y * chart.weight * chart.weight;
    }
    return sum;
}

bool Atlas::fits(float density) {
    std::vector<stbrp_rect> rects;
    for (Chart& chart : charts_) {
        const auto longest = static_cast<float>(std::min(chart.largest, drawnSize_ - 2 * Chart::gutter));
        chart.size = glm::clamp(chart.metres * (chart.weight * density), 4.0f, longest);
        rects.push_back({.w = chart.size.x + 2 * Chart::gutter, .h = chart.size.y + 2 * Chart::gutter});
    }
    stbrp_context context;
    std::vector<stbrp_node> nodes(drawnSize_);
    stbrp_init_target(&context, drawnSize_, drawnSize_, nodes.data(), drawnSize_);
    const bool allFit = stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) != 0;
    for (std::size_t index = 0; index < rects.size(); ++index) {
        charts_[index].corner = ivec2(rects[index].x, rects[index].y) + Chart::gutter;
    }
    return allFit;
}

void Atlas::pack(int size) {
    size_ = size;
    constexpr std::size_t leastTexelsEach = 256;
    for (drawnSize_ = size; static_cast<std::size_t>(drawnSize_) * drawnSize_ < leastTexelsEach * charts_.size();) {
        drawnSize_ *= 2;
    }
    // Charts that are held to their largest size leave room, so the density may go well past the mean.
    const float mean = static_cast<float>(drawnSize_) / std::sqrt(demand());
    float low = mean / 64.0f;
    float high = 16.0f * mean;
    for (int step = 0; step < 9; ++step) {
        const float middle = std::sqrt(low * high);
        (fits(middle) ? low : high) = middle;
    }
    fits(low);
}

Rect Atlas::uvsOf(std::size_t chart) const {
    const auto side = static_cast<float>(drawnSize_);
    return {vec2(charts_[chart].corner) / side, vec2(charts_[chart].corner + charts_[chart].size) / side};
}

TextureSet Atlas::bake(const Sources& sources, const TextureSet& like, const std::stop_token& stop) const {
    AtlasCanvas canvas(drawnSize_, like);
    parallelFor(charts_.size(), 1, [&](std::size_t index) {
        if (!stop.stop_requested()) {
            charts_[index].draw(sources, charts_[index], canvas);
        }
    });
    TextureSet set = canvas.finish();
    const auto shrink = [&](SharedImage& image) {
        image = image && size_ != drawnSize_ ? share(resizedImage(*image, ivec2(size_))) : image;
    };
    std::ranges::for_each(set.items, shrink);
    shrink(set.opacity);
    return set;
}

} // namespace understory
