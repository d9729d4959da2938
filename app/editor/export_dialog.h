#pragma once

#include "app/editor/job_dialog.h"
#include "app/editor/open_document.h"
#include "app/export/export.h"
#include "app/export/target.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace understory {

/// Asks where and how to export.
class ExportDialog : public JobDialog {
    Q_OBJECT
public:
    ExportDialog(OpenDocument& open, QWidget* parent);

    void setDevice(Device device) { device_ = device; }

private:
    Job job() override;
    void showEvent(QShowEvent* event) override;
    void chooseTarget();

    OpenDocument* open_;
    Device device_ = Device::Cpu;
    Target chosenTarget_;
    QLineEdit* folder_;
    QComboBox* target_;
    QComboBox* detail_;
    QSpinBox* triangles_;
    std::array<QCheckBox*, meshExtensions.size()> formats_{};
    QComboBox* imageFormat_;
    QComboBox* textureSize_;
};

} // namespace understory
