#include "renderer/passes/texture_diffusion_pass.h"

#include "renderer/gl/pass_scope.h"
#include "renderer/passes/draw.h"

#include <bit>

namespace understory {
namespace {

constexpr std::string_view passName = "texture diffusion";
constexpr int finestSide = 1024;

/// A wider Gaussian needs fewer texels: about two to its standard deviation.
auto layOutLevels(const Profile& profile, float uvSide) {
    std::array<glm::ivec4, shared::GAUSSIAN_COUNT + 1> places{};
    places.fill({0, finestSide, 0, 0});
    int column = finestSide;
    for (int index = 0; index < shared::GAUSSIAN_COUNT; ++index) {
        const float deviations = uvSide / std::sqrt(profile.gaussians.at(index).w);
        if (deviations < 2.0f * finestSide) {
            const int side =
                std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(1.6f * deviations))), 32, finestSide);
            places.at(index + 1) = {std::exchange(column, column + side), side, 0, 0};
        }
    }
    return places;
}

void drawUnwrapped(const Frame& frame, const std::string& fragment) {
    drawPlant(frame, {{"passes/flesh.vert", fragment}, frame.featuresWith("UNWRAPPED")}, &SceneMaterial::isHero);
}

} // namespace

void TextureDiffusionPass::drawStretch(const Frame& frame, const SceneMaterial& hero) {
    const gl::PassScope scope(passName, frame.times, stretch_.sized(ivec2(finestSide / 4)),
                              {.clearColour = vec4(1.0f / hero.uvSide)});
    drawUnwrapped(frame, "passes/stretch.frag");
}

void TextureDiffusionPass::blur(const Frame& frame, int level, float deviation) {
    const glm::ivec4 place = places_.at(level);
    const auto draw = [&](gl::Target& target, int column, const std::string& direction) {
        const gl::PassScope scope(passName, frame.times, target.sized(target[0].size()));
        glViewport(column, 0, place.y, place.y);
        frame.programs.use({{"passes/fullscreen.vert", "passes/texture_blur.frag"}, {direction}});
        glUniform1i(0, level);
        glUniform1f(1, deviation);
        frame.scene.drawFullScreen();
    };
    stretch_[0].bind(0);
    across_[0].bind(1);
    draw(across_, 0, "ACROSS");
    draw(levels_, place.x, "ALONG");
}

void TextureDiffusionPass::run(const Frame& frame, const std::deque<BeamMaps>& beams) {
    const auto& materials = frame.scene.scene().materials;
    const auto hero = std::ranges::find_if(materials, &SceneMaterial::isHero);
    if (hero == materials.end()) {
        return;
    }
    const Profile profile = hero->profile.value_or(Profile{});
    places_ = layOutLevels(profile, hero->uvSide);
    placeBlock_.bindUniforms(4, places_);
    drawStretch(frame, *hero);
    across_.sized(ivec2(finestSide));
    {
        const gl::PassScope scope(passName, frame.times,
                                  levels_.sized({places_.back().x + places_.back().y, finestSide}),
                                  {.clearColour = vec4(0.0f), .adds = true});
        glViewport(0, 0, finestSide, finestSide);
        for (const BeamMaps& beam : beams) {
            beam.bindShadow();
            drawUnwrapped(frame, "passes/irradiance.frag");
        }
    }
    levels_[0].bind(13);
    // Variances add, so each level is made from the one before. Reading between texels blurs by a little too.
    float reached = 0.0f;
    for (int level = 1; level <= shared::GAUSSIAN_COUNT; ++level) {
        if (places_.at(level).x > 0) {
            const float variance = profile.gaussians.at(level - 1).w;
            const float fromTexels = shared::square(hero->uvSide / static_cast<float>(places_.at(level).y)) / 4.0f;
            blur(frame, level, std::sqrt(std::max(variance - reached - fromTexels, 0.0f)));
            reached = variance;
        }
    }
}

} // namespace understory
