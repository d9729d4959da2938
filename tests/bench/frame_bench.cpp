#include "app/pipeline/library.h"
#include "renderer/renderer.h"
#include "tests/bench/bench.h"

namespace understory::bench {

void benchFrames() {
    constexpr int samples = 4;
    const auto context = must(gl::HeadlessContext::create());
    fmt::print("\nOne sample at 1280x720 on the backlit stage, on {}\n", gl::deviceName());
    Renderer renderer;
    for (const std::string& id : speciesIds()) {
        Document document = must(loadSpecies(id));
        must(applyStage(document, "backlit"));
        const auto scene = must(Pipeline().scene(document));
        const Shot shot{document.stage, document.camera, visibleBounds(*scene->mesh)};
        renderer.setScene(scene);
        must(renderer.addSample(shot, 0));
        Renderer::finish();

        PassTimes passes;
        const Stopwatch stopwatch;
        for (int sample = 1; sample <= samples; ++sample) {
            must(renderer.addSample(shot, sample, &passes));
        }
        fmt::print("{:<14}{:>6.0f} =", id, stopwatch.milliseconds() / samples);
        for (const PassTime& pass : passes) {
            fmt::print("  {} {:.0f}", pass.name, pass.milliseconds / samples);
        }
        fmt::print("\n");
    }
}

} // namespace understory::bench
