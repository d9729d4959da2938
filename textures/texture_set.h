#pragma once

#include "textures/image.h"
#include "textures/map.h"

#include <memory>

namespace understory {

using SharedImage = std::shared_ptr<const Image>;

inline SharedImage share(Image&& image) { return std::make_shared<const Image>(std::move(image)); }

/// An underside is seen least, so the largest sets save memory on it.
inline constexpr int maxUndersideSize = 4096;

/// The baked maps of one material, all of one size up to `maxUndersideSize`. Only leaves have an underside, only
/// moist finishes a specular map, and only cut-outs an opacity.
struct TextureSet : PerMap<SharedImage> {
    SharedImage opacity;
    Edge edge = Edge::Clamp;
    float thicknessRange = 1.0f; ///< The millimetres that white stands for.
    float heightRange = 1.0f;    ///< Likewise.

    [[nodiscard]] ivec2 size() const { return (*this)[Map::Albedo]->size(); }
    /// As an engine cuts it out.
    [[nodiscard]] bool isOpaqueAt(vec2 uv) const {
        if (!opacity) {
            return true;
        }
        const ivec2 texel = texelAt(uv, opacity->size(), edge);
        return opacity->at(0, texel.x, texel.y) >= 0.5f;
    }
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
