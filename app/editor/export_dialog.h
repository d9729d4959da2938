#pragma once

#include "app/editor/open_document.h"
#include "app/export/export.h"

#include <QDialog>

#include <thread>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace understory {

/// Asks where and how to export, then does it in the background with progress. It keeps its choices between exports.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(OpenDocument& open, QWidget* parent);

    void setDevice(Device device) { device_ = device; }
    /// Cancels a running export, or else closes the dialog.
    void reject() override;

Q_SIGNALS:
    void exported(const QString& summary);

private:
    QWidget* makeChoices();
    void start();
    void finish(const Result<std::vector<FilePath>>& files);
    void setRunning(bool running);

    OpenDocument* open_;
    Device device_ = Device::Cpu;
    QLineEdit* folder_;
    QCheckBox* fbx_;
    QCheckBox* obj_;
    QComboBox* imageFormat_;
    QComboBox* textureSize_;
    QWidget* choices_;
    QProgressBar* progress_;
    QLabel* message_;
    QPushButton* start_ = nullptr;
    std::jthread worker_;
};

} // namespace understory
