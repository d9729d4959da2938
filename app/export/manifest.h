#pragma once

#include "app/export/target.h"
#include "app/pipeline/json_text.h"
#include "textures/game/game_asset.h"

namespace understory {

// The manifest says what an export holds, to people, to scripts and to a target's templates.

inline std::string manifestFileOf(const std::string& name) { return name + "_manifest.json"; }

/// With the files of its maps, by the ends of their names.
Json describeMaterial(const AssetMaterial& material, const std::string& name, std::size_t index, const Json& maps);
/// Adds the plant's size and its levels to a manifest that has its materials.
void describeModel(const Model& model, Json& manifest);
/// A name of ASCII letters, digits and '_' that no other name shares.
std::string identifierOf(const std::string& name);

std::string filledIn(const SetUpFile& file, const Json& manifest);

/// The metres from which a level is shown, through a lens that takes in 60 degrees from top to bottom.
float distanceOf(std::size_t level, float radius);

} // namespace understory
