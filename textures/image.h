#pragma once

#include "generator/core/buffer.h"
#include "generator/core/math.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace understory {

/// Linear values from 0 to 1, in 16 bits. Each channel is a plane of its own, so that loops over a row vectorise.
/// Row 0 is the top. A new image holds no values until it is written.
class Image {
public:
    using Sample = std::uint16_t;

    Image(ivec2 size, int channels) : size_(size), channels_(channels), samples_(area() * channels) {}
    Image(ivec2 size, int channels, float value);

    [[nodiscard]] ivec2 size() const { return size_; }
    [[nodiscard]] int channels() const { return channels_; }
    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(size_.x) * size_.y; }
    [[nodiscard]] std::size_t bytes() const { return samples_.size() * sizeof(Sample); }

    std::span<Sample> samples() { return samples_; }
    [[nodiscard]] std::span<const Sample> samples() const { return samples_; }
    Sample* row(int channel, int y) { return &samples_[offset(channel, y)]; }
    [[nodiscard]] const Sample* row(int channel, int y) const { return &samples_[offset(channel, y)]; }

    [[nodiscard]] float at(int channel, int x, int y) const;
    [[nodiscard]] vec3 colourAt(int x, int y) const { return {at(0, x, y), at(1, x, y), at(2, x, y)}; }

private:
    [[nodiscard]] std::size_t offset(int channel, int y) const {
        return channel * area() + static_cast<std::size_t>(y) * size_.x;
    }

    ivec2 size_;
    int channels_;
    Buffer<Sample> samples_;
};

inline float toUnit(Image::Sample sample) { return static_cast<float>(sample) * (1.0f / 65535.0f); }

inline Image::Sample toSample(float value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is never negative, and this form vectorises.
    return static_cast<Image::Sample>(static_cast<int>(glm::min(glm::max(0.0f, value), 1.0f) * 65535.0f + 0.5f));
}

inline Image::Image(ivec2 size, int channels, float value) : Image(size, channels) {
    std::ranges::fill(samples_, toSample(value));
}

inline float Image::at(int channel, int x, int y) const { return toUnit(row(channel, y)[x]); }

/// What lies beyond an image's border.
enum class Edge : std::uint8_t { Clamp, Wrap };

inline int indexWithin(int index, int count, Edge edge) {
    return edge == Edge::Wrap ? (index % count + count) % count : std::clamp(index, 0, count - 1);
}

/// The texel that a UV falls in.
inline ivec2 texelAt(vec2 uv, ivec2 size, Edge edge) {
    const ivec2 texel(glm::floor(vec2(uv.x, 1.0f - uv.y) * vec2(size)));
    return {indexWithin(texel.x, size.x, edge), indexWithin(texel.y, size.y, edge)};
}

} // namespace understory
