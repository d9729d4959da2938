#pragma once

#include "app/pipeline/pipeline.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace understory {

struct Preview {
    std::uint64_t revision; ///< As given to `submit`.
    Result<std::shared_ptr<const Scene>> scene;
    bool isDraft;
    std::vector<FilePath> inputs; ///< The files that it was made from,
    std::uint64_t stamp;          ///< and their stamp from before they were read.
};

/// Makes scenes in the background. One job runs and only the latest document waits. Each document gets a quick draft,
/// which always finishes, and then full-size maps, which a newer document cancels.
class PreviewJobs {
public:
    /// `deliver` is called on the background thread.
    PreviewJobs(Device device, std::function<void(Preview)> deliver);
    PreviewJobs(const PreviewJobs&) = delete;
    PreviewJobs& operator=(const PreviewJobs&) = delete;
    ~PreviewJobs();

    /// With a `gameLevel`, that is what the scene shows, and there is no draft.
    void submit(Document document, std::uint64_t revision, std::optional<std::size_t> gameLevel);

private:
    struct Job {
        Document document;
        std::uint64_t revision;
        std::optional<std::size_t> gameLevel;
        std::stop_token superseded;
    };

    void work(const std::stop_token& quit, Device device);
    std::optional<Job> next(const std::stop_token& quit);

    std::function<void(Preview)> deliver_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Job> waiting_;
    std::stop_source latest_;
    std::jthread thread_;
};

} // namespace understory
