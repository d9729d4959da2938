#include "renderer/passes/surface_pass.h"

#include "renderer/passes/draw.h"

namespace understory {
namespace {

void drawScattered(const Frame& frame, const gl::ProgramSpec& program) {
    const vec3 eye = frame.shot.pose().eye;
    const float shadowsEnd = frame.shot.stage.shadowRange + 12.0f * frame.shot.subject.radius();
    drawProps(frame, program, shadowsEnd / frame.uniforms.screen.z, [&](const Box& copy) {
        const bool shows = frame.sees(copy) && !hides(copy, frame.shot.subject, eye);
        const float distance = glm::distance(eye, glm::mix(glm::clamp(eye, copy.low, copy.high), copy.centre(), 0.5f));
        return shows ? std::optional(distance / frame.uniforms.screen.z) : std::nullopt;
    });
}

void drawWires(const Frame& frame, gl::ProgramSpec program) {
    program.defines.emplace_back("WIRE");
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(1.0f, 8.0f);
    drawPlant(frame, program);
    glDisable(GL_POLYGON_OFFSET_LINE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

/// Replaces the albedo with a count of all the triangles at each pixel, cut out or hidden as they may be.
void countLayers(const Frame& frame, gl::Destination surfaces) {
    surfaces.colourCount = 1;
    const gl::PassScope scope("surfaces", frame.times, surfaces, {.clearColour = vec4(0.0f), .adds = true});
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    drawPlant(frame, {{"passes/surface.vert", "passes/surface.frag"}, {"OVERDRAW"}});
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/// Tells shaders/passes/sort_pixels.frag of each material.
void setKindsOfMaterials(const Frame& frame) {
    glm::uvec4 tissues(0);
    glm::uvec4 plains(0);
    for (int index = 0; index < static_cast<int>(frame.scene.materialCount()); ++index) {
        const SceneMaterial& material = frame.scene.material(index);
        const unsigned bit = 1U << (index % 32U);
        if (frame.followsLightInside() && material.isTissue()) {
            tissues[index / 32] |= bit;
        } else if (material.settings.translucency == Translucency::Opaque &&
                   material.settings.tissue.finish != Finish::Moist && material.settings.glow == 0.0f) {
            plains[index / 32] |= bit;
        }
    }
    glUniform4uiv(0, 1, &tissues.x);
    glUniform4uiv(1, 1, &plains.x);
}

} // namespace

void SurfacePass::draw(const Frame& frame, const Clipmap& clipmap) {
    const bool isSideView = frame.lookout != Lookout::Camera;
    const bool clips = isSideView || frame.shot.isTransparent;
    const gl::PassScope scope("surfaces", frame.times, target_.sized(frame.size()),
                              {.clearDepth = 0.0f, .clips = clips, .isMirrored = frame.lookout == Lookout::Reflection});
    const gl::ProgramSpec program{{"passes/surface.vert", "passes/surface.frag"},
                                  gl::definesOf({{"STRETCH_VIEW", frame.shot.view == View::Stretch},
                                                 {"FACETED", frame.shot.stage.faceted},
                                                 {"CLIPPED", clips}})};
    if (!isSideView || frame.sees(frame.scene.scene().mesh->bounds)) {
        drawPlant(frame, program);
    }
    if (frame.shot.view == View::Wireframe) {
        drawWires(frame, program);
    }
    if (frame.showsWorld()) {
        drawScattered(frame, program);
    }
    if (frame.showsWater()) {
        clipmap.drawWater(frame);
    }
    if (!frame.shot.isTransparent) {
        clipmap.drawLand(frame);
    }
}

GBuffer SurfacePass::run(const Frame& frame, const Clipmap& clipmap) {
    draw(frame, clipmap);
    if (frame.shot.view == View::Overdraw) {
        countLayers(frame, target_.sized(frame.size()));
    }
    const gl::PassScope scope("surfaces", frame.times, kinds_.sized(frame.size()), {.clearDepth = 1.0f});
    const GBuffer surfaces{target_, kinds_[0]};
    frame.useFullScreen("passes/sort_pixels.frag", frame.features());
    setKindsOfMaterials(frame);
    surfaces.bind();
    frame.scene.drawFullScreen();
    return surfaces;
}

} // namespace understory
