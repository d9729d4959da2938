#pragma once

#include "app/editor/open_document.h"

#include <QCoreApplication>

namespace understory {

/// Opening, blending and saving, with the questions and error messages that go with them.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
public:
    FileCommands(OpenDocument& open, QWidget& window) : open_(&open), window_(&window) {}

    void open(const Origin& origin);
    void askToOpen();
    void openTemplate(const std::string& id);
    /// Opens a new species of the same kind as the open one.
    void openSurprise();
    /// Moves the open plant a third of the way toward a built-in species.
    void blendWith(const std::string& species);
    /// These return whether the document was saved.
    bool save();
    bool askToSaveAs();
    /// Offers to save any changes. Returns false if the user would rather stay with the document.
    bool mayLeave();

private:
    bool saveAs(const FilePath& file);

    OpenDocument* open_;
    QWidget* window_;
};

} // namespace understory
