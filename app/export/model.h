#pragma once

#include "generator/core/mesh.h"
#include "generator/core/result.h"

#include <algorithm>
#include <map>
#include <optional>

namespace understory {

enum class MeshFormat : std::uint8_t { Fbx, Obj, Glb, Gltf };
inline constexpr std::array<std::string_view, 4> meshExtensions{"fbx", "obj", "glb", "gltf"};

/// An image of a glTF material: the name of a file beside a .gltf, and the PNG that goes into a .glb.
struct GltfImage {
    std::string file;
    std::vector<unsigned char> png{};
};

enum class GltfSlot : std::uint8_t { BaseColour, Normal, Orm, Transmission, Thickness, Emissive };

/// A material as a mesh file knows it. The maps are file names, in the mesh file's folder, or empty.
struct FileMaterial {
    std::string name;
    std::string albedo{};
    std::string normal{};
    std::string roughness{};
    std::string emissive{};
    bool isCutOut = false; ///< The albedo's alpha is its opacity.
    bool isTwoSided = false;
    float glow = 0.0f;
    float thicknessRange = 0.0f; ///< In millimetres.
    std::map<GltfSlot, GltfImage> gltfImages{};
};

/// What the wind needs to know at a vertex.
struct WindVertex {
    vec2 pivotUv; ///< Its bone's texel in the Pivot Painter textures.
    vec4 colour;  ///< Flutter, phase, bend and open sky.
};

struct ModelObject {
    std::string name;
    const Mesh* mesh;
    std::vector<WindVertex> wind{}; ///< For each vertex, or for none.
    float distance = 0.0f;          ///< From where it is shown, in metres.
    bool hasMaterials = true;

    /// The materials that it wears, in the order that it first does.
    [[nodiscard]] std::vector<std::size_t> slotMaterials() const {
        std::vector<std::size_t> used;
        for (const Submesh& submesh : mesh->submeshes) {
            if (hasMaterials && std::ranges::count(used, submesh.material) == 0) {
                used.push_back(submesh.material);
            }
        }
        return used;
    }
};

/// What goes into a mesh file. The names must be fit for a file.
struct Model {
    std::string name;
    std::vector<ModelObject> levels{};
    std::optional<ModelObject> collision{};
    std::map<std::size_t, FileMaterial> materials{}; ///< Only those that are worn, by the submeshes' numbers.
    bool hasLodGroup = true;

    /// Whether the levels have a parent, which takes the model's name. A lone object has that name itself.
    [[nodiscard]] bool isChain() const { return levels.front().name != name; }
    [[nodiscard]] std::size_t placeOf(std::size_t material) const {
        return std::distance(materials.begin(), materials.find(material));
    }
    [[nodiscard]] std::vector<const ModelObject*> objects() const {
        std::vector<const ModelObject*> all;
        for (const ModelObject& level : levels) {
            all.push_back(&level);
        }
        if (collision) {
            all.push_back(&*collision);
        }
        return all;
    }
};

/// File contents by file name.
using EncodedFiles = std::map<std::string, std::string>;

} // namespace understory
