#include "app/import/scan.h"

#include "app/pipeline/document_json.h"
#include "app/pipeline/files.h"
#include "textures/photo/image_reader.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace understory {
namespace {

std::string freeId(const std::string& name, const std::vector<std::string>& taken) {
    static const QRegularExpression unfit("[^a-z0-9_-]+");
    const std::string stem = name.empty() || name == "DefaultMaterial"
                                 ? "surface"
                                 : QString::fromStdString(name).toLower().replace(unfit, "_").left(40).toStdString();
    std::string id = stem;
    for (int copy = 2; std::ranges::find(taken, id) != taken.end(); ++copy) {
        id = fmt::format("{}-{}", stem, copy);
    }
    return id;
}

std::vector<std::string> idsOf(const MeshFile& file) {
    std::vector<std::string> ids;
    for (const ImportedMaterial& material : file.materials) {
        ids.push_back(freeId(material.name, ids));
    }
    return ids;
}

Material materialFor(const ImportedMaterial& source, const std::string& id) {
    constexpr float side = 400.0f;
    const Result<int> mapSide = longerSideOf(source.maps[Map::Albedo]);
    Material material{.id = id,
                      .recipe = FleshPaint{.colours{{vec4(source.colour, 0.0f)}, 1},
                                           .girth = side,
                                           .span = side,
                                           .relief = 0.5f,
                                           .mottle = 0.0f,
                                           .fibres = 0.0f,
                                           .roughness = 0.55f},
                      .size = mapSide ? std::clamp(*mapSide, 1024, 4096) : 1024,
                      .translucency = Translucency::Solid,
                      .thicknessRange = 0.0f,
                      .tissue{.type = TissueType::Custom, .finish = Finish::Moist}};
    if (source.maps[Map::Albedo].empty()) {
        material.tissue.colour = Colour(source.colour, 1.0f);
    }
    return material;
}

} // namespace

Result<Scan> loadScan(const MeshSource& source) {
    if (source.file.empty()) {
        return Error{"mesh.file: no mesh is chosen"};
    }
    const auto file = readMeshFile(source.file);
    RETURN_IF_FAILED(file);
    const Mesh& own = (*file)->mesh;
    if (source.height == 0.0f) {
        return Scan{*file, {*file, &own}, 1000.0f * (*file)->meanThickness};
    }
    if (own.bounds.size().y < 1e-5f * own.bounds.radius()) {
        return Error{"mesh.height: " + source.file.string() + " is flat, so it cannot be scaled to a height"};
    }
    const float scale = source.height / own.bounds.size().y;
    const auto mesh = std::make_shared<Mesh>(own);
    for (Vertex& vertex : mesh->vertices) {
        vertex.position *= scale;
    }
    mesh->bounds = {scale * own.bounds.low, scale * own.bounds.high};
    return Scan{*file, mesh, 1000.0f * scale * (*file)->meanThickness};
}

Result<Document> documentForScan(const MeshSource& source) {
    const Result<Scan> scan = loadScan(source);
    RETURN_IF_FAILED(scan);
    if (scan->file->materials.size() > maxMaterials) {
        return Error{fmt::format("{}: has {} materials; the limit is {}", source.file.string(),
                                 scan->file->materials.size(), maxMaterials)};
    }
    Document document{.title = source.file.stem().string(),
                      .stage{.faceted = !scan->file->hasNormals},
                      .isScan = true,
                      .mesh = source};
    std::ranges::transform(scan->file->materials, idsOf(*scan->file), std::back_inserter(document.materials),
                           materialFor);
    return document;
}

