#pragma once

#include "app/editor/file_commands.h"
#include "app/editor/previewer.h"

#include <QMainWindow>

class QLabel;

namespace understory {

class ExportDialog;
class PictureDialog;
class Viewport;

/// Puts the editor's parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow(Document document, Origin origin);
    ~MainWindow() override;

    OpenDocument& openDocument() { return open_; }
    [[nodiscard]] const Previewer& previewer() const { return previewer_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeSpeciesPanel();
    void addPanels();
    void addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void addMenus();
    void showTitle();
    void showStatus();

    OpenDocument open_;
    Previewer previewer_;
    FileCommands files_;
    ExportDialog* exportDialog_;
    PictureDialog* pictureDialog_ = nullptr;
    Viewport* viewport_ = nullptr;
    QLabel* problem_;
    QLabel* status_;
};

} // namespace understory
