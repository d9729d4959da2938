#include "app/pipeline/document_json.h"
#include "app/pipeline/library.h"
#include "renderer/renderer.h"
#include "tests/bench/bench.h"

namespace understory::bench {

namespace {

/// Each species, then a mushroom on bare ground whose cap diffuses in texture space.
std::vector<std::pair<std::string, Document>> subjects() {
    std::vector<std::pair<std::string, Document>> all;
    for (const std::string& id : speciesIds()) {
        all.emplace_back(id, must(loadSpecies(id)));
    }
    Document hero = must(loadSpecies("fly-agaric"));
    for (const char* setting : {"materials.cap.tissue.diffusion=texture", "stage.scatter=[]", "stage.canopy=0"}) {
        must(applySetting(hero, setting));
    }
    all.emplace_back("texture space", hero);
    return all;
}

} // namespace

void benchFrames() {
    constexpr int samples = 4;
    const auto context = must(gl::HeadlessContext::create());
    fmt::print("\nOne sample at 1280x720 on the backlit stage, on {}\n", gl::deviceName());
    Renderer renderer;
    for (auto& [id, document] : subjects()) {
        must(applyStage(document, "backlit"));
        const auto scene = must(Pipeline().scene(document));
        const Shot shot{document.stage, document.camera, visibleBounds(*scene->mesh)};
        renderer.setScene(scene);
        // A driver may compile again for the first sample that is blended.
        must(renderer.addSample(shot, 0));
        must(renderer.addSample(shot, 1));
        Renderer::finish();

        PassTimes passes;
        const Stopwatch stopwatch;
        for (int sample = 1; sample <= samples; ++sample) {
            must(renderer.addSample(shot, 1 + sample, &passes));
        }
        fmt::print("{:<14}{:>6.0f} =", id, stopwatch.milliseconds() / samples);
        for (const PassTime& pass : passes) {
            fmt::print("  {} {:.0f}", pass.name, pass.milliseconds / samples);
        }
        fmt::print("\n");
    }
}

} // namespace understory::bench
