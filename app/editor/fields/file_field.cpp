#include "app/editor/fields/file_field.h"

#include "app/editor/widgets.h"
#include "app/import/mesh_file.h"
#include "app/pipeline/files.h"
#include "textures/photo/image_reader.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>

namespace understory {

FileField::FileField() : choose_(makeChild<QPushButton>(this)), clear_(makeChild<QToolButton>(this)) {
    setAcceptDrops(true);
    choose_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    clear_->setText("×");
    clear_->setAutoRaise(true);
    auto* layout = makeLayout<QHBoxLayout>(this, 0, 3);
    layout->addWidget(choose_, 1);
    layout->addWidget(clear_);
    connect(clear_, &QToolButton::clicked, this, [this] { change({}); });
    connect(choose_, &QPushButton::clicked, this, [this] {
        const QString images = tr("Images (*.png *.jpg *.jpeg *.tga *.tif *.tiff *.exr *.hdr *.psd *.webp)");
        const QString meshes = tr("Meshes (*.fbx *.obj *.gltf *.glb)");
        const QString file = QFileDialog::getOpenFileName(
            this, tr("Choose a file"), toQString(file_), (isMeshFile(file_) ? meshes : images) + tr(";;All files (*)"));
        if (!file.isEmpty()) {
            change(toPath(file));
        }
    });
}

void FileField::setValue(const FilePath& file) {
    file_ = file;
    choose_->setText(file.empty() ? tr("Choose…") : toQString(file.filename()).replace('&', "&&"));
    choose_->setToolTip(toQString(file).toHtmlEscaped());
    clear_->setEnabled(!file.empty());
}

void FileField::change(const FilePath& file) {
    setValue(file);
    Q_EMIT edited();
}

void FileField::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedImage(*event->mimeData()).empty());
}

void FileField::dropEvent(QDropEvent* event) { change(draggedImage(*event->mimeData())); }

FilePath draggedImage(const QMimeData& dragged) {
    const FilePath file = toPath(dragged.urls().value(0).toLocalFile());
    return isImageFile(file) ? file : FilePath();
}

} // namespace understory
