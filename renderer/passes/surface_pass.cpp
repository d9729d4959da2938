#include "renderer/passes/surface_pass.h"

#include "renderer/gl/pass_scope.h"
#include "renderer/passes/draw.h"

#include <glm/gtc/matrix_access.hpp>

namespace understory {
namespace {

/// Whether a box reaches inside the four sides of the frustum, and is large enough to show.
bool isInView(const Box& box, const shared::FrameUniforms& uniforms) {
    const vec4 depth = glm::row(uniforms.worldToClip, 3);
    const vec4 centre(box.centre(), 1.0f);
    for (const int axis : {0, 1}) {
        for (const float side : {-1.0f, 1.0f}) {
            const vec4 plane = depth + side * glm::row(uniforms.worldToClip, axis);
            if (glm::dot(plane, centre) + glm::dot(glm::abs(vec3(plane)), 0.5f * box.size()) < 0.0f) {
                return false;
            }
        }
    }
    return box.size().y * uniforms.screen.z > 2.0f * glm::dot(depth, centre);
}

} // namespace

void SurfacePass::draw(const Frame& frame) {
    const gl::PassScope scope("surfaces", frame.times, target_.sized(frame.shot.size), {.clearDepth = 0.0f});
    gl::ProgramSpec program{{"passes/surface.vert", "passes/surface.frag"}};
    if (frame.shot.view == View::Stretch) {
        program.defines.emplace_back("STRETCH_VIEW");
    }
    drawPlant(frame, program);
    // The other views are for checking the plant.
    if (isPicture(frame.shot.view)) {
        const Shot& shot = frame.shot;
        const vec3 eye = poseOf(shot.camera, shot.subject, shot.stage.fieldOfView, shot.size).eye;
        drawProps(frame, program,
                  [&](const Box& copy) { return isInView(copy, frame.uniforms) && !hides(copy, shot.subject, eye); });
    }
    frame.useFullScreen("passes/ground.frag");
    frame.scene.bindMaterial(frame.scene.groundMaterial());
    glUniform1f(1, frame.scene.scene().groundTileSize);
    frame.scene.drawFullScreen();
}

GBuffer SurfacePass::run(const Frame& frame) {
    draw(frame);
    const gl::PassScope scope("surfaces", frame.times, kinds_.sized(frame.shot.size), {.clearDepth = 1.0f});
    const GBuffer surfaces{target_, kinds_[0]};
    frame.useFullScreen("passes/sort_pixels.frag");
    surfaces.bind();
    frame.scene.drawFullScreen();
    return surfaces;
}

} // namespace understory
