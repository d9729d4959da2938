#include "app/export/still.h"

#include "app/export/image_file.h"
#include "app/import/scan.h"
#include "generator/core/stopwatch.h"

namespace understory {
namespace {

Status accumulate(Renderer& renderer, const Shot& shot, int samples, Timings& timings) {
    RETURN_IF_FAILED(renderer.addSample(shot, 0));
    Renderer::finish();
    const Stopwatch stopwatch;
    for (int sample = 1; sample < samples; ++sample) {
        RETURN_IF_FAILED(renderer.addSample(shot, sample));
    }
    Renderer::finish();
    if (samples > 1) {
        timings.frame = stopwatch.milliseconds() / (samples - 1);
    }
    return {};
}

Status writeResult(Renderer& renderer, const Shot& shot, ImageFormat format, QSaveFile& file) {
    if (format == ImageFormat::Exr) {
        return writePicture(renderer.readRadiance(), file);
    }
    const auto picture = renderer.readDisplayed(shot);
    RETURN_IF_FAILED(picture);
    return writePicture(*picture, format, file);
}

} // namespace

Status renderStill(const std::shared_ptr<const Scene>& scene, const Document& document, const StillOptions& options,
                   Timings& timings) {
    const Result<ImageFormat> format = imageFormatOf(options.file);
    RETURN_IF_FAILED(format);
    const auto context = gl::HeadlessContext::create();
    RETURN_IF_FAILED(context);
    StagedFiles files(inputsOf(document));
    const Result<QSaveFile*> file = files.open(options.file);
    RETURN_IF_FAILED(file);

    Renderer renderer;
    renderer.setScene(scene);
    const Shot shot{document.stage, document.camera, visibleBounds(*scene->mesh), options.size, options.view};
    RETURN_IF_FAILED(accumulate(renderer, shot, options.samples, timings));

    const Stopwatch stopwatch;
    RETURN_IF_FAILED(writeResult(renderer, shot, *format, **file));
    RETURN_IF_FAILED(files.commit());
    timings.write = stopwatch.milliseconds();
    return {};
}

} // namespace understory
