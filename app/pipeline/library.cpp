#include "app/pipeline/library.h"

#include "app/import/scan.h"
#include "app/pipeline/document_json.h"
#include "app/pipeline/param_json.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace understory {
namespace {

constexpr qint64 maxPlantFileBytes = 8 << 20;

/// A folder of built-in JSON files.
struct Shelf {
    const char* noun;
    const char* folder;
    const char* extension;

    [[nodiscard]] std::vector<std::string> ids() const {
        std::vector<std::string> found;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            found.push_back(file.baseName().toStdString());
        }
        return found;
    }

    [[nodiscard]] Result<std::string> read(const std::string& id) const {
        const std::vector<std::string> known = ids();
        if (std::ranges::find(known, id) == known.end()) {
            return unknownWord(noun, id, std::vector<std::string_view>(known.begin(), known.end()));
        }
        return readFile(QString::fromStdString(folder + id + extension), maxPlantFileBytes);
    }
};

constexpr Shelf species{"species", ":/species/", ".plant"};
constexpr Shelf templates{"template", ":/templates/", ".plant"};
constexpr Shelf parts{"part", ":/parts/", ".plant"};
constexpr Shelf stages{"stage", ":/stages/", ".json"};
constexpr Shelf props{"prop", ":/props/", ".plant"};

constexpr Shelf materialPresets{"material", ":/materials/", ".json"};

Result<Json> presetFrom(const Shelf& shelf, const std::string& id) {
    const Result<std::string> text = shelf.read(id);
    RETURN_IF_FAILED(text);
    return parseJson(*text);
}

/// Links are followed, since that is where ".." would lead from.
FilePath realFolder(const FilePath& folder) {
    std::error_code unreadable;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(folder / ".", unreadable), unreadable);
}

Result<Document> documentFrom(const Result<std::string>& text, const std::string& name) {
    RETURN_IF_FAILED(text);
    Result<Document> document = parseDocument(*text);
    if (!document) {
        return document.error().in(name);
    }
    return document;
}

/// Those of organs that never grow, and of all that would grow on them.
void dropUnwornMaterials(Document& document) {
    std::vector<Material> worn;
    const auto keep = [&](std::size_t& index) {
        const Material& material = document.materials[index];
        index = std::ranges::find(worn, material.id, &Material::id) - worn.begin();
        if (index == worn.size()) {
            worn.push_back(material);
        }
    };
    std::vector<bool> grows;
    for (Organ& organ : document.plant.organs) {
        grows.push_back(organ.chance.value > 0.0f && organ.shownIn != ShownIn::FullDetail &&
                        (!organ.parent || grows[*organ.parent]));
        if (grows.back()) {
            keep(organ.material);
            keep(organ.youngMaterial);
        } else {
            organ.material = organ.youngMaterial = 0;
        }
    }
    document.materials = std::move(worn);
}

} // namespace

std::vector<std::string> speciesIds() { return species.ids(); }
std::vector<std::string> stageIds() { return stages.ids(); }

std::vector<std::string> materialPresetIds() { return materialPresets.ids(); }

Result<Material> loadMaterialPreset(const std::string& id) {
    const Result<Json> json = presetFrom(materialPresets, id);
    RETURN_IF_FAILED(json);
    Document holder{.materials{{.id = id}}};
    RETURN_IF_FAILED(readSection(*json, holder, {Section::Kind::Material}));
    return holder.materials.front();
}

void resolvePaths(Document& document, const FilePath& folder) {
    changePaths(document,
                [base = realFolder(folder)](const FilePath& file) { return (base / file).lexically_normal(); });
}

std::string firstSpecies() {
    return QString::fromStdString(*readFile(":/editor/first-species.txt", 256)).trimmed().toStdString();
}

std::vector<std::string> templateIds() { return templates.ids(); }
Result<Document> loadTemplate(const std::string& id) { return documentFrom(templates.read(id), id); }

std::vector<std::string> partIds() { return parts.ids(); }
Result<Document> loadPart(const std::string& id) { return documentFrom(parts.read(id), id); }

Result<Document> loadSpecies(const std::string& id) { return documentFrom(species.read(id), id); }

Result<Document> loadPlantFile(const FilePath& path) {
    if (isMeshFile(path)) {
        Result<Document> scan =
            documentForScan({(realFolder(path.parent_path()) / path.filename()).lexically_normal()});
        RETURN_IF_FAILED(scan);
        RETURN_IF_FAILED(applyStage(*scan, "studio"));
        return scan;
    }
    Result<Document> document = documentFrom(readFile(toQString(path), maxPlantFileBytes), path.string());
    if (document) {
        resolvePaths(*document, path.parent_path());
    }
    return document;
}

bool isPlantFile(const std::string& plant) {
    const FilePath path(plant);
    return path.has_extension() || path.has_parent_path() ||
           (QFileInfo(toQString(path)).isFile() && !species.read(plant));
}

Result<Document> loadPlant(const std::string& plant) {
    return isPlantFile(plant) ? loadPlantFile(plant) : loadSpecies(plant);
}

Status savePlantFile(const Document& document, const FilePath& path) {
    if (isMeshFile(path)) {
        return Error{path.string() + ": that is a mesh's name, and a plant's ends in .plant"};
    }
    Document portable = document;
    changePaths(portable, [base = realFolder(path.parent_path())](const FilePath& file) {
        return (realFolder(file.parent_path()) / file.filename()).lexically_proximate(base);
    });
    return writeFile(path, formatJson(toJson(portable)));
}

Document withoutSupports(Document document) {
    for (Organ& organ : document.plant.organs) {
        organ.chance.value *= organ.isSupport ? 0.0f : 1.0f;
    }
    return document;
}

std::vector<std::string> scatterableIds() {
    std::vector<std::string> ids = props.ids();
    ids.emplace(ids.begin(), subjectId);
    return ids;
}

Result<Document> loadProp(const std::string& id) {
    const Result<Json> json = presetFrom(props, id);
    RETURN_IF_FAILED(json);
    if (!json->contains("species")) {
        return documentFrom(props.read(id), id);
    }
    Result<Document> document = loadSpecies((*json)["species"].get<std::string>());
    RETURN_IF_FAILED(document);

    for (const auto& [key, value] : (*json)["set"].items()) {
        RETURN_IF_FAILED(applySetting(*document, key + "=" + value.dump()));
    }
    *document = withoutSupports(std::move(*document));
    dropUnwornMaterials(*document);
    for (Material& material : document->materials) {
        material = resized(material, std::min(material.size, json->value("textureSize", 256)));
    }
    return document;
}

Status setStage(Document& document, const std::string& id) {
    const Result<Json> json = presetFrom(stages, id);
    RETURN_IF_FAILED(json);
    document.stage = {.faceted = document.stage.faceted};
    return readSection((*json)["stage"], document, {Section::Kind::Stage});
}

Status applyStage(Document& document, const std::string& id) {
    RETURN_IF_FAILED(setStage(document, id));
    document.camera.elevation =
        std::min(document.camera.elevation, presetFrom(stages, id)->value("highestCamera", 90.0f));
    return {};
}

} // namespace understory
