#pragma once

#include "textures/baker.h"
#include "textures/material.h"

namespace understory {

struct BakedMaterial {
    TextureSet textures;
    double translucencyMs = 0.0; ///< From the linear albedo to the subdermal and scatter maps.
};

/// The error of work that was asked to stop.
inline Error cancelled() { return {"cancelled"}; }

/// Bakes a material's whole texture set.
Result<BakedMaterial> bakeMaterial(Baker& baker, const Material& material, const std::stop_token& stop = {});

/// Adds the scatter map to a set that has its albedo, and the subdermal map unless it has one.
Status bakeTranslucency(Baker& baker, const Material& material, TextureSet& set);

} // namespace understory
