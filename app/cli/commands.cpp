#include "app/cli/commands.h"

#include "app/cli/batch.h"

#include "app/import/scan.h"
#include "app/pipeline/blend.h"
#include "app/pipeline/document_json.h"
#include "renderer/stage/daylight.h"
#include "textures/photo/image_reader.h"

#include <fmt/core.h>

namespace understory {
namespace {

Status applyBakeOptions(Material& material, const Request& request) {
    if (request.textureSize) {
        material = resized(material, *request.textureSize);
    }
    if (request.tissue && material.translucency != Translucency::Opaque) {
        material.tissue.type = *request.tissue;
    }
    if (request.saturation) {
        material.subdermal = SubdermalSource::Saturation;
    }
    material.saturation = request.saturation.value_or(material.saturation);
    material.hueShift = request.hueShift.value_or(material.hueShift);
    material.blur = request.blur.value_or(material.blur);
    Material changed{.saturation = material.saturation, .hueShift = material.hueShift, .blur = material.blur};
    for (const Param& param : paramsOf(changed)) {
        if (const Status status = validate(param); !status) {
            return status.error().in(std::string(param.key));
        }
    }
    return {};
}

/// `bake` takes an image or a built-in material too. Either stands alone in a document, under the id "image" or its
/// own.
bool isLoneMaterial(const Request& request) {
    const std::vector<std::string> presets = materialPresetIds();
    return request.command == Command::Bake &&
           (isImageFile(request.plant) || std::ranges::find(presets, request.plant) != presets.end());
}

Result<Document> loadSubject(const Request& request) {
    const bool isImage = isImageFile(request.plant);
    if (isImage && request.command == Command::Bake) {
        return Document{.materials{
            {.id = "image", .recipe = PhotoRecipe{request.plant, request.mask}, .translucency = Translucency::Sheet}}};
    }
    if (!request.mask.empty()) {
        return Error{"--mask goes with an image; in a plant, set materials.ID.recipe.mask"};
    }
    if (!isLoneMaterial(request)) {
        return loadPlant(request.plant);
    }
    const Result<Material> preset = loadMaterialPreset(request.plant);
    RETURN_IF_FAILED(preset);
    return Document{.materials{*preset}};
}

bool wantsGameAsset(const Request& request) {
    const bool isImplied =
        request.command == Command::Export || request.command == Command::Batch || request.triangles || request.level;
    return request.detail ? request.detail == DetailChoice::Game : isImplied;
}

} // namespace
Result<Document> documentFor(const Request& request) {
    Result<Document> document = loadSubject(request);
    RETURN_IF_FAILED(document);
    if (!request.blend.empty()) {
        const Result<Document> other = loadPlant(request.blend);
        RETURN_IF_FAILED(other);
        document = blended(*document, *other, request.mix);
    } else if (request.surprises) {
        document = surprise(*document, request.seed.value_or(1));
    }
    RETURN_IF_FAILED(document);
    if (request.stage) {
        RETURN_IF_FAILED(applyStage(*document, *request.stage));
    }
    if (request.isCloseUp) {
        document->camera = document->closeUp;
    }
    for (const std::string& setting : request.settings) {
        if (const Status status = applySetting(*document, setting); !status) {
            return status.error().in("--set " + setting);
        }
    }
    resolvePaths(*document, {});
    if (const std::optional<Error> missing = missingMapsOf(*document)) {
        fmt::print(stderr, "{}\n", missing->message);
    }
    int& seed = isLoneMaterial(request) ? document->materials.front().seed : document->plant.seed;
    seed = request.seed.value_or(seed);
    document->plant.season = request.season.value_or(document->plant.season);
    if (request.detail && request.detail != DetailChoice::Game) {
        if (request.triangles || request.level) {
            return Error{"--triangles and --lod go with --detail game"};
        }
        document->plant.hasFullDetail = request.detail == DetailChoice::Full;
    } else if (document->isScan && (request.detail || request.triangles || request.level)) {
        return Error{request.plant + ": only a grown plant is made into a game asset; an imported mesh stays as it is"};
    }
    document->game.triangles = request.triangles.value_or(document->game.triangles);
    document->game.atlasSize = request.textureSize.value_or(document->game.atlasSize);
    for (Material& material : document->materials) {
        RETURN_IF_FAILED(applyBakeOptions(material, request));
    }
    RETURN_IF_FAILED(applyBakeOptions(document->stage.ground, request));

    if (request.camera) {
        document->camera.azimuth = request.camera->x;
        document->camera.elevation = request.camera->y;
    }
    if (request.sun) {
        holdSun(document->stage);
        document->stage.sunAzimuth = request.sun->x;
        document->stage.sunElevation = request.sun->y;
    }
    return document;
}

Result<ExportOptions> exportOptionsFor(const Request& request) {
    const Result<Target> target = loadTarget(request.target);
    RETURN_IF_FAILED(target);
    const bool wantsOwnFormat = request.formats.empty() && request.command != Command::Bake;
    return ExportOptions{request.output,
                         FilePath(request.plant).stem().string(),
                         *target,
                         wantsOwnFormat ? std::set{target->format} : request.formats,
                         {request.imageFormat.value_or(target->imageFormat), request.hasDeepMaps},
                         wantsGameAsset(request) ? ExportDetail::Game : ExportDetail::Grown};
}

namespace {

Result<Report> measure(Pipeline& pipeline, const Document& document, const Request& request) {
    auto mesh = pipeline.mesh(document);
    if (!mesh) {
        return isMeshFile(request.plant) ? mesh.error() : mesh.error().in(request.plant);
    }
    const bool isGame = wantsGameAsset(request) && !document.isScan;
    if (isGame) {
        const auto asset = pipeline.gameAsset(document);
        if (!asset) {
            return asset.error().in(request.plant);
        }
        if (request.level >= (*asset)->levels.size()) {
            return Error{fmt::format("{}: its last level is LOD{}", request.plant, (*asset)->levels.size() - 1)};
        }
        mesh = (*asset)->levels[request.level.value_or(0)];
    }
    std::size_t triangles = 0;
    Box bounds;
    for (const Submesh& submesh : (*mesh)->submeshes) {
        if (isGame || isExported(submesh, document)) {
            triangles += submesh.indexCount / 3;
            std::ranges::for_each((*mesh)->verticesOf(submesh),
                                  [&](const Vertex& vertex) { bounds.add(vertex.position); });
        }
    }
    const vec3 size = bounds.size();
    return Report{.size = PlantSize{triangles, size.y, std::max(size.x, size.z)}, .timings = pipeline.timings()};
}

Result<Report> writePlant(const Document& document, const Request& request) {
    if (std::error_code unknown; !request.force && std::filesystem::exists(request.output, unknown)) {
        return Error{request.output + ": already exists; give --force to replace it"};
    }
    RETURN_IF_FAILED(savePlantFile(document, request.output));
    return Report{.files = {request.output}};
}

Result<Report> writeMaterial(const Material& material, const Request& request) {
    const Result<ExportOptions> options = exportOptionsFor(request);
    RETURN_IF_FAILED(options);
    Pipeline pipeline(request.device);
    const auto files = exportMaterial(pipeline, material, *options);
    RETURN_IF_FAILED(files);
    return Report{.files = *files, .timings = pipeline.timings()};
}

void printProgress(const std::string& step, float done) { fmt::print(stderr, "[{:3.0f}%] {}\n", 100.0f * done, step); }

Result<Report> writeFiles(const Document& document, const Request& request) {
    const Result<ExportOptions> options = exportOptionsFor(request);
    RETURN_IF_FAILED(options);
    Pipeline pipeline(request.device);
    Result<Report> report = measure(pipeline, document, request);
    RETURN_IF_FAILED(report);
    const auto files = exportPlant(pipeline, document, *options, printProgress);
    RETURN_IF_FAILED(files);
    report->files = *files;
    report->timings = pipeline.timings();
    return report;
}

Result<Report> render(const Document& document, const Request& request) {
    RETURN_IF_FAILED(imageFormatOf(request.output));
    // The pipeline goes first, so that its OpenGL context is gone before the renderer makes another.
    auto pipeline = std::make_unique<Pipeline>(request.device);
    Result<Report> report = measure(*pipeline, document, request);
    RETURN_IF_FAILED(report);
    fmt::print(stderr, "Baking\n");
    const auto scene = pipeline->scene(
        document, {.gameLevel = wantsGameAsset(request) ? std::optional(request.level.value_or(0)) : std::nullopt});
    // Every level is framed as the plant is, so that their pictures compare.
    const auto grown = pipeline->mesh(document);
    RETURN_IF_FAILED(grown);
    RETURN_IF_FAILED(scene);
    report->timings = pipeline->timings();
    StillOptions options = request.still;
    options.file = request.output;
    pipeline.reset();

    Shot shot = request.shot;
    shot.stage = document.stage;
    shot.camera = document.camera;
    shot.subject = visibleBounds(**grown);
    options.inputs = inputsOf(document);
    const auto files = renderStills(*scene, shot, options, report->timings,
                                    [last = std::string()](const std::string& step, float done) mutable {
                                        if (std::exchange(last, step) != step) {
                                            printProgress(step, done);
                                        }
                                    });
    RETURN_IF_FAILED(files);
    report->files = *files;
    return report;
}

} // namespace

Result<Report> runCommand(Command command, const Request& request) {
    if (command == Command::List) {
        return request.listsMaterials ? Report{.materials = materialPresetIds()} : Report{.species = speciesIds()};
    }
    if (command == Command::Batch) {
        return runBatch(request);
    }
    if (command == Command::Target) {
        const auto files = copyTarget(request.target, request.output);
        RETURN_IF_FAILED(files);
        return Report{.files = *files};
    }
    const Result<Document> document = documentFor(request);
    RETURN_IF_FAILED(document);
    switch (command) {
    case Command::New: return writePlant(*document, request);
    case Command::Bake:
        return isLoneMaterial(request) ? writeMaterial(document->materials.front(), request)
                                       : writeFiles(*document, request);
    case Command::Export: return writeFiles(*document, request);
    case Command::Render: return render(*document, request);
    default: break;
    }
    Pipeline pipeline;
    return measure(pipeline, *document, request);
}

} // namespace understory
