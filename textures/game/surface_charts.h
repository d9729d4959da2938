#pragma once

#include "generator/lod/kept_part.h"
#include "textures/game/atlas.h"

namespace understory {

/// A material's whole texture, for all the parts that keep their own UVs. One unit of those spans `side` metres.
Chart materialChart(const Survey& survey, std::size_t material, float side, int largest);

/// One body unrolled, with its relief, and with normals that make `kept` look like the full body.
Chart skinChart(const Survey& survey, const KeptPart& kept);
/// Where the vertices of any version of that body lie on its chart.
std::vector<vec2> skinUvsOf(const Survey& survey, const KeptPart& kept);

} // namespace understory
