#pragma once

#include <array>
#include <cstdint>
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
    Underside,
    Specular,
    Emissive
};

struct MapInfo {
    Map map;
    std::string_view name; ///< The end of the map's file name, and its key in a plant file.
    std::string_view label;
    int channels; ///< In memory. A normal keeps only x and y, and a specular map has only m and ρs.

    /// Colours are stored as sRGB in 8- and 16-bit files.
    [[nodiscard]] bool isColour() const { return channels == 3; }
};

inline constexpr std::array<MapInfo, 12> allMaps{{
    {Map::Albedo, "albedo", "Albedo", 3},
    {Map::Normal, "normal", "Normal", 2},
    {Map::Roughness, "roughness", "Roughness", 1},
    {Map::Height, "height", "Height", 1},
    {Map::Ao, "ao", "AO", 1},
    {Map::Subdermal, "subdermal", "Subdermal", 3},
    {Map::Thickness, "thickness", "Thickness", 1},
    {Map::Scatter, "scatter", "Scatter", 3},
    {Map::Transmission, "transmission", "Transmission", 3},
    {Map::Underside, "underside", "Underside", 3},
    {Map::Specular, "specular", "Specular", 2},
    {Map::Emissive, "emissive", "Emissive", 3},
}};

inline const MapInfo& infoOf(Map map) { return allMaps.at(static_cast<std::size_t>(map)); }

/// One of something for each map.
template <class T>
struct PerMap {
    std::array<T, allMaps.size()> items{};

    T& operator[](Map map) { return items.at(static_cast<std::size_t>(map)); }
    const T& operator[](Map map) const { return items.at(static_cast<std::size_t>(map)); }
    bool operator==(const PerMap&) const = default;
};

} // namespace understory
