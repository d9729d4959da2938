#include "textures/game/asset_layout.h"

#include "generator/core/parallel.h"
#include "generator/lod/collision.h"
#include "generator/lod/level_builder.h"
#include "shaders/shared/prelude.glsl"
#include "textures/game/surface_charts.h"
#include "textures/trace/uv_survey.h"

#include <bit>

namespace understory {
namespace {

/// How many clusters get pictures of their own. All do if a 2048² atlas would still show them sharply, as on a herb.
std::size_t exemplarCountOf(const Survey& survey, std::span<const Cluster> clusters, int level) {
    float area = 0.0f;
    for (const Cluster& cluster : clusters) {
        area += static_cast<float>(cluster.cardCount) * shared::square(cluster.box.radius());
    }
    const float texel = 0.0008f * std::sqrt(2.0f * survey.bounds.radius()) * std::exp2(static_cast<float>(level));
    const float share = 0.5f * shared::square(2048.0f * texel) / std::pow(3.0f, static_cast<float>(level)) / area;
    return share > 0.2f ? clusters.size()
                        : static_cast<std::size_t>(std::max(share * static_cast<float>(clusters.size()), 12.0f));
}

/// Takes an exemplar's cards to another cluster, at the size at which they cover as much as that does.
mat4 placingOf(const Cluster& exemplar, const Cluster& cluster, float cardScale) {
    const float scale = cardScale * glm::clamp(std::sqrt(cluster.mass.area / exemplar.mass.area), 0.5f, 1.5f);
    const glm::mat3 turn = scale * cluster.axes * glm::transpose(exemplar.axes);
    mat4 placing(turn);
    placing[3] = vec4(cluster.mass.centre - turn * exemplar.mass.centre, 1.0f);
    return placing;
}

} // namespace

AssetLayout::AssetLayout(const GrownPlant& grown, const Survey& survey, const GameSettings& settings,
                         const Retouch& billboardRetouch)
    : grown_(&grown), survey_(&survey), settings_(&settings) {
    float fleshArea = 0.0f;
    for (std::size_t material = 0; material < grown.materials.size(); ++material) {
        uvSides_.push_back(0.001f * uvSideOf(*grown.mesh, material));
        fleshArea += shadingOf(grown.materials[material]) == Shading::Flesh ? survey.areas[material] : 0.0f;
    }
    // A herb's few fleshy stalks are not worth a material of their own.
    hasFlesh_ = fleshArea > 0.25f * survey.mass.area;
    for (std::uint32_t part = 0; part < survey.parts.size(); ++part) {
        if (survey.parts[part].role != Role::Absent) {
            everything_.push_back(part);
        }
    }
    planLevels();
    for (int index = 0; Level & level : levels_) {
        chartParts(level.plan);
        chartClusters(level, index++);
    }
    const bool hasBillboards = settings.hasBillboards && levels_.back().plan.mostTriangles() > maxBillboardTriangles;
    for (const Card& card : hasBillboards ? billboardsOf(survey, everything_) : std::vector<Card>()) {
        billboards_.push_back(
            {card, atlases_[AtlasKind::Billboard].add(cardChart(survey, card, everything_, billboardRetouch))});
    }
    pack();
}

void AssetLayout::planLevels() {
    constexpr std::size_t leastLowerBudget = 2 * maxBillboardTriangles;
    const std::size_t budget =
        std::min(budgetOf(*settings_, survey_->bounds.high.y), std::max(grown_->mesh->triangleCount(), leastTriangles));
    std::vector<LevelPlan> plans(std::clamp<int>(std::bit_width(budget / leastLowerBudget), 1, settings_->levels));
    parallelFor(plans.size(), 1, [&](std::size_t level) { plans[level] = planLevel(*survey_, budget >> level); });
    for (LevelPlan& plan : plans) {
        if (levels_.empty() || 5 * plan.mostTriangles() < 4 * levels_.back().plan.mostTriangles()) {
            levels_.push_back({std::move(plan)});
        }
    }
}

AtlasKind AssetLayout::atlasFor(std::size_t material) const {
    const bool isSheet = grown_->materials[material].translucency == Translucency::Sheet;
    return hasFlesh_ && !isSheet && grown_->finishings[material].coverage == 1.0f ? AtlasKind::Flesh
                                                                                  : AtlasKind::Foliage;
}

void AssetLayout::chartParts(const LevelPlan& plan) {
    for (const KeptPart& kept : plan.kept) {
        const PartFacts& part = survey_->parts[kept.part];
        const Material& material = grown_->materials[part.material];
        const AtlasKind kind = atlasFor(part.material);
        if (grown_->finishings[part.material].isTiled) {
            if (std::ranges::count(tiled_, part.material) == 0) {
                tiled_.push_back(part.material);
            }
        } else if (part.role == Role::Body && (part.bearsRelief || isTraced(material))) {
            if (!skins_.contains(kept.part)) {
                skins_[kept.part] = {kind, atlases_[kind].add(skinChart(*survey_, kept))};
            }
        } else if (!wholeMaps_.contains(part.material)) {
            wholeMaps_[part.material] = {
                kind, atlases_[kind].add(
                          materialChart(*survey_, part.material, uvSides_[part.material], textureSizeOf(material)))};
        }
    }
}

void AssetLayout::chartClusters(Level& level, int index) {
    const std::vector<Cluster>& clusters = level.plan.clusters;
    level.exemplars = chooseExemplars(*survey_, clusters, exemplarCountOf(*survey_, clusters, index));
    level.cards.resize(clusters.size());
    for (const std::size_t exemplar : level.exemplars) {
        if (level.cards[exemplar].empty()) {
            for (const Card& card : cardsOf(*survey_, clusters[exemplar])) {
                Chart chart = cardChart(*survey_, card, clusters[exemplar].parts);
                chart.weight = std::exp2(-static_cast<float>(index));
                level.cards[exemplar].push_back({card, atlases_[AtlasKind::Foliage].add(std::move(chart))});
            }
        }
    }
}

void AssetLayout::pack() {
    float greatest = 0.0f;
    for (const auto& [kind, atlas] : atlases_) {
        greatest = std::max(greatest, kind == AtlasKind::Billboard ? 0.0f : atlas.demand());
    }
    for (auto& [kind, atlas] : atlases_) {
        // A tree's billboards are seen larger than a herb's.
        const float halvings = kind != AtlasKind::Billboard ? std::round(0.5f * std::log2(greatest / atlas.demand()))
                               : survey_->bounds.high.y > treeHeight ? 1.0f
                                                                     : 2.0f;
        atlas.pack(std::max(settings_->atlasSize >> static_cast<int>(std::min(halvings, 3.0f)), minTextureSize));
    }
}

bool AssetLayout::hasCards() const {
    return std::ranges::any_of(levels_, [](const Level& level) { return !level.plan.clusters.empty(); });
}

std::size_t AssetLayout::materialOf(AtlasKind kind) const {
    return tiled_.size() + std::distance(atlases_.begin(), atlases_.find(kind));
}

Mesh AssetLayout::meshOf(const Level& level, float cardScale) const {
    LevelBuilder builder(*survey_);
    for (const KeptPart& kept : level.plan.kept) {
        const std::size_t material = survey_->parts[kept.part].material;
        std::vector<Vertex> vertices = verticesOf(*survey_, kept);
        if (const auto tiled = std::ranges::find(tiled_, material); tiled != tiled_.end()) {
            builder.addPart(tiled - tiled_.begin(), kept, vertices);
            continue;
        }
        const bool hasSkin = skins_.contains(kept.part);
        const Place place = hasSkin ? skins_.at(kept.part) : wholeMaps_.at(material);
        const std::vector<vec2> skinUvs = hasSkin ? skinUvsOf(*survey_, kept) : std::vector<vec2>();
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            vertices[index].uv =
                atlases_.at(place.atlas).uvsOf(place.chart).at(hasSkin ? skinUvs[index] : vertices[index].uv);
        }
        builder.addPart(materialOf(place.atlas), kept, vertices);
    }
    for (std::size_t index = 0; index < level.exemplars.size(); ++index) {
        const Cluster& cluster = level.plan.clusters[index];
        const mat4 placing = placingOf(level.plan.clusters[level.exemplars[index]], cluster, cardScale);
        for (const auto& [card, chart] : level.cards[level.exemplars[index]]) {
            builder.addCard(materialOf(AtlasKind::Foliage), card, atlases_.at(AtlasKind::Foliage).uvsOf(chart), placing,
                            settings_->rounding, grown_->mesh->parts[cluster.sprigs.front()].bone);
        }
    }
    return builder.finish();
}

std::vector<Mesh> AssetLayout::meshes(const std::function<float(const Mesh&)>& excessOf) const {
    std::vector<Mesh> meshes;
    for (const Level& level : levels_) {
        Mesh& mesh = meshes.emplace_back(meshOf(level, 1.0f));
        float scale = 1.0f;
        for (int round = 0; round < 4 && !level.plan.clusters.empty(); ++round) {
            const float excess = excessOf(mesh);
            if (std::abs(excess - 1.0f) < 0.02f) {
                break;
            }
            // Cards overlap, so a silhouette grows more slowly than their area does.
            scale = glm::clamp(scale / (excess + 1e-6f), 0.7f, 1.4f);
            mesh = meshOf(level, scale);
        }
    }
    if (!billboards_.empty()) {
        LevelBuilder builder(*survey_);
        for (const auto& [card, chart] : billboards_) {
            builder.addCard(materialOf(AtlasKind::Billboard), card, atlases_.at(AtlasKind::Billboard).uvsOf(chart),
                            mat4(1.0f), 0.0f, shared::NO_BONE);
        }
        meshes.push_back(builder.finish());
    }
    shareBones(grown_->mesh->bones, meshes);
    return meshes;
}

} // namespace understory
