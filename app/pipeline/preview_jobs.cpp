#include "app/pipeline/preview_jobs.h"

#include "app/import/scan.h"
#include "app/pipeline/guarded.h"

namespace understory {
namespace {

constexpr int textureSize = 2048;
constexpr std::size_t cacheBytes = std::size_t{3} << 29U;

} // namespace

PreviewJobs::PreviewJobs(Device device, std::function<void(Preview)> deliver)
    : deliver_(std::move(deliver)), thread_([this, device](const std::stop_token& quit) { work(quit, device); }) {}

PreviewJobs::~PreviewJobs() {
    const std::scoped_lock lock(mutex_);
    waiting_.reset();
    latest_.request_stop();
}

void PreviewJobs::submit(Document document, std::uint64_t revision, std::optional<std::size_t> gameLevel) {
    const std::scoped_lock lock(mutex_);
    std::exchange(latest_, {}).request_stop();
    waiting_ = Job{std::move(document), revision, gameLevel, latest_.get_token()};
    wake_.notify_one();
}

std::optional<PreviewJobs::Job> PreviewJobs::next(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, quit, [this] { return waiting_.has_value(); });
    return std::exchange(waiting_, std::nullopt);
}

void PreviewJobs::work(const std::stop_token& quit, Device device) {
    Pipeline pipeline(device, cacheBytes);
    while (const std::optional<Job> job = next(quit)) {
        const auto found = guarded([&] { return Result(inputsOf(job->document)); });
        const std::vector<FilePath> inputs = found ? *found : filesOf(job->document);
        const std::uint64_t stamp = stampOf(inputs);
        if (!job->gameLevel) {
            const auto draft = guarded([&] { return pipeline.scene(job->document, {textureSize, true}, quit); });
            if (quit.stop_requested()) {
                return;
            }
            deliver_({job->revision, draft, static_cast<bool>(draft), inputs, stamp});
            if (!draft || job->superseded.stop_requested()) {
                continue;
            }
        }
        const auto full = guarded(
            [&] { return pipeline.scene(job->document, {textureSize, false, job->gameLevel}, job->superseded); });
        if (!job->superseded.stop_requested()) {
            deliver_({job->revision, full, false, inputs, stamp});
        }
    }
}

} // namespace understory
