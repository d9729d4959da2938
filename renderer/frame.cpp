#include "renderer/frame.h"

#include <glm/gtc/matrix_access.hpp>

namespace understory {

bool Frame::followsLightInside() const {
    return lookout == Lookout::Camera && (scene.scene().hasSolids() || scene.scene().hasProfiles());
}

GpuMesh& Frame::subject() const {
    const CameraPose pose = shot.pose();
    const float pixel = 2.0f * pose.halfView.y * pose.distance / static_cast<float>(shot.size.y);
    return scene.meshOf(detailFor(*scene.scene().details, shot.quality == RenderQuality::Draft ? pixel : 0.0f));
}

std::vector<std::string> Frame::features() const {
    const Scene& drawn = scene.scene();
    const Stage& stage = shot.stage;
    const bool hasSky = !drawn.environment;
    const bool isInside = followsLightInside();
    return gl::definesOf({{"CHANNEL_VIEW", !isPicture(shot.view)},
                          {"TRANSPARENT", shot.isTransparent},
                          {"ATMOSPHERE", showsAtmosphere()},
                          {"SIDE_VIEW", lookout != Lookout::Camera},
                          {"REFLECTION", lookout == Lookout::Reflection},
                          {"ENVIRONMENT", !hasSky},
                          {"SWEEP", stage.sweep},
                          {"NIGHT", uniforms.night > 0.0f},
                          {"CLOUDS", stage.clouds > 0.0f},
                          {"CANOPY", stage.canopy > 0.0f},
                          {"TREELINE", hasSky && stage.treeline > 0.0f && showsAtmosphere()},
                          {"PROPS", !drawn.props.empty()},
                          {"HILLS", stage.terrain.hillHeight() > 0.0f},
                          {"SOLIDS", isInside && drawn.hasSolids()},
                          {"PROFILES", isInside && drawn.hasProfiles()},
                          {"HERO", isInside && std::ranges::any_of(drawn.materials, &SceneMaterial::isHero)}});
}

std::vector<std::string> Frame::featuresWith(std::string define) const {
    std::vector<std::string> defines = features();
    defines.push_back(std::move(define));
    return defines;
}

std::vector<std::string> Frame::featuresFor(int pixelKind) const {
    constexpr std::array kinds{"TISSUE", "OTHER", "PLAIN", "WATER", "SKY"};
    std::vector<std::string> defines = featuresWith(kinds.at(pixelKind));
    if (pixelKind >= shared::PLAIN_PIXELS) {
        std::erase(defines, "PROFILES");
    }
    return defines;
}

bool Frame::sees(const Box& box) const {
    const vec4 depth = glm::row(uniforms.worldToClip, 3);
    for (const int axis : {0, 1}) {
        for (const float side : {-1.0f, 1.0f}) {
            const vec4 plane = depth + side * glm::row(uniforms.worldToClip, axis);
            if (glm::dot(plane, vec4(box.centre(), 1.0f)) + glm::dot(glm::abs(vec3(plane)), 0.5f * box.size()) < 0.0f) {
                return false;
            }
        }
    }
    const float level = uniforms.water.x;
    return lookout == Lookout::Camera || (lookout == Lookout::Reflection ? box.high.y >= level : box.low.y <= level);
}

} // namespace understory