Result<Document> withScanMaps(Document document, const Scan& scan) {
    const std::vector<ImportedMaterial>& imported = scan.file->materials;
    if (const std::vector<std::string> ids = idsOf(*scan.file);
        !std::ranges::equal(ids, document.materials, {}, {}, &Material::id)) {
        return Error{fmt::format("{}: its materials are now {}, which are not this plant's; open the mesh anew",
                                 document.mesh.file.string(), fmt::join(ids, ", "))};
    }
    for (std::size_t index = 0; index < imported.size(); ++index) {
        Material& material = document.materials[index];
        if (material.thicknessRange == 0.0f) {
            material.thicknessRange = std::clamp(std::ceil(4.0f * scan.meanThickness), 1.0f, 100.0f);
        }
        auto* flesh = std::get_if<FleshPaint>(&material.recipe);
        for (const MapInfo& info : allMaps) {
            if (flesh != nullptr && document.mesh.ownMaps && material.files[info.map].empty()) {
                material.files[info.map] = imported[index].maps[info.map];
            }
        }
        if (const std::optional<Profile> profile = profileOf(material.tissue);
            profile && flesh != nullptr && document.mesh.tissueColours) {
            flesh->colours = {{vec4(profile->reflectance, 0.0f)}, 1};
        }
    }
    return document;
}

Result<Document> withSupportMaps(Document document, const Scan& scan) {
    const std::optional<std::size_t> support = mainSupportOf(document.plant);
    if (!support) {
        return Error{"mesh.file: the plant has no support for the mesh to replace. Mark an organ on the ground as one"};
    }
    if (scan.file->materials.size() != 1) {
        return Error{fmt::format("{}: has {} materials, and a support may have one", document.mesh.file.string(),
                                 scan.file->materials.size())};
    }
    const ImportedMaterial& imported = scan.file->materials.front();
    Material& material = document.materials[document.plant.organs[*support].material];
    if (document.mesh.ownMaps && !imported.maps[Map::Albedo].empty()) {
        material.recipe = materialFor(imported, material.id).recipe;
        material.files = imported.maps;
    }
    return document;
}

Status checkBakeable(const Document& document, const Scan& scan, std::size_t material) {
    const Material& settings = document.materials[material];
    const std::string place = fmt::format("{}: material \"{}\"", document.mesh.file.string(), settings.id);
    if (scan.file->materials[material].uvs == UvKind::None) {
        return Error{place +
                     " has no UVs, so its maps would have no place on the mesh. Unwrap it in a modelling program"};
    }
    if (scan.file->materials[material].uvs == UvKind::Shared && isTraced(settings) &&
        settings.tissue.liveThickness == 0.0f) {
        return Error{fmt::format(
            "{} has UVs that overlap or lie outside 0 to 1, so a texel has no one thickness. Unwrap it within one tile, or give it one thickness in materials.{}.tissue.liveThickness",
            place, settings.id)};
    }
    return {};
}

void makePreviewable(Document& document, const Scan& scan) {
    for (std::size_t index = 0; index < document.materials.size(); ++index) {
        Material& material = document.materials[index];
        if (!checkBakeable(document, scan, index) && material.tissue.liveThickness == 0.0f) {
            material.tissue.liveThickness = std::max(scan.meanThickness, 0.01f);
        }
        material.traced = material.traced && scan.file->materials[index].uvs == UvKind::Unique;
        if (scan.file->materials[index].uvs == UvKind::None) {
            material.size = minTextureSize;
            material.tissue.liveColour = true;
        }
    }
}

std::vector<FilePath> inputsOf(const Document& document) {
    std::vector<FilePath> files = filesOf(document);
    if (document.mesh.file.empty()) {
        return files;
    }
    if (const auto file = readMeshFile(document.mesh.file)) {
        files.insert(files.end(), (*file)->sources.begin(), (*file)->sources.end());
        files.insert(files.end(), (*file)->namedMaps.begin(), (*file)->namedMaps.end());
    }
    return files;
}

std::optional<Error> missingMapsOf(const Document& document) {
    if (document.mesh.file.empty() || !document.mesh.ownMaps) {
        return std::nullopt;
    }
    const auto file = readMeshFile(document.mesh.file);
    if (!file || (*file)->missingMaps.empty()) {
        return std::nullopt;
    }
    QStringList names;
    for (const FilePath& map : (*file)->missingMaps) {
        names << toQString(map);
    }
    return Error{document.mesh.file.string() +
                 ": shown without these maps, which were not found: " + names.join(", ").toStdString()};
}

} // namespace understory
