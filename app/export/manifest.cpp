#include "app/export/manifest.h"

#include "generator/core/random.h"

#include <QRegularExpression>
#include <fmt/core.h>
#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

namespace understory {
namespace {

namespace mustache = kainjow::mustache;

Json listOf(const vec3& bands) {
    return {shortestDecimal(bands.x), shortestDecimal(bands.y), shortestDecimal(bands.z)};
}

mustache::data dataOf(const Json& json) {
    if (json.is_boolean()) {
        return {json.get<bool>()};
    }
    if (!json.is_structured()) {
        return {json.is_string() ? json.get<std::string>() : json.dump()};
    }
    mustache::data data(json.is_array() ? mustache::data::type::list : mustache::data::type::object);
    for (const auto& [key, value] : json.items()) {
        json.is_array() ? data.push_back(dataOf(value)) : data.set(key, dataOf(value));
    }
    return data;
}

} // namespace

float distanceOf(std::size_t level, float radius) {
    return level == 0 ? 0.0f : radius / (screenShareOf(level) * std::tan(pi / 6.0f));
}

Json describeMaterial(const AssetMaterial& material, const std::string& name, std::size_t index, const Json& maps) {
    const TextureSet& set = material.maps;
    const std::optional<Profile> profile = profileOf(material.settings.tissue);
    const vec3 reach = profile ? 1.0f / profile->attenuation
                               : shared::subsurfaceRadius(0.0f, meanColour(*set[Map::Scatter]),
                                                          tissueScaleOf(material.settings).reach);
    const vec3 tint = meanColour(*set[Map::Subdermal]) + 1e-4f;
    return {{"index", index},
            {"name", name},
            {"is_opaque", material.shading == Shading::Opaque},
            {"is_foliage", material.shading == Shading::Foliage},
            {"is_flesh", material.shading == Shading::Flesh},
            {"is_billboard", material.shading == Shading::Billboard},
            {"is_cut_out", set.opacity != nullptr},
            {"is_rounded", material.isRounded},
            {"glow", shortestDecimal(material.settings.glow)},
            {"thickness_range_mm", shortestDecimal(set.thicknessRange)},
            {"height_range_mm", shortestDecimal(set.heightRange)},
            {"scatter_mm", listOf(reach)},
            {"scatter_tint", listOf(tint / std::max({tint.x, tint.y, tint.z}))},
            {"maps", maps}};
}

void describeModel(const Model& model, Json& manifest) {
    Box box;
    Json levels = Json::array();
    for (const ModelObject& level : model.levels) {
        box.add(level.mesh->bounds);
        const std::size_t index = levels.size();
        const bool isLast = index + 1 == model.levels.size();
        Json slots = Json::array();
        for (const std::size_t material : level.slotMaterials()) {
            slots.push_back({{"slot", slots.size()},
                             {"material", model.materials.at(material).name},
                             {"material_index", model.placeOf(material)}});
        }
        levels.push_back(
            {{"index", index},
             {"object", level.name},
             {"triangles", level.mesh->triangleCount()},
             {"is_billboard", manifest["materials"][model.placeOf(level.slotMaterials().front())]["is_billboard"]},
             {"from_m", shortestDecimal(level.distance)},
             {"to_m", shortestDecimal(isLast ? 0.0f : model.levels[index + 1].distance)},
             {"from_screen", shortestDecimal(screenShareOf(index))},
             {"to_screen", shortestDecimal(isLast ? 0.0f : screenShareOf(index + 1))},
             {"slots", slots}});
    }
    manifest["object"] = model.name;
    if (model.collision) {
        manifest["collision"] = model.collision->name;
    }
    manifest["height_m"] = shortestDecimal(model.levels.front().mesh->bounds.size().y);
    manifest["radius_m"] = shortestDecimal(model.levels.front().mesh->bounds.radius());
    for (int axis = 0; axis < 3; ++axis) {
        manifest["box"][std::array{"x", "y", "z"}.at(axis)] = shortestDecimal(box.low[axis]);
        manifest["box"][std::array{"width", "height", "depth"}.at(axis)] = shortestDecimal(box.size()[axis]);
    }
    manifest["levels"] = levels;
}

std::string identifierOf(const std::string& name) {
    static const QRegularExpression other("[^A-Za-z0-9]");
    return fmt::format("Plant_{}_{:06x}", QString::fromStdString(name).replace(other, "_").toStdString(),
                       hashText(name) >> 40U);
}

std::string filledIn(const SetUpFile& file, const Json& manifest) {
    mustache::mustache parsed(file.text);
    // Every name is plain already, and none is HTML.
    parsed.set_custom_escape(std::identity());
    return parsed.render(dataOf(manifest));
}

} // namespace understory
