#include "app/editor/material_edits.h"

#include "app/pipeline/library.h"

namespace understory {

using Kind = Section::Kind;

Section existing(const Document& document, Section selection) {
    const std::vector<Section> sections = sectionsOf(document);
    if (std::ranges::find(sections, selection) != sections.end()) {
        return selection;
    }
    return {selection.kind == Kind::Lamp || selection.kind == Kind::Scatter ? Kind::Stage : Kind::Plant};
}

Section materialFor(const Document& document, Section selection) {
    selection = existing(document, selection);
    if (selection.kind == Kind::Stage || selection.kind == Kind::Lamp || selection.kind == Kind::Scatter ||
        selection.kind == Kind::Terrain) {
        return {Kind::Ground};
    }
    return {Kind::Material,
            selection.kind == Kind::Organ ? document.plant.organs[selection.index].material : selection.index};
}

void usePhotograph(OpenDocument& open, Section material, const FilePath& image) {
    open.edit(OpenDocument::tr("Use a photograph"), [&](Document& document) {
        Material& target = materialOf(document, material);
        PhotoRecipe photo;
        if (const auto* earlier = std::get_if<PhotoRecipe>(&target.recipe)) {
            photo = *earlier;
            photo.mask.clear();
        } else if (const Result<UvLayout> layout = uvLayoutOf(target);
                   layout && std::holds_alternative<TiledUvs>(*layout)) {
            // The photograph covers what the tile did.
            photo.width = 1000.0f * std::get<TiledUvs>(*layout).metres;
            photo.roughness = 0.85f;
        }
        photo.image = image;
        target.recipe = photo;
    });
}

void usePreset(OpenDocument& open, Section material, const std::string& preset) {
    const Result<Material> loaded = loadMaterialPreset(preset);
    open.edit(OpenDocument::tr("Use a preset"), [&](Document& document) {
        Material& target = materialOf(document, material);
        const std::string id = target.id;
        target = *loaded;
        target.id = id;
    });
}

} // namespace understory
