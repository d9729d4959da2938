#pragma once

#include "generator/lod/game_settings.h"
#include "generator/organ.h"
#include "renderer/stage/camera.h"
#include "renderer/stage/stage.h"

namespace understory {

/// The artist's own mesh.
struct MeshSource {
    FilePath file{};
    float height = 0.0f;
    bool ownMaps = true;
    bool tissueColours = true;
};

/// Everything that a `.plant` file holds.
struct Document {
    std::string title;
    Plant plant;
    std::vector<Material> materials;
    Stage stage;
    Camera camera;
    Camera closeUp{.zoom = 3.0f};
    GameSettings game{};
    bool isScan = false; ///< The subject is the mesh, and the plant has no organs.
    MeshSource mesh{};   ///< In a plant, it replaces the main support.
};

/// One parameter table of a document.
struct Section {
    enum class Kind : std::uint8_t {
        Plant,
        Mesh,
        Game,
        Organ,
        OrganPlacement,
        OrganShape,
        Material,
        MaterialRecipe,
        MaterialTissue,
        MaterialFiles,
        Stage,
        Lamp,
        Scatter,
        Terrain,
        Ground,
        GroundRecipe,
        CloseUp,
        Camera
    };

    Kind kind = Kind::Plant;
    std::size_t index = 0; ///< Of the organ, material, lamp or scattering.

    bool operator==(const Section&) const = default;
};

/// The key of the row that chooses a placement, shape or recipe. Setting it invalidates the section's other rows.
inline constexpr std::string_view typeKey = "type";
/// What an organ without a parent grows on.
inline constexpr std::string_view groundId = "ground";

/// The ids that another organ or material may not have.
template <class Item>
std::vector<std::string> takenIds(const std::vector<Item>& items) {
    std::vector<std::string> ids(std::is_same_v<Item, Organ> ? 1 : 0, std::string(groundId));
    std::ranges::transform(items, std::back_inserter(ids), &Item::id);
    return ids;
}

/// Ids end up in file names, so they are kept plain, and differ by more than their case.
Status checkId(const std::string& id, std::span<const std::string> taken);

Params paramsOf(Document& document, Section section);
std::vector<Section> sectionsOf(const Document& document);

/// Such as `organs.cap.shape`. The plant's own section has an empty path.
std::string pathOf(const Document& document, Section section);
std::string joinPath(std::string_view path, std::string_view key);

/// The material that a material's or the ground's section belongs to.
Material& materialOf(Document& document, Section section);

/// Every file that the document reads.
std::vector<FilePath> filesOf(const Document& document);

/// Changes each of the document's paths that is not empty.
void changePaths(Document& document, const std::function<FilePath(const FilePath&)>& change);

/// Changes whenever any parameter does.
std::uint64_t hashOf(Document document);

} // namespace understory
