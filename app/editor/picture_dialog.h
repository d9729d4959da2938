#pragma once

#include "app/editor/job_dialog.h"
#include "app/editor/viewport.h"

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace understory {

/// Saves what the viewport shows as a still or as a turntable's frames, at full quality and any size.
class PictureDialog : public JobDialog {
    Q_OBJECT
public:
    PictureDialog(OpenDocument& open, const Previewer& previewer, const Viewport& viewport, QWidget* parent);

private:
    Job job() override;

    OpenDocument* open_;
    const Previewer* previewer_;
    const Viewport* viewport_;
    QLineEdit* file_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* samples_;
    QSpinBox* frames_;
    QCheckBox* transparent_;
};

} // namespace understory
