#include "app/export/export.h"

#include "app/export/fbx.h"
#include "app/export/gltf.h"
#include "app/export/manifest.h"
#include "app/export/material_files.h"
#include "app/export/obj.h"
#include "app/export/thumbnail.h"
#include "app/export/wind_data.h"
#include "app/import/scan.h"
#include "generator/core/stopwatch.h"
#include "textures/bake.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace understory {
namespace {

/// Changes whenever the files would. The stage and the cameras are not exported.
std::string keyOf(Document document, const ExportOptions& options) {
    document.stage = {};
    document.camera = document.closeUp = {};
    std::string choices =
        fmt::format("{} {} {} {} {} {}", UNDERSTORY_VERSION, options.target.text, extensionOf(options.maps.format),
                    options.maps.deep, static_cast<int>(options.detail), options.hasThumbnail);
    for (const MeshFormat format : options.formats) {
        choices += meshExtensions.at(static_cast<std::size_t>(format));
    }
    for (const SetUpFile& file : options.target.setUp) {
        choices += file.text;
    }
    // Files count by their contents, so that a copy of a project on another machine has the same key.
    QCryptographicHash contents(QCryptographicHash::Sha256);
    for (const FilePath& input : inputsOf(document)) {
        if (QFile file(toQString(input)); file.open(QIODevice::ReadOnly)) {
            contents.addData(&file);
        }
    }
    changePaths(document, [](const FilePath& path) { return path.filename(); });
    return fmt::format("{:016x}", mixHash(hashOf(document), hashText(choices + contents.result().toStdString())));
}

Model modelOf(const Exportable& plant, const ExportOptions& options) {
    const TargetNames& names = options.target.names;
    const std::string name = fileSafeName(options.name);
    Model model{.name = filledIn(names.mesh, {name}), .hasLodGroup = options.target.hasLodGroup};
    // A target's set-up file expects its levels' names, even when there is only one.
    const bool isChain = plant.levels.size() > 1 || !options.target.setUp.empty();
    for (const auto& mesh : plant.levels) {
        const std::size_t level = model.levels.size();
        model.levels.push_back({.name = isChain ? filledIn(names.level, {.name = name, .level = level}) : model.name,
                                .mesh = mesh.get(),
                                .distance = distanceOf(level, plant.levels.front()->bounds.radius())});
    }
    if (plant.collision && !names.collision.empty()) {
        model.collision = {
            .name = filledIn(names.collision, {name}), .mesh = plant.collision.get(), .hasMaterials = false};
    }
    return model;
}

Result<EncodedFiles> encode(const Model& model, MeshFormat format) {
    return format == MeshFormat::Fbx   ? encodeFbx(model)
           : format == MeshFormat::Obj ? encodeObj(model)
                                       : encodeGltf(model, format);
}

/// One export, from its first file to its commit.
class Exporter {
public:
    Exporter(Pipeline& pipeline, const ExportOptions& options, std::vector<FilePath> inputs)
        : pipeline_(&pipeline), options_(&options), name_(fileSafeName(options.name)), files_(std::move(inputs)),
          manifest_{{"name", name_}, {"identifier", identifierOf(name_)}, {"target", options.target.title}} {}

    Result<FileMaterial> addMaterial(const AssetMaterial& material, const std::stop_token& stop) {
        const Stopwatch stopwatch;
        Result<FileMaterial> written = writeMaterialFiles(material, *options_, files_, manifest_, stop);
        addTime(pipeline_->timings().write, stopwatch.milliseconds());
        return written;
    }

    /// `coverage` is that of each material in the first level.
    Status addWind(Model& model, std::span<const float> coverage) {
        const Mesh& finest = *model.levels.front().mesh;
        if (finest.bones.size() > maxPivots) {
            return Error{fmt::format(
                "{} parts move in the wind, and Pivot Painter holds {}; lower game.triangles or turn game.wind off",
                finest.bones.size(), maxPivots)};
        }
        const SkyOcclusion volume = bakeSkyOcclusion(finest, coverage);
        for (ModelObject& level : model.levels) {
            level.wind = windOf(*level.mesh, openSkyAtVertices(*level.mesh, volume));
        }
        const auto nameOf = [&](const char* map) { return filledIn(options_->target.names.map, {name_, "wind", map}); };
        const Json& names =
            manifest_["wind"] = {{"pivots", nameOf("pivots") + ".exr"}, {"axes", nameOf("axes") + ".png"}};
        const Result<QSaveFile*> pivots = files_.open(options_->folder / names["pivots"].get<std::string>());
        RETURN_IF_FAILED(pivots);
        RETURN_IF_FAILED(writeHalves(pivotPicture(finest.bones), **pivots));
        const Result<QSaveFile*> axes = files_.open(options_->folder / names["axes"].get<std::string>());
        RETURN_IF_FAILED(axes);
        return writeMap(axisMap(finest.bones), {}, **axes);
    }

    Status addMesh(const Model& model, MeshFormat format) {
        const Stopwatch stopwatch;
        const Result<EncodedFiles> encoded = encode(model, format);
        RETURN_IF_FAILED(encoded);
        for (const auto& [name, bytes] : *encoded) {
            RETURN_IF_FAILED(files_.write(options_->folder / name, bytes));
        }
        if (!manifest_.contains("mesh") || format == options_->target.format) {
            manifest_["mesh"] = fmt::format("{}.{}", model.name, meshExtensions.at(static_cast<std::size_t>(format)));
        }
        addTime(pipeline_->timings().write, stopwatch.milliseconds());
        return {};
    }

