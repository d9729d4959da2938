#include "generator/lod/game_settings.h"

#include "generator/lod/collision.h"

namespace understory {

Params paramsOf(GameSettings& game) {
    using enum Unit;
    return {
        {"triangles",
         &game.triangles,
         "Triangles",
         None,
         {0, maxBudget},
         {0, 50'000},
         "The budget of LOD0. 0 gives 25,000 to a plant over 2.5 m tall and 5,000 to a lower one."},
        {"levels",
         &game.levels,
         "Levels",
         None,
         {1, maxMeshLevels},
         {1, maxMeshLevels},
         "How many meshes there are, each with half the triangles of the one before."},
        {"billboards",
         &game.hasBillboards,
         "Billboards",
         None,
         {},
         {},
         "Ends the chain with an impostor of crossed planes."},
        {"atlasSize", &game.atlasSize, "Atlas size", Pixels, {16, 8192}, {512, 4096}, "The side of the largest maps."},
        {"rounding",
         &game.rounding,
         "Rounding",
         None,
         {},
         {},
         "Bends the cards' normals outward, so that a crown is lit as one body."},
        {"wind", &game.hasWind, "Wind data", None, {}, {}, "Exports vertex data and Pivot Painter textures."},
    };
}

std::size_t budgetOf(const GameSettings& game, float height) {
    return game.triangles > 0 ? game.triangles : height > treeHeight ? 25'000 : 5'000;
}

} // namespace understory
