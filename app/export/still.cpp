#include "app/export/still.h"

#include "app/export/image_file.h"
#include "generator/core/stopwatch.h"
#include "textures/bake.h"

#include <fmt/core.h>

namespace understory {
namespace {

Shot shotOfFrame(Shot shot, int frame, int frames) {
    shot.camera.azimuth += 360.0f * static_cast<float>(frame) / static_cast<float>(frames);
    shot.time += shot.time > 0.0f ? static_cast<float>(frame) / 30.0f : 0.0f;
    return shot;
}

/// `goesOn` is told the share of the samples that are done.
Status accumulate(Renderer& renderer, const Shot& shot, int samples, Timings& timings,
                  const std::function<bool(float)>& goesOn) {
    Stopwatch stopwatch;
    for (int sample = 0; sample < samples; ++sample) {
        if (!goesOn(static_cast<float>(sample) / static_cast<float>(samples))) {
            return cancelled();
        }
        RETURN_IF_FAILED(renderer.addSample(shot, sample));
        Renderer::finish();
        stopwatch = sample == 0 ? Stopwatch() : stopwatch;
    }
    if (samples > 1) {
        timings.frame = stopwatch.milliseconds() / (samples - 1);
    }
    return {};
}

Status writeResult(Renderer& renderer, const Shot& shot, ImageFormat format, QSaveFile& file) {
    if (format == ImageFormat::Exr) {
        return writePicture(renderer.readRadiance(), shot.isTransparent, file);
    }
    const auto picture = renderer.readDisplayed(shot);
    RETURN_IF_FAILED(picture);
    return writePicture(*picture, format, shot.isTransparent, file);
}

} // namespace

FilePath fileOfFrame(const StillOptions& options, int frame) {
    const FilePath& file = options.file;
    return options.turntableFrames == 0 ? file
                                        : file.parent_path() / fmt::format("{}_{:04}{}", file.stem().string(),
                                                                           frame + 1, file.extension().string());
}

Result<std::vector<FilePath>> renderStills(const std::shared_ptr<const Scene>& scene, const Shot& first,
                                           const StillOptions& options, Timings& timings, const Progress& progress,
                                           const std::stop_token& stop) {
    const Result<ImageFormat> format = imageFormatOf(options.file);
    RETURN_IF_FAILED(format);
    const auto context = gl::HeadlessContext::create();
    RETURN_IF_FAILED(context);
    Renderer renderer;
    renderer.setScene(scene);

    std::vector<FilePath> written;
    const int frames = std::max(options.turntableFrames, 1);
    for (int frame = 0; frame < frames; ++frame) {
        StagedFiles files(options.inputs);
        const FilePath& path = written.emplace_back(fileOfFrame(options, frame));
        const Result<QSaveFile*> file = files.open(path);
        RETURN_IF_FAILED(file);
        const Shot shot = shotOfFrame(first, frame, frames);
        RETURN_IF_FAILED(accumulate(renderer, shot, options.samples, timings, [&](float done) {
            progress("Rendering " + path.filename().string(),
                     (static_cast<float>(frame) + done) / static_cast<float>(frames));
            return !stop.stop_requested();
        }));
        const Stopwatch stopwatch;
        RETURN_IF_FAILED(writeResult(renderer, shot, *format, **file));
        RETURN_IF_FAILED(files.commit());
        addTime(timings.write, stopwatch.milliseconds());
    }
    return written;
}

} // namespace understory
