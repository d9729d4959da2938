#include "app/export/map_file.h"

namespace understory {
namespace {

constexpr Image::Sample white = 65535;

SharedImage imageFor(const TextureSet& set, Channel channel) {
    switch (channel) {
    case Channel::Ao: return set[Map::Ao];
    case Channel::Roughness:
    case Channel::Smoothness: return set[Map::Roughness];
    case Channel::Thickness: return set[Map::Thickness];
    case Channel::Height: return set[Map::Height];
    case Channel::Opacity: return set.opacity;
    default: return nullptr;
    }
}

MapFile packed(const TextureSet& set, const std::vector<Channel>& channels) {
    return {set.size(), static_cast<int>(channels.size()), false, false,
            [set, channels](int y, bool /*encodeSrgb*/, std::span<Image::Sample> row) {
                for (std::size_t index = 0; index < channels.size(); ++index) {
                    const SharedImage image = imageFor(set, channels[index]);
                    const Image::Sample* samples = image ? image->row(0, y) : nullptr;
                    const bool isInverted = channels[index] == Channel::Smoothness || channels[index] == Channel::Zero;
                    for (std::size_t x = 0; x < row.size() / channels.size(); ++x) {
                        const Image::Sample sample = samples != nullptr ? samples[x] : white;
                        row[x * channels.size() + index] = isInverted ? white - sample : sample;
                    }
                }
            }};
}

} // namespace

std::optional<MapFile> mapFileOf(const TextureSet& set, const Packing& packing, Green green) {
    if (const auto* channels = std::get_if<std::vector<Channel>>(&packing)) {
        return packed(set, *channels);
    }
    const Map map = std::get<Map>(packing);
    if (!set[map]) {
        return std::nullopt;
    }
    return MapFile{set[map]->size(), fileChannels(set, map), infoOf(map).isColour(),
                   map == Map::Height || map == Map::Thickness,
                   [set, map, green](int y, bool encodeSrgb, std::span<Image::Sample> row) {
                       readFileRow(set, map, y, encodeSrgb, row);
                       for (std::size_t x = 1; map == Map::Normal && green == Green::Down && x < row.size(); x += 3) {
                           row[x] = white - row[x];
                       }
                   }};
}

} // namespace understory
