#pragma once

#include "app/export/map_file.h"
#include "app/export/model.h"
#include "textures/game/game_asset.h"

namespace understory {

struct GltfMap {
    GltfSlot slot;
    std::string_view suffix;
    MapFile file;
    std::optional<Packing> packing{}; ///< If a target could ask for the same file.
};

/// The material's maps as glTF reads them. There, what crosses a surface is taken from what it reflects, so the base
/// colour of a translucent material is made brighter by as much.
std::vector<GltfMap> gltfMapsOf(const AssetMaterial& material);

} // namespace understory
