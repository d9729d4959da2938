#pragma once

#include "textures/image.h"

#include <array>
#include <memory>
#include <string_view>

namespace understory {

enum class Map : std::uint8_t {
    Albedo,
    Normal,
    Roughness,
    Height,
    Ao,
    Subdermal,
    Thickness,
    Scatter,
    Transmission,
    Underside
};

struct MapInfo {
    Map map;
    std::string_view name; ///< The end of the map's file name, and its key in a plant file.
    std::string_view label;
    bool isColour; ///< Stored as sRGB in 8- and 16-bit files.
};

inline constexpr std::array<MapInfo, 10> allMaps{{
    {Map::Albedo, "albedo", "Albedo", true},
    {Map::Normal, "normal", "Normal", false},
    {Map::Roughness, "roughness", "Roughness", false},
    {Map::Height, "height", "Height", false},
    {Map::Ao, "ao", "AO", false},
    {Map::Subdermal, "subdermal", "Subdermal", true},
    {Map::Thickness, "thickness", "Thickness", false},
    {Map::Scatter, "scatter", "Scatter", true},
    {Map::Transmission, "transmission", "Transmission", true},
    {Map::Underside, "underside", "Underside", true},
}};

inline const MapInfo& infoOf(Map map) { return allMaps.at(static_cast<std::size_t>(map)); }

using SharedImage = std::shared_ptr<const Image>;

inline SharedImage share(Image&& image) { return std::make_shared<const Image>(std::move(image)); }

/// The baked maps of one material, all of one size. The normal map holds x and y only. Only leaves have an underside,
/// and only cut-outs an opacity.
struct TextureSet {
    std::array<SharedImage, allMaps.size()> maps;
    SharedImage opacity;
    Edge edge = Edge::Clamp;
    float thicknessRange = 1.0f; ///< The millimetres that white stands for.
    float heightRange = 1.0f;    ///< Likewise.

    SharedImage& operator[](Map map) { return maps.at(static_cast<std::size_t>(map)); }
    const SharedImage& operator[](Map map) const { return maps.at(static_cast<std::size_t>(map)); }
    [[nodiscard]] ivec2 size() const { return (*this)[Map::Albedo]->size(); }
    [[nodiscard]] std::size_t bytes() const;
    bool operator==(const TextureSet&) const = default;
};

/// How many channels the map has in a file: grey, RGB, or RGB with opacity.
int fileChannels(const TextureSet& set, Map map);

/// One row of a map as it goes into a file, with channels interleaved: a whole normal, opacity beside the albedo,
/// and colours in sRGB if `encodeSrgb` is set.
void readFileRow(const TextureSet& set, Map map, int y, bool encodeSrgb, std::span<Image::Sample> row);

Image::Sample srgbEncoded(Image::Sample linear);

inline std::uint8_t toByte(Image::Sample sample) { return static_cast<std::uint8_t>((sample + 128) / 257); }

} // namespace understory
