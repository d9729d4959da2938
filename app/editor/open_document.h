#pragma once

#include "app/pipeline/document.h"
#include "app/pipeline/files.h"

#include <QObject>
#include <QUndoStack>

namespace understory {

/// Where a document came from: a file, or else a built-in species.
struct Origin {
    FilePath file{};
    std::string species{};
};

/// The document that the editor shows, with its history.
class OpenDocument : public QObject {
    Q_OBJECT
public:
    OpenDocument(Document document, Origin origin);

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    /// The file's name without its extension, or the species id.
    [[nodiscard]] std::string name() const;
    /// Whether there is a file to save to. A mesh that was opened is not one.
    [[nodiscard]] bool hasPlantFile() const;
    QUndoStack& history() { return history_; }

    /// Starts afresh with another document.
    void replace(Document document, Origin origin);
    Status saveAs(const FilePath& file);

    /// Makes one undo step, unless nothing changes. Between `beginGesture` and `endGesture`, all edits share one step.
    void edit(const QString& description, const std::function<void(Document&)>& change);
    void beginGesture() { gesture_ = ++gestures_; }
    void endGesture() { gesture_ = 0; }
    /// The camera is saved with the document, but moving it is no edit.
    void moveCamera(const Camera& camera);

Q_SIGNALS:
    void changed();
    void cameraMoved();
    void replaced();
    void renamed();

private:
    class Edit;
    void restore(const Document& document, bool withCamera);

    Document document_;
    Origin origin_;
    QUndoStack history_;
    int gesture_ = 0;
    int gestures_ = 0;
};

} // namespace understory
