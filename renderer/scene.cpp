#include "renderer/scene.h"

#include "textures/trace/uv_survey.h"

namespace understory {

bool Scene::hasSolids() const {
    return std::ranges::any_of(mesh->submeshes,
                               [&](const Submesh& part) { return materials[part.material].isSolid(); });
}

bool Scene::hasProfiles() const {
    return std::ranges::any_of(materials, [](const SceneMaterial& material) { return material.profile.has_value(); });
}

void chooseDiffusion(Scene& scene, bool isScan) {
    SceneMaterial* hero = nullptr;
    std::pair<bool, float> heroRank{};
    for (std::size_t index = 0; index < scene.materials.size(); ++index) {
        SceneMaterial& material = scene.materials[index];
        const Tissue& tissue = material.settings.tissue;
        material.uvSide = uvSideOf(*scene.mesh, index);
        material.profile = material.settings.translucency != Translucency::Opaque ? profileOf(tissue) : std::nullopt;
        if (!material.profile || tissue.diffusion == Diffusion::None) {
            continue;
        }
        material.diffusion = Diffusion::Screen;
        // Light that spreads over much of a body does not follow its skin, as a blur in texture space does.
        const bool suits = isScan && material.isSolid() && tissue.diffusion == Diffusion::Automatic &&
                           std::sqrt(material.profile->gaussians.back().w) < 0.01f * material.uvSide;
        const std::pair rank{tissue.diffusion == Diffusion::Texture, scene.skyOcclusion->areas[index]};
        if ((suits || rank.first) && rank > heroRank && uvKindOf(*scene.mesh, index) == UvKind::Unique) {
            hero = &material;
            heroRank = rank;
        }
    }
    if (hero != nullptr) {
        hero->diffusion = Diffusion::Texture;
    }
}

Box visibleBounds(const Mesh& mesh) {
    Box bounds = mesh.bounds;
    if (bounds.empty() || bounds.high.y <= 0.0f) {
        return {vec3(-0.05f, 0.0f, -0.05f), vec3(0.05f, 0.1f, 0.05f)};
    }
    bounds.low.y = std::max(bounds.low.y, 0.0f);
    return bounds;
}

float opaqueShare(const Mesh& mesh, std::size_t material, const TextureSet& textures) {
    const auto submesh = std::ranges::find(mesh.submeshes, material, &Submesh::material);
    if (!textures.opacity || submesh == mesh.submeshes.end()) {
        return 1.0f;
    }
    constexpr int samples = 256;
    const auto indices = mesh.indicesOf(*submesh);
    float sum = 0.0f;
    for (int sample = 0; sample < samples; ++sample) {
        const Dice dice = Dice(0).at(sample);
        const std::size_t first = dice.seed("triangle") % (indices.size() / 3) * 3;
        const auto uv = [&](std::size_t corner) { return mesh.vertices[indices[first + corner]].uv; };
        const vec2 place = glm::mix(uv(0), glm::mix(uv(1), uv(2), dice.unit("across")), std::sqrt(dice.unit("out")));
        const ivec2 texel = texelAt(place, textures.size(), textures.edge);
        sum += textures.opacity->at(0, texel.x, texel.y);
    }
    return sum / samples;
}

vec3 meanColour(const Image& image) {
    constexpr int count = 1024;
    vec3 sum(0.0f);
    for (int index = 0; index < count; ++index) {
        const ivec2 texel(vec2(slotCentre(index, count), glm::fract(goldenTurn * static_cast<float>(index))) *
                          vec2(image.size()));
        for (int channel = 0; channel < 3; ++channel) {
            sum[channel] += image.at(std::min(channel, image.channels() - 1), texel.x, texel.y);
        }
    }
    return sum / static_cast<float>(count);
}

} // namespace understory
