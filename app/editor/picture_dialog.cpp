#include "app/editor/picture_dialog.h"

#include "app/editor/widgets.h"
#include "app/export/still.h"
#include "app/import/scan.h"

#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace understory {
namespace {

QSpinBox* makeNumber(QWidget* parent, const char* name, ivec2 range, int value) {
    auto* box = makeChild<QSpinBox>(parent);
    box->setObjectName(name);
    box->setRange(range.x, range.y);
    box->setValue(value);
    return box;
}

} // namespace

PictureDialog::PictureDialog(OpenDocument& open, const Previewer& previewer, const Viewport& viewport, QWidget* parent)
    : JobDialog(tr("Save a picture"), parent), open_(&open), previewer_(&previewer), viewport_(&viewport),
      file_(makeChild<QLineEdit>(this, QDir::toNativeSeparators(QDir::current().filePath("picture.png")))),
      width_(makeNumber(this, "width", {1, 8192}, 1920)), height_(makeNumber(this, "height", {1, 8192}, 1080)),
      samples_(makeNumber(this, "samples", {1, 65536}, Viewport::sampleTarget)),
      frames_(makeNumber(this, "frames", {0, maxTurntableFrames}, 0)),
      transparent_(makeChild<QCheckBox>(this, tr("Transparent"))) {
    auto* browse = makeChild<QPushButton>(this, tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getSaveFileName(this, windowTitle(), file_->text(), tr("Pictures (*.png *.exr)"), nullptr,
                                         QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty()) {
            file_->setText(QDir::toNativeSeparators(chosen));
        }
    });
    file_->setObjectName("picture file");
    frames_->setSpecialValueText(tr("None"));
    frames_->setSuffix(tr(" frames"));
    form().addRow(tr("File"), sideBySide(this, {file_, browse}));
    form().addRow(tr("Size"), sideBySide(this, {width_, height_}));
    form().addRow(tr("Samples"), samples_);
    form().addRow(tr("Turntable"), frames_);
    form().addRow(tr("Background"), transparent_);
}

JobDialog::Job PictureDialog::job() {
    const StillOptions options{toPath(file_->text().trimmed()), samples_->value(), frames_->value(),
                               inputsOf(open_->document())};
    const QString first = toQString(fileOfFrame(options, 0));
    if (QFileInfo::exists(first) &&
        QMessageBox::question(this, windowTitle(), tr("<p>%1 exists. Replace it?</p>").arg(first.toHtmlEscaped())) !=
            QMessageBox::Yes) {
        return {};
    }
    Shot shot = viewport_->shot();
    shot.size = {width_->value(), height_->value()};
    shot.quality = RenderQuality::High;
    shot.isTransparent = transparent_->isChecked();
    const bool isCurrent = !previewer_->isBusy() && !previewer_->problem();
    return [options, shot, document = open_->document(), shown = isCurrent ? previewer_->scene() : nullptr](
               const Progress& progress, const std::stop_token& stop) mutable -> Result<std::vector<FilePath>> {
        progress("Baking", 0.0f);
        const Pipeline::Shared<Scene> scene = shown ? shown : Pipeline().scene(document, {}, stop);
        RETURN_IF_FAILED(scene);
        if (!shown) {
            shot.stage = document.stage;
            shot.camera = document.camera;
            shot.subject = visibleBounds(*(*scene)->mesh);
        }
        Timings unused;
        return renderStills(*scene, shot, options, unused, progress, stop);
    };
}

} // namespace understory
