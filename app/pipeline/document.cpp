#include "app/pipeline/document.h"

#include "app/pipeline/library.h"

#include <QRegularExpression>

namespace understory {
namespace {

using Kind = Section::Kind;

template <class Variant>
Params typedParams(Variant& member, std::string_view help) {
    return joined({{typeKey, typeChoice(member), "Type", Unit::None, {}, {}, help}}, paramsOf(member));
}

Params linkParams(Document& document, std::size_t index) {
    Organ& organ = document.plant.organs[index];
    std::vector<std::string_view> parents{groundId};
    for (const Organ& earlier : std::span(document.plant.organs).first(index)) {
        parents.emplace_back(earlier.id);
    }
    std::vector<std::string_view> materials;
    for (const Material& material : document.materials) {
        materials.emplace_back(material.id);
    }
    const Choice parent{
        parents, [&organ] { return organ.parent ? static_cast<int>(*organ.parent) + 1 : 0; },
        [&organ](int chosen) { organ.parent = chosen > 0 ? std::optional<std::size_t>(chosen - 1) : std::nullopt; }};
    return {
        {"parent", parent, "Grows on", Unit::None, {}, {}, "The ground, or an organ that comes earlier."},
        {"material", choice(organ.material, materials), "Material", Unit::None, {}, {}, "What it is made of."},
        {"youngMaterial",
         choice(organ.youngMaterial, materials),
         "Young material",
         Unit::None,
         {},
         {},
         "What a crown's limbs are made of below its young radius.",
         std::holds_alternative<Crown>(organ.shape)},
    };
}

Params materialParams(Document& document, std::size_t index) {
    Material& material = document.materials[index];
    Params params = paramsOf(material);
    for (Param& param : params) {
        if (float* const* member = std::get_if<float*>(&param.member);
            member != nullptr && *member == &material.thicknessRange && document.isScan) {
            param.hard.low = param.slider.low = 0.0f;
            param.help = "The thickness that white stands for. 0 fits it to the mesh.";
        }
    }
    return params;
}

Params scatterParams(Strewing& strewing) {
    static const std::vector<std::string> ids = scatterableIds();
    const Choice plant{{ids.begin(), ids.end()},
                       [&strewing] { return static_cast<int>(std::ranges::find(ids, strewing.plant) - ids.begin()); },
                       [&strewing](int chosen) { strewing.plant = ids[chosen]; }};
    return joined({{"plant", plant, "Plant", Unit::None, {}, {}, "The plant that is being shown, or a built-in prop."}},
                  paramsOf(strewing));
}

Params meshParams(MeshSource& mesh, bool isScan) {
    using enum Unit;
    return {
        {"file", &mesh.file, "File", None, {}, {}, "An FBX, OBJ or glTF file. It is read again when it changes."},
        {"height",
         &mesh.height,
         "Height",
         Metres,
         {0, 200},
         {0, 1},
         "Scales the mesh to this. 0 keeps the file's own size."},
        {"ownMaps",
         &mesh.ownMaps,
         "Its own maps",
         None,
         {},
         {},
         "Uses the albedo, normal and bump maps that the file names."},
        {"tissueColours",
         &mesh.tissueColours,
         "Tissue colours",
         None,
         {},
         {},
         "Gives a material with no albedo map its tissue's colour, in place of its recipe's.",
         isScan},
    };
}

} // namespace

Status checkId(const std::string& id, std::span<const std::string> taken) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z0-9_-]{1,48}"));
    if (!plain.match(QString::fromStdString(id)).hasMatch()) {
        return Error{"expected a name of 1 to 48 letters, digits, '-' and '_'"};
    }
    if (std::ranges::any_of(taken,
                            [&](const std::string& other) { return qstricmp(other.c_str(), id.c_str()) == 0; })) {
        return Error{"\"" + id + "\" is already taken"};
    }
    return {};
}

