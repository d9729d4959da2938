#pragma once

#include "generator/lod/game_settings.h"
#include "generator/lod/survey.h"
#include "textures/material.h"
#include "textures/texture_set.h"

#include <functional>
#include <stop_token>

namespace understory {

/// Which shader a material needs in an engine.
enum class Shading : std::uint8_t { Opaque, Foliage, Flesh, Billboard };
Shading shadingOf(const Material& material);

struct AssetMaterial {
    Material settings; ///< For an atlas, those of what takes up most of it, under the atlas's id.
    TextureSet maps;
    Shading shading = Shading::Opaque;
    bool isRounded = false;
};

/// A plant as an engine wants it. The levels share their materials and their bones, and each part has one bone.
struct GameAsset {
    std::vector<std::shared_ptr<const Mesh>> levels; ///< The finest first.
    std::vector<AssetMaterial> materials;
    Mesh collision;

    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] bool isBillboard(std::size_t level) const {
        return materials[levels[level]->submeshes.front().material].shading == Shading::Billboard;
    }
};

/// A level is shown once the plant's bounding sphere takes less than this share of the screen's height.
inline float screenShareOf(std::size_t level) { return std::min(1.2f / static_cast<float>(1U << level), 1.0f); }

/// A grown plant, and the way to its maps.
struct GrownPlant {
    const Plant* plant;
    const Mesh* mesh;
    std::span<const Material> materials;
    std::span<const Finishing> finishings;
    /// A material's maps, no larger than a size.
    std::function<Result<TextureSet>(std::size_t material, int size)> bake;
};

/// Tiling materials stay as they are, and the rest go into an atlas of foliage, one of flesh and one of billboards.
Result<GameAsset> makeGameAsset(const GrownPlant& grown, const GameSettings& settings, const std::stop_token& stop);

} // namespace understory
