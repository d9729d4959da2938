#include "app/export/export.h"

#include "app/export/fbx.h"
#include "app/export/obj.h"
#include "app/import/scan.h"
#include "app/pipeline/json_text.h"
#include "generator/core/parallel.h"
#include "generator/core/stopwatch.h"
#include "textures/bake.h"

#include <QRegularExpression>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace understory {
namespace {

/// One export, from its first file to its commit.
class Exporter {
public:
    Exporter(Pipeline& pipeline, const ExportOptions& options, std::vector<FilePath> inputs)
        : pipeline_(&pipeline), options_(&options), files_(std::move(inputs)) {}

    /// Writes a material's maps, as `<stem>_albedo.png` and so on.
    Result<FileMaterial> addMaterial(const std::string& id, const Result<TextureSet>& set, const std::string& stem,
                                     const std::stop_token& stop) {
        RETURN_IF_FAILED(set);
        const auto fileOf = [&](Map map) {
            return fmt::format("{}_{}.{}", stem, infoOf(map).name, extensionOf(options_->maps.format));
        };
        Json& entry = manifest_[id] = {{"thickness_range_mm", shortestDecimal(set->thicknessRange)},
                                       {"height_range_mm", shortestDecimal(set->heightRange)}};
        std::vector<std::pair<Map, QSaveFile*>> targets;
        for (const MapInfo& info : allMaps) {
            if ((*set)[info.map]) {
                const Result<QSaveFile*> file = files_.open(options_->folder / fileOf(info.map));
                RETURN_IF_FAILED(file);
                targets.emplace_back(info.map, *file);
                entry["maps"][info.name] = fileOf(info.map);
            }
        }
        const Stopwatch stopwatch;
        std::vector<Status> results(targets.size());
        parallelFor(targets.size(), 1, [&](std::size_t index) {
            results[index] = stop.stop_requested()
                                 ? cancelled()
                                 : writeMap(*set, targets[index].first, options_->maps, *targets[index].second);
        });
        addTime(pipeline_->timings().write, stopwatch.milliseconds());
        for (const Status& result : results) {
            RETURN_IF_FAILED(result);
        }
        return FileMaterial{stem,
                            fileOf(Map::Albedo),
                            fileOf(Map::Normal),
                            fileOf(Map::Roughness),
                            (*set)[Map::Emissive] ? fileOf(Map::Emissive) : "",
                            set->opacity != nullptr};
    }

    Status addMesh(const Model& model, MeshFormat format) {
        const Stopwatch stopwatch;
        const Result<EncodedFiles> encoded = format == MeshFormat::Fbx ? encodeFbx(model) : encodeObj(model);
        RETURN_IF_FAILED(encoded);
        for (const auto& [name, bytes] : *encoded) {
            RETURN_IF_FAILED(files_.write(options_->folder / name, bytes));
        }
        addTime(pipeline_->timings().write, stopwatch.milliseconds());
        return {};
    }

    Result<std::vector<FilePath>> commit(const std::string& name) {
        const Stopwatch stopwatch;
        RETURN_IF_FAILED(
            files_.write(options_->folder / (name + "_maps.json"), formatJson({{"materials", manifest_}})));
        auto paths = files_.commit();
        addTime(pipeline_->timings().write, stopwatch.milliseconds());
        return paths;
    }

private:
    Pipeline* pipeline_;
    const ExportOptions* options_;
    StagedFiles files_;
    Json manifest_ = Json::object();
};

/// Its vertices and triangles alone.
Mesh withoutSupport(const Mesh& mesh, const Document& document) {
    Mesh kept;
    for (const Submesh& submesh : mesh.submeshes) {
        if (isExported(submesh, document)) {
            kept.append(mesh, submesh);
        }
    }
    return kept;
}

/// The materials that the mesh wears, in the order that it first does. Fills in the model's slots.
std::vector<std::size_t> assignSlots(Model& model) {
    std::vector<std::size_t> used;
    for (const Submesh& submesh : model.mesh->submeshes) {
        model.slots.push_back(std::ranges::find(used, submesh.material) - used.begin());
        if (model.slots.back() == used.size()) {
            used.push_back(submesh.material);
        }
    }
    return used;
}

} // namespace

std::string fileSafeName(const std::string& name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_-]|^-)");
    const QString safe = QString::fromStdString(name).replace(unsafe, "_");
    return safe.isEmpty() ? "plant" : safe.toStdString();
}

bool isExported(const Submesh& submesh, const Document& document) {
    return document.isScan || document.plant.exportsSupport || !document.plant.organs[submesh.organ].isSupport;
}

Pipeline::Shared<Mesh> exportedMesh(Pipeline& pipeline, const Document& document) {
    auto mesh = pipeline.mesh(document);
    const auto isKept = [&](const Submesh& submesh) { return isExported(submesh, document); };
    if (!mesh || std::ranges::all_of((*mesh)->submeshes, isKept)) {
        return mesh;
    }
    return std::make_shared<const Mesh>(withoutSupport(**mesh, document));
}

Result<std::vector<FilePath>> exportPlant(Pipeline& pipeline, const Document& document, const ExportOptions& options,
                                          const Progress& progress, const std::stop_token& stop) {
    progress("Growing", 0.0f);
    const auto mesh = exportedMesh(pipeline, document);
    RETURN_IF_FAILED(mesh);
    if ((*mesh)->submeshes.empty()) {
        return Error{"the plant has no parts, so there is nothing to write"};
    }
    RETURN_IF_FAILED(makeFolder(options.folder));
    Model model{fileSafeName(options.name), mesh->get()};
    const std::vector<std::size_t> used = assignSlots(model);

    int step = 0;
    const auto begin = [&](const std::string& text) -> Status {
        progress(text, fractionOf(++step, static_cast<int>(used.size() + options.formats.size()) + 2));
        return stop.stop_requested() ? cancelled() : Status{};
    };
    Exporter exporter(pipeline, options, inputsOf(document));
    for (const std::size_t index : used) {
        const Material& material = document.materials[index];
        RETURN_IF_FAILED(begin("Baking " + material.id));
        const Result<FileMaterial> written = exporter.addMaterial(
            material.id, pipeline.textures(document, index, {}, stop), model.name + "_" + material.id, stop);
        RETURN_IF_FAILED(written);
        model.materials.push_back(*written);
    }
    for (const MeshFormat format : options.formats) {
        RETURN_IF_FAILED(begin(format == MeshFormat::Fbx ? "Writing FBX" : "Writing OBJ"));
        RETURN_IF_FAILED(exporter.addMesh(model, format));
    }
    RETURN_IF_FAILED(begin("Finishing"));
    return exporter.commit(model.name);
}

Result<std::vector<FilePath>> exportMaterial(Pipeline& pipeline, const Material& material,
                                             const ExportOptions& options) {
    const std::string name = fileSafeName(options.name);
    Exporter exporter(pipeline, options, filesOf(material));
    RETURN_IF_FAILED(exporter.addMaterial(name, pipeline.textures(material), name, {}));
    return exporter.commit(name);
}

} // namespace understory
