#include "app/pipeline/document_json.h"

#include "app/pipeline/library.h"
#include "app/pipeline/param_json.h"
#include "shaders/shared/frame.glsl"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace understory {
namespace {

using Kind = Section::Kind;

struct Nested {
    std::string_view key;
    Section section;
};

constexpr std::string_view lampsKey = "lamps";
constexpr std::string_view scatterKey = "scatter";
constexpr std::string_view presetKey = "preset";

std::vector<Nested> nestedIn(Section section) {
    switch (section.kind) {
    case Kind::Plant:
        return {{"mesh", {Kind::Mesh}},
                {"game", {Kind::Game}},
                {"stage", {Kind::Stage}},
                {"camera", {Kind::Camera}},
                {"closeUp", {Kind::CloseUp}}};
    case Kind::Organ:
        return {{"placement", {Kind::OrganPlacement, section.index}}, {"shape", {Kind::OrganShape, section.index}}};
    case Kind::Material:
        return {{"recipe", {Kind::MaterialRecipe, section.index}},
                {"tissue", {Kind::MaterialTissue, section.index}},
                {"files", {Kind::MaterialFiles, section.index}}};
    case Kind::Stage: return {{"terrain", {Kind::Terrain}}, {"ground", {Kind::Ground}}};
    case Kind::Ground: return {{"recipe", {Kind::GroundRecipe}}};
    default: return {};
    }
}

/// The keys of a section that are not parameters, and that `parseDocument` reads itself.
std::vector<std::string_view> structuralKeys(Section section) {
    if (section.kind == Kind::Plant) {
        return {"format", "title", "organs", "materials"};
    }
    return section.kind == Kind::Organ || section.kind == Kind::Material ? std::vector<std::string_view>{"id"}
                                                                         : std::vector<std::string_view>{};
}

Json writeSection(Document& document, Section section, Json object = Json::object()) {
    for (const Param& param : paramsOf(document, section)) {
        object[param.key] = toJson(param);
    }
    for (const Nested& nested : nestedIn(section)) {
        object[nested.key] = writeSection(document, nested.section);
    }
    const auto writeList = [&](std::string_view key, Kind kind, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            object[key].push_back(writeSection(document, {kind, index}));
        }
    };
    if (section.kind == Kind::Stage) {
        writeList(lampsKey, Kind::Lamp, document.stage.lamps.size());
        writeList(scatterKey, Kind::Scatter, document.stage.scatter.size());
    }
    return object;
}

Status readList(const Json& list, Document& document, Kind kind) {
    for (std::size_t index = 0; index < list.size(); ++index) {
        RETURN_IF_FAILED(readSection(list[index], document, {kind, index}));
    }
    return {};
}

template <class Item>
Status readStageList(const Json& list, std::string_view key, std::size_t limit, std::vector<Item>& items,
                     Document& document, Kind kind) {
    if (!list.is_array() || list.size() > limit) {
        return Error{fmt::format("stage.{}: expected a list of up to {} entries", key, limit)};
    }
    items.assign(list.size(), {});
    return readList(list, document, kind);
}

Status readKey(const std::string& key, const Json& json, Document& document, Section section) {
    const std::string path = pathOf(document, section);
    std::vector<std::string_view> known;
    for (const Param& param : paramsOf(document, section)) {
        if (param.key == key) {
            const Status status = fromJson(json, param);
            return status ? status : status.error().in(joinPath(path, key));
        }
        known.push_back(param.key);
    }
    if (section.kind == Kind::Stage) {
        if (key == lampsKey) {
            return readStageList(json, key, shared::MAX_LAMPS, document.stage.lamps, document, Kind::Lamp);
        }
        if (key == scatterKey) {
            return readStageList(json, key, maxStrewings, document.stage.scatter, document, Kind::Scatter);
        }
        if (key == presetKey) {
            const Status status = setStage(document, json.is_string() ? json.get<std::string>() : json.dump());
            return status ? status : status.error().in(joinPath(path, key));
        }
        known.insert(known.end(), {lampsKey, scatterKey, presetKey});
    }
    for (const Nested& nested : nestedIn(section)) {
        if (nested.key == key) {
            return readSection(json, document, nested.section);
        }
        known.push_back(nested.key);
    }
    std::ranges::copy(structuralKeys(section), std::back_inserter(known));
    std::erase(known, key);
    const Error error = unknownWord("key", key, known);
    return path.empty() ? error : error.in(path);
}

Status checkFormat(const Json& json) {
    if (!json.is_object() || !json.contains("format") || !json["format"].is_number() || json["format"] < 1) {
        return Error{fmt::format("not a plant file: it must be an object with \"format\": {}", plantFormatVersion)};
    }
    if (json["format"] > plantFormatVersion) {
        return Error{fmt::format("saved by a newer Understory in format {}; this one reads format {}",
                                 json["format"].dump(), plantFormatVersion)};
    }
    return {};
}

