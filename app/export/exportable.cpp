#include "app/export/exportable.h"

namespace understory {

bool isExported(const Submesh& submesh, const Document& document) {
    return document.isScan || document.plant.exportsSupport || !document.plant.organs[submesh.organ].isSupport;
}

Pipeline::Shared<Mesh> exportedMesh(Pipeline& pipeline, const Document& document) {
    auto mesh = pipeline.mesh(document);
    const auto isKept = [&](const Submesh& submesh) { return isExported(submesh, document); };
    if (!mesh || std::ranges::all_of((*mesh)->submeshes, isKept)) {
        return mesh;
    }
    Mesh kept;
    for (const Submesh& submesh : (*mesh)->submeshes) {
        if (isKept(submesh)) {
            kept.append(**mesh, submesh);
        }
    }
    return std::make_shared<const Mesh>(std::move(kept));
}

Result<Exportable> exportableOf(Pipeline& pipeline, const Document& document, ExportDetail detail,
                                const std::stop_token& stop) {
    if (detail == ExportDetail::Game && !document.isScan) {
        const auto found = pipeline.gameAsset(document, stop);
        RETURN_IF_FAILED(found);
        const std::shared_ptr<const GameAsset>& asset = *found;
        return Exportable{asset->levels, {asset, &asset->collision}, [asset](std::size_t index) {
                              return Result(asset->materials[index]);
                          }};
    }
    const auto mesh = exportedMesh(pipeline, document);
    RETURN_IF_FAILED(mesh);
    if ((*mesh)->submeshes.empty()) {
        return Error{"the plant has no parts, so there is nothing to write"};
    }
    return Exportable{{*mesh}, nullptr, [&pipeline, &document, stop](std::size_t index) -> Result<AssetMaterial> {
                          const Result<TextureSet> maps = pipeline.textures(document, index, {}, stop);
                          RETURN_IF_FAILED(maps);
                          return AssetMaterial{document.materials[index], *maps, shadingOf(document.materials[index])};
                      }};
}

} // namespace understory
