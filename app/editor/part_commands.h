#pragma once

#include "app/editor/outliner.h"

class QAction;

namespace understory {

/// The buttons and keys that add, duplicate, rename and remove what is selected in the outliner.
class PartCommands : public QWidget {
    Q_OBJECT
public:
    PartCommands(OpenDocument& open, Outliner& outliner);

private:
    QAction* addCommand(const QString& text, const QKeySequence& keys, const std::function<void()>& run);
    /// Makes one undo step, or says why it cannot.
    bool change(const QString& description, const std::function<Status(Document&)>& apply);
    void add(const std::string& part);
    void duplicateSelected();
    void renameSelected();
    void removeSelected();
    void enableFor(Section selection);

    OpenDocument* open_;
    Outliner* outliner_;
    QWidget* add_;
    QAction* duplicate_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace understory
