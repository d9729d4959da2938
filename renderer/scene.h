#pragma once

#include "renderer/stage/detail.h"
#include "renderer/stage/sky.h"
#include "renderer/stage/strewing.h"
#include "textures/material.h"
#include "textures/texture_set.h"

namespace understory {

struct SceneMaterial {
    TextureSet textures; ///< It may lack the subdermal, scatter and thickness maps, and `settings` then stands in.
    Material settings{};
    std::optional<Profile> profile{};
    Diffusion diffusion = Diffusion::None; ///< Never automatic. No two of a scene's materials use texture space.
    float uvSide = 0.0f;                   ///< The millimetres that a unit of UV spans.

    float tileSize = 0.0f; ///< In metres, if the maps tile.

    bool isRounded = false;   ///< Its normals say which way the crown faces, and not which side of a card is up.
    bool isBillboard = false; ///< It has no back, and casts no shadow.

    [[nodiscard]] bool hasParallax() const {
        return tileSize > 0.0f && textures[Map::Height] && !textures.opacity &&
               settings.translucency == Translucency::Opaque;
    }
    [[nodiscard]] bool isSolid() const { return settings.translucency == Translucency::Solid; }
    [[nodiscard]] bool isTissue() const { return isSolid() || diffusion != Diffusion::None; }
    [[nodiscard]] bool isHero() const { return diffusion == Diffusion::Texture; }
    bool operator==(const SceneMaterial& other) const {
        return textures == other.textures && hashOf(settings) == hashOf(other.settings) && diffusion == other.diffusion;
    }
};

/// Something that stands round the plant many times over: litter, grass, other trees.
struct Prop {
    std::shared_ptr<const Details> details;
    std::shared_ptr<const std::vector<SceneMaterial>> materials; ///< Null for the subject's own.
    Strewing strewing{};

    bool operator==(const Prop&) const = default;
};

/// Everything that is drawn. It is made away from the GL thread, and never changes afterward.
struct Scene {
    std::shared_ptr<const Mesh> mesh;
    std::vector<SceneMaterial> materials;
    std::shared_ptr<const SkyOcclusion> skyOcclusion;
    std::shared_ptr<const Details> details;
    SceneMaterial ground;
    std::vector<Prop> props;
    std::shared_ptr<const Sky> environment; ///< This and the next only if the stage names a file.
    std::shared_ptr<const Heightmap> heightmap;

    std::vector<std::size_t> levelTriangles{}; ///< Of each level of the game asset, if the mesh is one of them.

    [[nodiscard]] bool hasSolids() const;
    [[nodiscard]] bool hasProfiles() const;
    /// Compares which results the scenes are made of, not their contents.
    bool operator==(const Scene&) const = default;
};

/// Gives each material its profile and the technique that suits it. Unless it is asked for, texture space goes only to
/// a scan: a grown organ's UVs have poles, and a seam down every part.
void chooseDiffusion(Scene& scene, bool isScan);

/// The part of a mesh that shows above the ground, or a small box if there is none.
Box visibleBounds(const Mesh& mesh);

/// The share of a material's triangles that is opaque, from a sample of them.
float opaqueShare(const Mesh& mesh, std::size_t material, const TextureSet& textures);

/// The mean of each of the first three channels, from a sample of the texels.
vec3 meanColour(const Image& image);

} // namespace understory
