#include "app/editor/open_document.h"

#include "app/import/mesh_file.h"
#include "app/pipeline/library.h"

namespace understory {

class OpenDocument::Edit final : public QUndoCommand {
public:
    Edit(OpenDocument& owner, const QString& description, Document after)
        : QUndoCommand(description), owner_(&owner), before_(owner.document_), after_(std::move(after)),
          gesture_(owner.gesture_) {}

    void undo() override { owner_->restore(before_, movesCamera()); }
    void redo() override { owner_->restore(after_, movesCamera()); }
    [[nodiscard]] int id() const override { return gesture_ == 0 ? -1 : gesture_; }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = dynamic_cast<const Edit&>(*later).after_;
        setObsolete(hashOf(before_) == hashOf(after_));
        return true;
    }

private:
    [[nodiscard]] bool movesCamera() const { return before_.camera != after_.camera; }

    OpenDocument* owner_;
    Document before_;
    Document after_;
    int gesture_;
};

OpenDocument::OpenDocument(Document document, Origin origin)
    : document_(std::move(document)), origin_(std::move(origin)) {}

std::string OpenDocument::name() const { return origin_.file.empty() ? origin_.species : origin_.file.stem().string(); }

bool OpenDocument::hasPlantFile() const { return !origin_.file.empty() && !isMeshFile(origin_.file); }

void OpenDocument::replace(Document document, Origin origin) {
    document_ = std::move(document);
    origin_ = std::move(origin);
    history_.clear();
    Q_EMIT replaced();
    Q_EMIT renamed();
    Q_EMIT changed();
}

Status OpenDocument::saveAs(const FilePath& file) {
    RETURN_IF_FAILED(savePlantFile(document_, file));
    origin_ = {.file = file};
    history_.setClean();
    Q_EMIT renamed();
    return {};
}

void OpenDocument::edit(const QString& description, const std::function<void(Document&)>& change) {
    Document after = document_;
    change(after);
    if (hashOf(after) != hashOf(document_)) {
        history_.push(std::make_unique<Edit>(*this, description, std::move(after)).release());
    }
}

void OpenDocument::moveCamera(const Camera& camera) {
    document_.camera = camera;
    Q_EMIT cameraMoved();
}

void OpenDocument::restore(const Document& document, bool withCamera) {
    const Camera camera = withCamera ? document.camera : document_.camera;
    document_ = document;
    document_.camera = camera;
    Q_EMIT changed();
}

} // namespace understory
