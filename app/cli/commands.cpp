#include "app/cli/commands.h"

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

/// The document with the request's changes: first the blend, then the stage, then `--set`, then the options that name
/// one value.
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
    document->plant.hasFullDetail = document->plant.hasFullDetail || request.wantsFullDetail;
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

Result<Report> measure(Pipeline& pipeline, const Document& document, const Request& request) {
    const auto mesh = pipeline.mesh(document);
    if (!mesh) {
        return isMeshFile(request.plant) ? mesh.error() : mesh.error().in(request.plant);
    }
    std::size_t triangles = 0;
    Box bounds;
    for (const Submesh& submesh : (*mesh)->submeshes) {
        if (isExported(submesh, document)) {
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

ExportOptions exportOptions(const Request& request, const std::set<MeshFormat>& formats) {
    return {request.output, FilePath(request.plant).stem().string(), formats, request.maps};
}

Result<Report> writeMaterial(const Material& material, const Request& request) {
    Pipeline pipeline(request.device);
    const auto files = exportMaterial(pipeline, material, exportOptions(request, {}));
    RETURN_IF_FAILED(files);
    return Report{.files = *files, .timings = pipeline.timings()};
}

void printProgress(const std::string& step, float done) { fmt::print(stderr, "[{:3.0f}%] {}\n", 100.0f * done, step); }

Result<Report> writeFiles(const Document& document, const Request& request, const std::set<MeshFormat>& formats) {
    Pipeline pipeline(request.device);
    Result<Report> report = measure(pipeline, document, request);
    RETURN_IF_FAILED(report);
    const auto files = exportPlant(pipeline, document, exportOptions(request, formats), printProgress);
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
    const auto scene = pipeline->scene(document);
    RETURN_IF_FAILED(scene);
    report->timings = pipeline->timings();
    StillOptions options = request.still;
    options.file = request.output;
    pipeline.reset();

    Shot shot = request.shot;
    shot.stage = document.stage;
    shot.camera = document.camera;
    shot.subject = visibleBounds(*(*scene)->mesh);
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
    const Result<Document> document = documentFor(request);
    RETURN_IF_FAILED(document);
    switch (command) {
    case Command::New: return writePlant(*document, request);
    case Command::Bake:
        return isLoneMaterial(request) ? writeMaterial(document->materials.front(), request)
                                       : writeFiles(*document, request, {});
    case Command::Export:
        return writeFiles(*document, request, request.formats.empty() ? std::set{MeshFormat::Fbx} : request.formats);
    case Command::Render: return render(*document, request);
    default: break;
    }
    Pipeline pipeline;
    return measure(pipeline, *document, request);
}

} // namespace understory
