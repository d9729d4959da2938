#include "app/export/material_files.h"

#include "app/export/gltf_maps.h"
#include "app/export/manifest.h"
#include "generator/core/parallel.h"
#include "textures/bake.h"

#include <nlohmann/json.hpp>

namespace understory {
namespace {

/// Opens files one by one, and then encodes them side by side.
class MapWriter {
public:
    MapWriter(const AssetMaterial& material, const ExportOptions& options, StagedFiles& files)
        : material_(&material), options_(&options), files_(&files) {}

    [[nodiscard]] std::string nameOf(std::string_view suffix, ImageFormat format) const {
        return filledIn(options_->target.names.map,
                        {fileSafeName(options_->name), material_->settings.id, std::string(suffix)}) +
               "." + std::string(extensionOf(format));
    }

    /// The target's file that holds this, or nothing.
    [[nodiscard]] std::string fileWith(const Packing& packing) const {
        const auto found =
            std::ranges::find(options_->target.maps, packing, [](const auto& map) { return map.second; });
        return found != options_->target.maps.end() && mapFileOf(material_->maps, packing)
                   ? nameOf(found->first, options_->maps.format)
                   : "";
    }

    Status add(const std::string& name, const MapFile& map, MapEncoding encoding) {
        const Result<QSaveFile*> file = files_->open(options_->folder / name);
        RETURN_IF_FAILED(file);
        jobs_.emplace_back([=] { return writeMap(map, encoding, **file); });
        return {};
    }

    Status addForGltf(const GltfMap& map, GltfImage& image) {
        const bool isUsable = options_->maps.format == ImageFormat::Png &&
                              (map.slot != GltfSlot::Normal || options_->target.green == Green::Up);
        image.file = map.packing && isUsable ? fileWith(*map.packing) : "";
        if (image.file.empty()) {
            image.file = nameOf(map.suffix, ImageFormat::Png);
            RETURN_IF_FAILED(options_->formats.contains(MeshFormat::Gltf) ? add(image.file, map.file, {}) : Status{});
        }
        if (options_->formats.contains(MeshFormat::Glb)) {
            jobs_.emplace_back([file = map.file, &image]() -> Status {
                Result<std::vector<unsigned char>> png = encodePng(file);
                RETURN_IF_FAILED(png);
                image.png = std::move(*png);
                return {};
            });
        }
        return {};
    }

    Status finish(const std::stop_token& stop) {
        std::vector<Status> results(jobs_.size());
        parallelFor(jobs_.size(), 1,
                    [&](std::size_t job) { results[job] = stop.stop_requested() ? cancelled() : jobs_[job](); });
        const auto failure = std::ranges::find(results, false, &Status::operator bool);
        return failure != results.end() ? *failure : Status{};
    }

private:
    const AssetMaterial* material_;
    const ExportOptions* options_;
    StagedFiles* files_;
    std::vector<std::function<Status()>> jobs_;
};

} // namespace

Result<FileMaterial> writeMaterialFiles(const AssetMaterial& material, const ExportOptions& options, StagedFiles& files,
                                        Json& manifest, const std::stop_token& stop) {
    MapWriter writer(material, options, files);
    Json maps = Json::object();
    for (const auto& [suffix, packing] : options.target.maps) {
        if (const std::optional<MapFile> map = mapFileOf(material.maps, packing, options.target.green)) {
            maps[suffix] = writer.nameOf(suffix, options.maps.format);
            RETURN_IF_FAILED(writer.add(maps[suffix], *map, options.maps));
        }
    }
    FileMaterial written{
        .name = filledIn(options.target.names.material, {fileSafeName(options.name), material.settings.id}),
        .albedo = writer.fileWith(Map::Albedo),
        .normal = writer.fileWith(Map::Normal),
        .roughness = writer.fileWith(Map::Roughness),
        .emissive = writer.fileWith(Map::Emissive),
        .isCutOut = material.maps.opacity != nullptr,
        .isTwoSided =
            material.shading == Shading::Foliage || (material.shading == Shading::Opaque && material.maps.opacity),
        .glow = material.settings.glow,
        .thicknessRange = material.maps.thicknessRange};
    if (options.formats.contains(MeshFormat::Glb) || options.formats.contains(MeshFormat::Gltf)) {
        for (const GltfMap& map : gltfMapsOf(material)) {
            RETURN_IF_FAILED(writer.addForGltf(map, written.gltfImages[map.slot]));
        }
    }
    RETURN_IF_FAILED(writer.finish(stop));
    manifest["materials"].push_back(describeMaterial(material, written.name, manifest["materials"].size(), maps));
    return written;
}

} // namespace understory
