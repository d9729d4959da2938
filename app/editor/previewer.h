#pragma once

#include "app/editor/open_document.h"
#include "app/pipeline/preview_jobs.h"

#include <QTimer>

namespace understory {

/// Keeps a scene up to date with the open document and the files that it reads, in the background.
/// The last good scene stays through an error.
class Previewer : public QObject {
    Q_OBJECT
public:
    explicit Previewer(OpenDocument& open);

    void setDevice(Device device);
    /// Shows a level of the game asset, or without one the plant as it grew.
    void setGameLevel(std::optional<std::size_t> level);

    [[nodiscard]] const std::shared_ptr<const Scene>& scene() const { return scene_; }
    /// Whether `scene` is null or still shows the document that was open before.
    [[nodiscard]] bool awaitsSubject() const { return awaitsSubject_; }
    [[nodiscard]] std::optional<std::size_t> gameLevel() const { return gameLevel_; }
    [[nodiscard]] bool isBusy() const { return busy_; }
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

Q_SIGNALS:
    void sceneChanged(bool isNewSubject);
    void statusChanged();

private:
    void submit();
    void receive(const Preview& preview);

    OpenDocument* open_;
    std::shared_ptr<const Scene> scene_;
    std::optional<Error> problem_;

    std::uint64_t revision_ = 0;
    std::uint64_t firstRevisionOfSubject_ = 0;
    bool awaitsSubject_ = true;
    bool busy_ = false;
    std::optional<std::size_t> gameLevel_;
    std::vector<FilePath> watched_;
    std::uint64_t fileStamp_ = 0;
    QTimer fileWatch_;
    std::unique_ptr<PreviewJobs> jobs_;
};

} // namespace understory
