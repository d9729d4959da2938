#pragma once

#include "app/editor/job_dialog.h"
#include "app/editor/open_document.h"
#include "app/export/export.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace understory {

/// Asks where and how to export.
class ExportDialog : public JobDialog {
    Q_OBJECT
public:
    ExportDialog(OpenDocument& open, QWidget* parent);

    void setDevice(Device device) { device_ = device; }

private:
    Job job() override;

    OpenDocument* open_;
    Device device_ = Device::Cpu;
    QLineEdit* folder_;
    QCheckBox* fbx_;
    QCheckBox* obj_;
    QComboBox* imageFormat_;
    QComboBox* textureSize_;
};

} // namespace understory
