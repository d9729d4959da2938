#include "renderer/frame.h"

#include <glm/gtc/matrix_access.hpp>

namespace understory {

bool Frame::followsLightInside() const {
    return lookout == Lookout::Camera && (scene.scene().hasSolids() || scene.scene().hasProfiles());
}

GpuMesh& Frame::subject() const {
    const CameraPose pose = shot.pose();
    const float pixel = 2.0f * pose.halfView.y * pose.distance / static_cast<float>(shot.size.y);
    // A level of the game asset was asked for by name, and is light enough as it is.
    const bool isFree = shot.quality == RenderQuality::Draft && scene.scene().levelTriangles.empty();
    return scene.meshOf(detailFor(*scene.scene().details, isFree ? pixel : 0.0f));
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

glm::ivec4 Frame::plantRegion() const {
    const auto hasTissue = [](const Prop& prop) {
        return !prop.materials || std::ranges::any_of(*prop.materials, &SceneMaterial::isTissue);
    };
    const Box& plant = scene.scene().mesh->bounds;
    bool isAnywhere = plant.empty() || shot.wind() > 0.0f || std::ranges::any_of(scene.scene().props, hasTissue);
    Box seen;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const vec4 clip =
            uniforms.worldToClip *
            vec4(glm::mix(plant.low, plant.high, vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U)), 1.0f);
        isAnywhere = isAnywhere || clip.w < uniforms.eye.w;
        seen.add(glm::clamp(0.5f + 0.5f * vec3(clip) / clip.w, 0.0f, 1.0f) * vec3(size(), 0.0f));
    }
    // The margin is for passes that read their neighbours.
    const ivec2 low = isAnywhere ? ivec2(0) : glm::max(ivec2(seen.low) - 4, 0);
    return {low, (isAnywhere ? size() : glm::min(ivec2(seen.high) + 5, size())) - low};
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