/// Makes one item for each object in the list, with its id.
template <class Item>
Status readIds(const Json& json, const std::string& key, std::size_t limit, std::vector<Item>& items) {
    if (!json.contains(key) || !json[key].is_array() || json[key].empty() || json[key].size() > limit) {
        return Error{fmt::format("{}: expected a list of 1 to {} {}", key, limit, key)};
    }
    for (const Json& object : json[key]) {
        const bool hasId = object.is_object() && object.contains("id") && object["id"].is_string();
        const std::string id = hasId ? object["id"].get<std::string>() : std::string();
        if (const Status status = checkId(id, takenIds(items)); !status) {
            return status.error().in(fmt::format("{}[{}].id", key, items.size()));
        }
        items.emplace_back().id = id;
    }
    return {};
}

} // namespace

Json toJson(Document document) {
    Json json = writeSection(document, {Kind::Plant}, {{"format", plantFormatVersion}, {"title", document.title}});
    for (std::size_t index = 0; index < document.plant.organs.size(); ++index) {
        json["organs"].push_back(
            writeSection(document, {Kind::Organ, index}, {{"id", document.plant.organs[index].id}}));
    }
    for (std::size_t index = 0; index < document.materials.size(); ++index) {
        json["materials"].push_back(
            writeSection(document, {Kind::Material, index}, {{"id", document.materials[index].id}}));
    }
    return json;
}

Status readSection(const Json& json, Document& document, Section section) {
    if (!json.is_object()) {
        return Error{pathOf(document, section) + ": expected an object"};
    }
    // A type decides which other keys there are, and a preset what they change, wherever either stands.
    const std::string_view firstKey = section.kind == Kind::Stage ? presetKey : typeKey;
    if (const auto first = json.find(firstKey); first != json.end()) {
        RETURN_IF_FAILED(readKey(first.key(), *first, document, section));
    }
    const std::vector<std::string_view> structural = structuralKeys(section);
    for (const auto& [key, value] : json.items()) {
        if (key != firstKey && std::ranges::find(structural, key) == structural.end()) {
            RETURN_IF_FAILED(readKey(key, value, document, section));
        }
    }
    return {};
}

Result<Document> parseDocument(std::string_view text) {
    const Result<Json> parsed = parseJson(text);
    RETURN_IF_FAILED(parsed);
    const Json& json = *parsed;
    RETURN_IF_FAILED(checkFormat(json));

    Document document;
    if (json.contains("title") && !json["title"].is_string()) {
        return Error{"title: expected text"};
    }
    document.title = json.value("title", "");
    document.isScan = json.contains("mesh") && !json.contains("organs");
    if (!document.isScan) {
        RETURN_IF_FAILED(readIds(json, "organs", maxOrgans, document.plant.organs));
    }
    RETURN_IF_FAILED(readSection(json, document, {Kind::Plant}));
    RETURN_IF_FAILED(readIds(json, "materials", maxMaterials, document.materials));
    RETURN_IF_FAILED(readList(json.value("organs", Json::array()), document, Kind::Organ));
    for (std::size_t index = 0; Organ & organ : document.plant.organs) {
        organ.youngMaterial = json["organs"][index++].contains("youngMaterial") ? organ.youngMaterial : organ.material;
    }
    RETURN_IF_FAILED(readList(json["materials"], document, Kind::Material));
    return document;
}

Status applySetting(Document& document, std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
        return Error{"expected KEY=VALUE"};
    }
    const std::string_view path = setting.substr(0, equals);
    const std::string_view text = setting.substr(equals + 1);
    const Result<Json> parsed = parseJson(text);
    const Json value = parsed ? *parsed : Json(text);

    Section deepest{Kind::Plant};
    std::string_view rest = path;
    std::vector<std::string> owners;
    for (const Section section : sectionsOf(document)) {
        const std::string prefix = pathOf(document, section) + ".";
        if (path.starts_with(prefix) && path.size() - prefix.size() < rest.size()) {
            deepest = section;
            rest = path.substr(prefix.size());
        }
        if (section.kind == Kind::Organ || section.kind == Kind::Material) {
            owners.push_back(pathOf(document, section));
        }
    }
    if (rest.starts_with("organs.") || rest.starts_with("materials.")) {
        const std::vector<std::string_view> known(owners.begin(), owners.end());
        return unknownWord("organ or material", rest.substr(0, rest.find('.', rest.find('.') + 1)), known);
    }
    // What follows a parameter's key names one of its parts, such as `variance`.
    const std::size_t dot = rest.find('.');
    const std::string key(rest.substr(0, dot));
    return readKey(key, dot == std::string_view::npos ? value : Json{{rest.substr(dot + 1), value}}, document, deepest);
}

} // namespace understory