Params paramsOf(Document& document, Section section) {
    constexpr std::string_view recipeHelp = "What paints the maps.";
    switch (section.kind) {
    case Kind::Plant: return document.isScan ? Params{} : paramsOf(document.plant);
    case Kind::Mesh: return meshParams(document.mesh, document.isScan);
    case Kind::Game: return document.isScan ? Params{} : paramsOf(document.game);
    case Kind::MaterialTissue: return paramsOf(document.materials[section.index].tissue);
    case Kind::Lamp: return paramsOf(document.stage.lamps[section.index]);
    case Kind::Scatter: return scatterParams(document.stage.scatter[section.index]);
    case Kind::Terrain: return paramsOf(document.stage.terrain);
    case Kind::Organ:
        return joined(linkParams(document, section.index), paramsOf(document.plant.organs[section.index]));
    case Kind::OrganPlacement:
        return typedParams(document.plant.organs[section.index].placement, "Where on the parent the copies grow.");
    case Kind::OrganShape: return typedParams(document.plant.organs[section.index].shape, "The form of each copy.");
    case Kind::Material: return materialParams(document, section.index);
    case Kind::MaterialRecipe: return typedParams(document.materials[section.index].recipe, recipeHelp);
    case Kind::MaterialFiles: return fileParamsOf(document.materials[section.index]);
    case Kind::Stage: return paramsOf(document.stage);
    case Kind::Ground: return textureParamsOf(document.stage.ground);
    case Kind::GroundRecipe: return typedParams(document.stage.ground.recipe, recipeHelp);
    case Kind::CloseUp: return paramsOf(document.closeUp);
    case Kind::Camera: break;
    }
    return paramsOf(document.camera);
}

std::vector<Section> sectionsOf(const Document& document) {
    std::vector<Section> sections{{Kind::Plant}, {Kind::Mesh}, {Kind::Game}};
    for (std::size_t index = 0; index < document.plant.organs.size(); ++index) {
        sections.insert(sections.end(),
                        {{Kind::Organ, index}, {Kind::OrganPlacement, index}, {Kind::OrganShape, index}});
    }
    for (std::size_t index = 0; index < document.materials.size(); ++index) {
        sections.insert(sections.end(), {{Kind::Material, index},
                                         {Kind::MaterialRecipe, index},
                                         {Kind::MaterialTissue, index},
                                         {Kind::MaterialFiles, index}});
    }
    for (std::size_t index = 0; index < document.stage.lamps.size(); ++index) {
        sections.push_back({Kind::Lamp, index});
    }
    for (std::size_t index = 0; index < document.stage.scatter.size(); ++index) {
        sections.push_back({Kind::Scatter, index});
    }
    sections.insert(
        sections.end(),
        {{Kind::Stage}, {Kind::Terrain}, {Kind::Ground}, {Kind::GroundRecipe}, {Kind::Camera}, {Kind::CloseUp}});
    return sections;
}

std::string pathOf(const Document& document, Section section) {
    const auto organ = [&] { return "organs." + document.plant.organs[section.index].id; };
    const auto material = [&] { return "materials." + document.materials[section.index].id; };
    switch (section.kind) {
    case Kind::Plant: return "";
    case Kind::Organ: return organ();
    case Kind::OrganPlacement: return organ() + ".placement";
    case Kind::OrganShape: return organ() + ".shape";
    case Kind::Material: return material();
    case Kind::MaterialRecipe: return material() + ".recipe";
    case Kind::MaterialFiles: return material() + ".files";
    case Kind::MaterialTissue: return material() + ".tissue";
    case Kind::Mesh: return "mesh";
    case Kind::Game: return "game";
    case Kind::Lamp: return "stage.lamps." + std::to_string(section.index);
    case Kind::Scatter: return "stage.scatter." + std::to_string(section.index);
    case Kind::Terrain: return "stage.terrain";
    case Kind::Stage: return "stage";
    case Kind::Ground: return "stage.ground";
    case Kind::GroundRecipe: return "stage.ground.recipe";
    case Kind::CloseUp: return "closeUp";
    case Kind::Camera: break;
    }
    return "camera";
}

std::string joinPath(std::string_view path, std::string_view key) {
    return std::string(path).append(path.empty() ? "" : ".").append(key);
}

Material& materialOf(Document& document, Section section) {
    return section.kind == Kind::Ground ? document.stage.ground : document.materials[section.index];
}

std::vector<FilePath> filesOf(const Document& document) {
    std::vector<FilePath> files = filesOf(document.stage.ground);
    for (const FilePath& file : {document.mesh.file, document.stage.environment, document.stage.terrain.heightmap}) {
        if (!file.empty()) {
            files.push_back(file);
        }
    }
    for (const Material& material : document.materials) {
        std::ranges::copy(filesOf(material), std::back_inserter(files));
    }
    return files;
}

void changePaths(Document& document, const std::function<FilePath(const FilePath&)>& change) {
    for (const Section section : sectionsOf(document)) {
        for (const Param& param : paramsOf(document, section)) {
            if (FilePath* const* file = std::get_if<FilePath*>(&param.member); file != nullptr && !(*file)->empty()) {
                **file = change(**file);
            }
        }
    }
}

std::uint64_t hashOf(Document document) {
    std::uint64_t hash = hashText(document.title);
    for (const Section section : sectionsOf(document)) {
        hash = mixHash(mixHash(hash, hashText(pathOf(document, section))), hashOf(paramsOf(document, section)));
    }
    return hash;
}

} // namespace understory
