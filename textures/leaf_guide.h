#pragma once

#include "generator/leaf/leaf_atlas.h"
#include "shaders/shared/leaf_guide.glsl"

namespace understory {

/// An atlas's margins and veins, sorted into bins for `locateOnLeaf`.
struct LeafGuide {
    std::vector<shared::GuideBin> bins;
    std::vector<shared::GuideLine> lines;
};

/// Each bin gets every line that can be the nearest of its kind to a point in the bin, or can touch a texel there.
LeafGuide buildLeafGuide(const LeafAtlas& atlas, int textureSize);

} // namespace understory
