#pragma once

#include "textures/texture_set.h"

#include <functional>
#include <optional>
#include <variant>

namespace understory {

/// What goes into one image file. It keeps its images alive.
struct MapFile {
    ivec2 size;
    int channels;
    bool isColour = false;
    bool isDeep = false; ///< Eight bits would show steps.
    /// Gives a row with its channels interleaved, and colours in sRGB if that is asked for.
    std::function<void(int y, bool encodeSrgb, std::span<Image::Sample> row)> readRow{};
};

enum class Green : std::uint8_t { Up, Down };

enum class Channel : std::uint8_t { Zero, One, Ao, Roughness, Smoothness, Thickness, Height, Opacity };
inline constexpr std::array<std::string_view, 8> channelNames{"0",          "1",         "ao",     "roughness",
                                                              "smoothness", "thickness", "height", "opacity"};

/// A whole map, or three or four linear channels.
using Packing = std::variant<Map, std::vector<Channel>>;

/// Nothing if the set lacks the map.
std::optional<MapFile> mapFileOf(const TextureSet& set, const Packing& packing, Green green = Green::Up);

} // namespace understory
