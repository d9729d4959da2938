#pragma once

#include "textures/game/atlas.h"
#include "textures/game/card_chart.h"
#include "textures/game/game_asset.h"

#include <map>

namespace understory {

enum class AtlasKind : std::uint8_t { Foliage, Flesh, Billboard };

/// Where everything that the levels are made of finds its texels, and the meshes that follow from that.
class AssetLayout {
public:
    /// All that it is given must outlive it. `billboardRetouch` is used when the atlases are baked.
    AssetLayout(const GrownPlant& grown, const Survey& survey, const GameSettings& settings,
                const Retouch& billboardRetouch);

    [[nodiscard]] const std::map<AtlasKind, Atlas>& atlases() const { return atlases_; }
    /// The plant's materials that stay as they are. They come first among the asset's, and the atlases after them.
    [[nodiscard]] const std::vector<std::size_t>& tiledMaterials() const { return tiled_; }
    /// All the parts that are exported.
    [[nodiscard]] std::span<const std::uint32_t> everything() const { return everything_; }
    /// The metres that a unit of UV spans in each of the plant's materials.
    [[nodiscard]] std::span<const float> uvSides() const { return uvSides_; }
    [[nodiscard]] bool hasCards() const;
    /// The cards of each level are scaled until `excessOf`, the ratio of its silhouette to the plant's, is near 1.
    [[nodiscard]] std::vector<Mesh> meshes(const std::function<float(const Mesh&)>& excessOf) const;

private:
    struct Place {
        AtlasKind atlas;
        std::size_t chart;
    };
    struct PlacedCard {
        Card card;
        std::size_t chart;
    };
    struct Level {
        LevelPlan plan;
        std::vector<std::size_t> exemplars{};
        std::vector<std::vector<PlacedCard>> cards{}; ///< Of each cluster that is an exemplar.
    };

    void planLevels();
    void chartParts(const LevelPlan& plan);
    void chartClusters(Level& level, int index);
    void pack();
    [[nodiscard]] AtlasKind atlasFor(std::size_t material) const;
    [[nodiscard]] std::size_t materialOf(AtlasKind kind) const;
    [[nodiscard]] Mesh meshOf(const Level& level, float cardScale) const;

    const GrownPlant* grown_;
    const Survey* survey_;
    const GameSettings* settings_;
    std::vector<float> uvSides_;
    std::vector<std::uint32_t> everything_;
    std::vector<Level> levels_;
    std::vector<PlacedCard> billboards_;
    std::map<AtlasKind, Atlas> atlases_;
    std::vector<std::size_t> tiled_;
    std::map<std::uint32_t, Place> skins_;   ///< By part.
    std::map<std::size_t, Place> wholeMaps_; ///< By material.
    bool hasFlesh_ = false;
};

} // namespace understory
