#include "renderer/material_table.h"

#include "shaders/shared/frame.glsl"

namespace understory {
namespace {

shared::MaterialUniforms uniformsOf(const SceneMaterial& material) {
    const Material& settings = material.settings;
    const Tissue& tissue = settings.tissue;
    const shared::TissueScale scale = tissueScaleOf(settings);
    const std::optional<Profile>& profile = material.profile;
    const auto mean = [&](Map map) {
        return material.textures[map] ? meanColour(*material.textures[map]) : vec3(1.0f);
    };
    return {.reflectance{profile ? profile->reflectance : vec3(1.0f), tissue.preScatter},
            .attenuation{profile ? profile->attenuation : vec3(0.0f), 0.0f},
            .thicknessRange = scale.thicknessRange,
            .reach = scale.reach,
            .exponential = scale.exponential,
            .translucency = static_cast<int>(settings.translucency),
            .saturation = settings.saturation,
            .scatterSaturation = settings.scatterSaturation,
            .hueShift = settings.hueShift,
            .liveThickness = std::min(tissue.liveThickness / scale.thicknessRange, 1.0f),
            .shine = tissue.shine,
            .isMoist = tissue.finish == Finish::Moist ? 1 : 0,
            .diffusion = static_cast<int>(material.diffusion),
            .uvSide = material.uvSide,
            .tiling{material.tileSize,
                    material.hasParallax() ? 0.001f * material.textures.heightRange / material.tileSize : 0.0f, 0.0f,
                    0.0f},
            .meanSubdermal{mean(Map::Subdermal) / (mean(Map::Albedo) + 1e-4f), mean(Map::Roughness).x},
            .meanScatter{mean(Map::Scatter), mean(Map::Thickness).x},
            .glow = settings.glowColour * settings.glow};
}

} // namespace

void MaterialTable::set(std::span<const SceneMaterial> materials) {
    constexpr int width = 2 * shared::SLAB_SLOTS + shared::GAUSSIAN_COUNT;
    std::array<shared::MaterialUniforms, shared::MAX_MATERIALS> numbers{};
    std::vector<vec4> rows(materials.size() * width, vec4(1.0f));
    for (std::size_t index = 0; index < materials.size(); ++index) {
        numbers.at(index) = uniformsOf(materials[index]);
        if (const std::optional<Profile>& profile = materials[index].profile) {
            const auto widened = [](const vec3& colour) { return vec4(colour, 0.0f); };
            auto column = std::ranges::transform(profile->transmitted, &rows[index * width], widened).out;
            column = std::ranges::transform(profile->reflected, column, widened).out;
            std::ranges::copy(profile->gaussians, column);
        }
    }
    numbers_.upload(std::as_bytes(std::span(numbers)));
    profiles_ = gl::Texture(ivec2(width, materials.size()), {GL_RGBA32F, GL_LINEAR});
    profiles_.upload(GL_RGBA, GL_FLOAT, rows.data());
}

void MaterialTable::bind() const {
    glBindBufferBase(GL_UNIFORM_BUFFER, 1, numbers_.name());
    profiles_.bind(12);
}

} // namespace understory
