#include "app/editor/previewer.h"

namespace understory {

Previewer::Previewer(OpenDocument& open) : open_(&open) {
    connect(open_, &OpenDocument::changed, this, &Previewer::submit);
    connect(open_, &OpenDocument::replaced, this, [this] {
        firstRevisionOfSubject_ = revision_ + 1;
        awaitsSubject_ = true;
    });
    // Polling also sees files that are replaced by renaming, that come back, or that lie on a network drive.
    connect(&fileWatch_, &QTimer::timeout, this, [this] {
        if (stampOf(watched_) != fileStamp_) {
            submit();
        }
    });
    setDevice(Device::Cpu);
}

void Previewer::setDevice(Device device) {
    jobs_.reset();
    jobs_ = std::make_unique<PreviewJobs>(device, [this](Preview preview) {
        QMetaObject::invokeMethod(this, [this, result = std::move(preview)] { receive(result); }, Qt::QueuedConnection);
    });
    submit();
}

void Previewer::setGameLevel(std::optional<std::size_t> level) {
    gameLevel_ = level;
    submit();
}

void Previewer::submit() {
    fileWatch_.stop();
    jobs_->submit(open_->document(), ++revision_, gameLevel_);
    busy_ = true;
    Q_EMIT statusChanged();
}

void Previewer::receive(const Preview& preview) {
    if (preview.revision < firstRevisionOfSubject_) {
        return;
    }
    if (preview.revision == revision_ && !preview.inputs.empty()) {
        constexpr int watchMs = 400;
        watched_ = preview.inputs;
        fileStamp_ = preview.stamp;
        fileWatch_.start(watchMs);
    }
    busy_ = preview.isDraft || preview.revision != revision_;
    problem_ = preview.scene ? std::nullopt : std::optional(preview.scene.error());
    if (preview.scene && (awaitsSubject_ || **preview.scene != *scene_)) {
        scene_ = *preview.scene;

        Q_EMIT sceneChanged(std::exchange(awaitsSubject_, false));
    }
    Q_EMIT statusChanged();
}

} // namespace understory
