#pragma once

#include "app/pipeline/pipeline.h"
#include "textures/game/game_asset.h"

namespace understory {

/// The game asset, or the mesh as it grew.
enum class ExportDetail : std::uint8_t { Game, Grown };

/// A plant's meshes, and the way to their materials, which are large enough to be baked one at a time.
struct Exportable {
    std::vector<std::shared_ptr<const Mesh>> levels;
    std::shared_ptr<const Mesh> collision{}; ///< Only a game asset has one.
    std::function<Result<AssetMaterial>(std::size_t)> material{};
};

/// The pipeline and the document must outlive the result. An imported mesh stays as it is at either detail.
Result<Exportable> exportableOf(Pipeline& pipeline, const Document& document, ExportDetail detail,
                                const std::stop_token& stop = {});

bool isExported(const Submesh& submesh, const Document& document);
/// The plant's mesh, less its supports unless they are to be exported.
Pipeline::Shared<Mesh> exportedMesh(Pipeline& pipeline, const Document& document);

} // namespace understory
