#include "app/export/export.h"
#include "app/pipeline/library.h"
#include "renderer/renderer.h"
#include "tests/bench/bench.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace understory::bench {
namespace {

double eeveeSample(const Document& document, float radius) {
    const QTemporaryDir folder;
    Pipeline pipeline;
    must(exportPlant(
        pipeline, document,
        {toPath(folder.path()), "plant", must(loadTarget(defaultTargetId)), {MeshFormat::Fbx}, {}, ExportDetail::Grown},
        [](const std::string&, float) {}));
    const QString script = UNDERSTORY_BENCH_FOLDER "/eevee_sample.py";
    QProcess blender;
    // Blender takes the first Python on the path for its own.
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("PATH", "/usr/bin:/bin");
    blender.setProcessEnvironment(variables);
    blender.start("blender", {"--background", "--factory-startup", "--python", script, "--",
                              folder.filePath("plant.fbx"), QString::number(radius)});
    blender.waitForFinished(-1);
    const auto found = QRegularExpression("eevee: ([0-9.]+)").match(blender.readAllStandardOutput());
    return must(found.hasMatch() ? Result(found.captured(1).toDouble())
                                 : Error{"Blender failed: " + blender.readAllStandardError().toStdString()});
}

/// Prints the time of each pass, and returns their sum.
double timeSample(const std::shared_ptr<const Scene>& scene, const Shot& shot) {
    constexpr int samples = 8;
    Renderer renderer;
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
    const double whole = stopwatch.milliseconds() / samples;
    fmt::print("{:>6.0f} =", whole);
    for (const PassTime& pass : passes) {
        fmt::print("  {} {:.0f}", pass.name, pass.milliseconds / samples);
    }
    fmt::print("\n");
    return whole;
}

void onStage(const std::string& species, const std::string& stage, bool againstEevee) {
    Document document = must(loadSpecies(species));
    must(applyStage(document, stage));
    const auto scene = must(Pipeline().scene(document));
    const Shot shot{document.stage, document.camera, visibleBounds(*scene->mesh)};
    fmt::print("{:<12}{:<9}", species, stage);
    const double ours = timeSample(scene, shot);
    if (againstEevee) {
        const double eevee = eeveeSample(document, shot.subject.radius());
        fmt::print("{:<21}{:>6.0f}, which is {:.1f} times as long\n", "  in Eevee", eevee, eevee / ours);
    }
}

} // namespace

void benchFrames() {
    const auto context = must(gl::HeadlessContext::create());
    fmt::print("\nOne sample at 1280x720, on {}\n", gl::deviceName());
    for (const std::string species : unlikeSpecies) {
        onStage(species, "backlit", true);
    }
    for (const std::string& stage : stageIds()) {
        if (stage != "backlit") {
            onStage(firstSpecies(), stage, false);
        }
    }
}

} // namespace understory::bench
