#pragma once

#include "generator/lod/card.h"
#include "textures/game/atlas.h"

namespace understory {

/// Changes a point as a card is to show it. Its normal faces the card's front.
using Retouch = std::function<void(const Card&, SurfaceSample&)>;

/// A picture of the parts, which must outlive the chart. Cut at an opacity of a half, it covers as much as they do.
Chart cardChart(const Survey& survey, const Card& card, std::span<const std::uint32_t> parts, Retouch retouch = {});

} // namespace understory
