#include "renderer/passes/draw.h"

#include <numeric>

namespace understory {
namespace {

void useMaterial(const Frame& frame, gl::ProgramSpec program, std::size_t index) {
    const SceneMaterial& material = frame.scene.material(index);
    const TextureSet& maps = material.textures;
    std::ranges::move(gl::definesOf({{"CUT_OUT", maps.opacity != nullptr},
                                     {"PARALLAX", material.hasParallax() && frame.effort().parallaxSteps > 0},
                                     {"ROUNDED", material.isRounded},
                                     {"BILLBOARD", material.isBillboard},
                                     {"UNDERSIDE", maps[Map::Underside] != nullptr},
                                     {"SPECULAR_MAP", maps[Map::Specular] != nullptr},
                                     {"TRANSLUCENT", material.settings.translucency != Translucency::Opaque},
                                     {"LIVE_COLOUR", !maps[Map::Subdermal]},
                                     {"LIVE_THICKNESS", !maps[Map::Thickness]}}),
                      std::back_inserter(program.defines));
    frame.programs.use(program);
    frame.scene.bindMaterial(index);
}

struct Wanted {
    float pixel;
    const Detail* detail;
    const Detail* coarsest;
    const Copy* copy;
};

/// Gives all copies coarser details until they fit. If the coarsest do not, the furthest copies go.
void fitBudget(std::size_t triangles, const Details& details, std::vector<Wanted>& wanted) {
    const auto add = [](std::size_t sum, const Wanted& one) { return sum + one.detail->mesh->triangleCount(); };
    for (std::size_t step = 0; std::accumulate(wanted.begin(), wanted.end(), std::size_t{0}, add) > triangles; ++step) {
        if (step == details.size()) {
            std::ranges::stable_sort(wanted, {}, &Wanted::pixel);
            std::size_t sum = 0;
            wanted.erase(std::find_if(wanted.begin() + 1, wanted.end(),
                                      [&](const Wanted& one) { return (sum = add(sum, one)) > triangles; }),
                         wanted.end());
            return;
        }
        for (Wanted& one : wanted) {
            one.detail = std::min(std::next(one.detail), one.coarsest);
        }
    }
}

void drawCopies(const Frame& frame, const gl::ProgramSpec& program, std::size_t prop, std::vector<Wanted>& wanted) {
    // Nearest first, so that the depth test saves shading what they hide.
    std::ranges::sort(wanted, {}, [](const Wanted& one) { return std::tuple(one.detail, one.pixel, one.copy); });
    std::vector<Copy> copies;
    for (auto next = wanted.begin(); next != wanted.end(); copies.clear()) {
        const Detail& detail = *next->detail;
        for (; next != wanted.end() && next->detail == &detail; ++next) {
            copies.push_back(*next->copy);
        }
        GpuMesh& mesh = frame.scene.meshOf(detail);
        mesh.setCopies(copies);
        gl::ProgramSpec fitted = program;
        const bool isFinest = &detail == &frame.scene.scene().props[prop].details->front();
        if (!detail.isBillboard && (frame.shot.quality == RenderQuality::Draft || !isFinest)) {
            fitted.defines.emplace_back("ALBEDO_ONLY");
        }
        for (const Submesh& submesh : detail.mesh->submeshes) {
            useMaterial(frame, fitted, frame.scene.firstMaterialOf(prop) + submesh.material);
            mesh.drawCopies(submesh);
        }
    }
}

} // namespace

void drawPlant(const Frame& frame, const gl::ProgramSpec& program,
               const std::function<bool(const SceneMaterial&)>& wanted) {
    const GpuMesh& subject = frame.subject();
    for (const Submesh& submesh : subject.mesh().submeshes) {
        if (!wanted || wanted(frame.scene.material(submesh.material))) {
            useMaterial(frame, program, submesh.material);
            subject.draw(submesh);
        }
    }
}

void drawProps(const Frame& frame, gl::ProgramSpec program, float leastBillboardPixel,
               const std::function<std::optional<float>(const Box&)>& pixelAt) {
    program.defines.emplace_back("PROP");
    if (frame.shot.wind() > 0.0f) {
        program.defines.emplace_back("WIND");
    }
    const std::vector<Prop>& props = frame.scene.scene().props;
    for (std::size_t prop = 0; prop < props.size(); ++prop) {
        const Details& details = *props[prop].details;
        std::vector<Wanted> wanted;
        for (const auto& [copy, bounds] : frame.landscape.copiesOf(prop)) {
            if (const std::optional<float> pixel = pixelAt(bounds)) {
                const float ownPixel = *pixel * frame.effort().coarseness / glm::length(copy.facing);
                const std::size_t usable =
                    details.size() - (details.back().isBillboard && *pixel <= leastBillboardPixel ? 1 : 0);
                if (usable > 0 && details.front().mesh->bounds.high.y > 1.5f * ownPixel) {
                    const Detail* coarsest = &details[usable - 1];
                    wanted.push_back({*pixel, std::min(&detailFor(details, ownPixel), coarsest), coarsest, &copy});
                }
            }
        }
        fitBudget(frame.effort().scatterTriangles, details, wanted);
        drawCopies(frame, program, prop, wanted);
    }
}

} // namespace understory
