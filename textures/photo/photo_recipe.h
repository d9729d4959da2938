#pragma once

#include "generator/core/param.h"

namespace understory {

enum class OpacitySource : std::uint8_t { Automatic, Alpha, Background, None };
enum class LeafBase : std::uint8_t { Automatic, Bottom, Top, Left, Right };

/// A whole set, worked out from one photograph.
struct PhotoRecipe {
    static constexpr const char* typeName = "photo";
    FilePath image;
    FilePath mask;
    OpacitySource opacity = OpacitySource::Automatic;
    LeafBase base = LeafBase::Automatic;
    bool ownSize = true;
    bool tiles = true;
    float width = 150.0f;
    float relief = 1.0f;
    float veins = 1.0f;
    float thickness = 0.25f;
    float roughness = 0.55f;
};

Params paramsOf(PhotoRecipe& photo);

} // namespace understory