    Status addThumbnail(const Exportable& plant) {
        const auto picture = thumbnailOf(plant);
        RETURN_IF_FAILED(picture);
        const Result<QSaveFile*> file = files_.open(thumbnailFileOf(*options_));
        RETURN_IF_FAILED(file);
        return writePicture(*picture, ImageFormat::Png, false, **file);
    }

    Status addSetUp(const Model& model, const std::string& key) {
        manifest_["key"] = key;
        if (!options_->formats.empty()) {
            describeModel(model, manifest_);
            for (const SetUpFile& file : options_->target.setUp) {
                RETURN_IF_FAILED(
                    files_.write(options_->folder / filledIn(file.name, {name_}), filledIn(file, manifest_)));
            }
        }
        return {};
    }

    /// The manifest goes last, so that one that is there tells of files that are.
    Result<std::vector<FilePath>> commit() {
        const Stopwatch stopwatch;
        manifest_["files"] = files_.names();
        // Maps that are baked into an export's folder must not take the place of its manifest.
        const std::string file = options_->formats.empty() ? name_ + "_maps.json" : manifestFileOf(name_);
        RETURN_IF_FAILED(files_.write(options_->folder / file, formatJson(manifest_)));
        auto paths = files_.commit();
        addTime(pipeline_->timings().write, stopwatch.milliseconds());
        return paths;
    }

private:
    Pipeline* pipeline_;
    const ExportOptions* options_;
    std::string name_;
    StagedFiles files_;
    Json manifest_;
};

} // namespace

std::string fileSafeName(const std::string& name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}_-]|^-)");
    const QString safe = QString::fromStdString(name).replace(unsafe, "_");
    return safe.isEmpty() ? "plant" : safe.toStdString();
}

Result<std::vector<FilePath>> exportPlant(Pipeline& pipeline, const Document& document, const ExportOptions& options,
                                          const Progress& progress, const std::stop_token& stop) {
    if (!options.formats.empty() && !options.target.setUp.empty() && !options.formats.contains(options.target.format)) {
        return Error{fmt::format("the set-up for {} reads the {} file, so that must be among the formats",
                                 options.target.title,
                                 meshExtensions.at(static_cast<std::size_t>(options.target.format)))};
    }
    const std::string key = keyOf(document, options);
    progress(options.detail == ExportDetail::Game ? "Growing and baking" : "Growing", 0.0f);
    const Result<Exportable> plant = exportableOf(pipeline, document, options.detail, stop);
    RETURN_IF_FAILED(plant);
    RETURN_IF_FAILED(makeFolder(options.folder));
    Model model = modelOf(*plant, options);
    for (const ModelObject& level : model.levels) {
        std::ranges::for_each(level.slotMaterials(), [&](std::size_t index) { model.materials[index] = {}; });
    }
    int step = 0;
    const auto begin = [&](const std::string& text) -> Status {
        progress(text, fractionOf(++step, static_cast<int>(model.materials.size() + options.formats.size()) + 2));
        return stop.stop_requested() ? cancelled() : Status{};
    };
    Exporter exporter(pipeline, options, inputsOf(document));
    std::vector<float> coverage(model.materials.rbegin()->first + 1);
    for (auto& [index, entry] : model.materials) {
        const Result<AssetMaterial> material = plant->material(index);
        RETURN_IF_FAILED(material);
        RETURN_IF_FAILED(begin("Writing the maps of " + material->settings.id));
        Result<FileMaterial> written = exporter.addMaterial(*material, stop);
        RETURN_IF_FAILED(written);
        entry = std::move(*written);
        coverage[index] = opaqueShare(*plant->levels.front(), index, material->maps);
    }
    if (plant->collision && document.game.hasWind && !options.formats.empty()) {
        RETURN_IF_FAILED(exporter.addWind(model, coverage));
    }
    for (const MeshFormat format : options.formats) {
        RETURN_IF_FAILED(
            begin(fmt::format("Writing {}.{}", model.name, meshExtensions.at(static_cast<std::size_t>(format)))));
        RETURN_IF_FAILED(exporter.addMesh(model, format));
    }
    RETURN_IF_FAILED(options.hasThumbnail ? exporter.addThumbnail(*plant) : Status{});
    RETURN_IF_FAILED(exporter.addSetUp(model, key));
    RETURN_IF_FAILED(begin("Finishing"));
    return exporter.commit();
}

bool isUpToDate(const Document& document, const ExportOptions& options) {
    const auto text = readFile(toQString(options.folder / manifestFileOf(fileSafeName(options.name))), 8 << 20);
    const Result<Json> manifest = text ? parseJson(*text) : text.error();
    if (!manifest || !manifest->contains("files") || manifest->value("key", Json()) != keyOf(document, options)) {
        return false;
    }
    return std::ranges::all_of((*manifest)["files"], [&](const Json& file) {
        std::error_code absent;
        return file.is_string() && std::filesystem::is_regular_file(options.folder / file.get<std::string>(), absent);
    });
}

Result<std::vector<FilePath>> exportMaterial(Pipeline& pipeline, const Material& material, ExportOptions options) {
    const Result<TextureSet> maps = pipeline.textures(material);
    RETURN_IF_FAILED(maps);
    for (std::string* pattern : {&options.target.names.material, &options.target.names.map}) {
        *pattern = QString::fromStdString(*pattern).remove("_{material}").toStdString();
    }
    Exporter exporter(pipeline, options, filesOf(material));
    RETURN_IF_FAILED(exporter.addMaterial({material, *maps, shadingOf(material)}, {}));
    return exporter.commit();
}

} // namespace understory
