#pragma once

#include "tests/support/support.h"

#include <OpenImageIO/imagebuf.h>

namespace understory::testing {

/// The baked maps of a one-leaf atlas, to stand for a photograph whose true veins and outline are known.
TextureSet sampleLeaf(int size);

/// The albedo as float RGBA, in sRGB or linear. With a `paper` colour it lies on that, and has no alpha.
OIIO::ImageBuf pictureOf(const TextureSet& set, bool inSrgb = true, std::optional<vec3> paper = std::nullopt);

/// Writes with straight alpha, and returns the path.
FilePath save(OIIO::ImageBuf picture, const QString& file, const OIIO::TypeDesc& type = OIIO::TypeUInt8);

/// `colourAt` is given the place in the picture, from 0 to 1.
FilePath saveExr(const FilePath& file, ivec2 size, const std::function<vec3(vec2)>& colourAt);

/// In 255ths of the values as they would be written to files, weighted by the first set's opacity.
float meanDifference(const TextureSet& first, const TextureSet& second, Map map);

} // namespace understory::testing
