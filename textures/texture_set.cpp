#include "textures/texture_set.h"

#include <glm/gtc/color_space.hpp>

namespace understory {
namespace {

const std::vector<Image::Sample>& srgbTable() {
    static const std::vector<Image::Sample> table = [] {
        std::vector<Image::Sample> encoded(65536);
        for (std::size_t linear = 0; linear < encoded.size(); ++linear) {
            encoded[linear] =
                toSample(glm::convertLinearToSRGB(vec3(toUnit(static_cast<Image::Sample>(linear))), 2.4f).x);
        }
        return encoded;
    }();
    return table;
}

} // namespace

std::size_t TextureSet::bytes() const {
    std::size_t total = opacity ? opacity->bytes() : 0;
    for (const SharedImage& image : items) {
        total += image ? image->bytes() : 0;
    }
    return total;
}

Image::Sample srgbEncoded(Image::Sample linear) { return srgbTable()[linear]; }

int fileChannels(const TextureSet& set, Map map) {
    if (map == Map::Albedo && set.opacity) {
        return 4;
    }
    return set[map]->channels() == 1 ? 1 : 3;
}

void readFileRow(const TextureSet& set, Map map, int y, bool encodeSrgb, std::span<Image::Sample> row) {
    const Image& image = *set[map];
    const auto width = static_cast<std::size_t>(image.size().x);
    const auto stride = static_cast<std::size_t>(fileChannels(set, map));
    const Image::Sample* table = encodeSrgb && infoOf(map).isColour() ? srgbTable().data() : nullptr;
    for (int channel = 0; channel < image.channels(); ++channel) {
        const Image::Sample* source = image.row(channel, y);
        for (std::size_t x = 0; x < width; ++x) {
            row[x * stride + channel] = table != nullptr ? table[source[x]] : source[x];
        }
    }
    if (map == Map::Normal) {
        for (std::size_t x = 0; x < width; ++x) {
            const vec2 tilt = 2.0f * vec2(toUnit(row[3 * x]), toUnit(row[3 * x + 1])) - 1.0f;
            row[3 * x + 2] = toSample(0.5f + 0.5f * std::sqrt(std::max(1.0f - glm::dot(tilt, tilt), 0.0f)));
        }
    } else if (map == Map::Specular) {
        for (std::size_t x = 0; x < width; ++x) {
            row[3 * x + 2] = 0;
        }
    } else if (stride == 4) {
        const Image::Sample* opacity = set.opacity->row(0, y);
        for (std::size_t x = 0; x < width; ++x) {
            row[4 * x + 3] = opacity[x];
        }
    }
}

} // namespace understory
