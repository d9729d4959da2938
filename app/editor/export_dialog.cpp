#include "app/editor/export_dialog.h"

#include "app/editor/widgets.h"

#include <QCheckBox>
#include <QComboBox>

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>

#include <QLineEdit>

#include <QPushButton>

namespace understory {
namespace {

constexpr std::array<std::pair<const char*, MapEncoding>, 6> encodings{{
    {"PNG", {ImageFormat::Png}},
    {"PNG, 16 bit", {ImageFormat::Png, true}},
    {"TGA", {ImageFormat::Tga}},
    {"TIFF", {ImageFormat::Tif}},
    {"TIFF, 16 bit", {ImageFormat::Tif, true}},
    {"EXR", {ImageFormat::Exr}},
}};

} // namespace

ExportDialog::ExportDialog(OpenDocument& open, QWidget* parent)
    : JobDialog(tr("Export"), parent), open_(&open),
      folder_(makeChild<QLineEdit>(this, QDir::toNativeSeparators(QDir::current().filePath("out")))),
      fbx_(makeChild<QCheckBox>(this, "FBX")), obj_(makeChild<QCheckBox>(this, "OBJ")),
      imageFormat_(makeChild<QComboBox>(this)), textureSize_(makeChild<QComboBox>(this)) {
    QWidget* choices = form().parentWidget();
    auto* browse = makeChild<QPushButton>(choices, tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export to"), folder_->text());
            !chosen.isEmpty()) {
            folder_->setText(QDir::toNativeSeparators(chosen));
        }
    });
    fbx_->setChecked(true);
    for (const auto& [name, encoding] : encodings) {
        imageFormat_->addItem(name);
    }
    textureSize_->addItem(tr("As set in each material"), 0);
    for (int size = 256; size <= maxTextureSize; size *= 2) {
        textureSize_->addItem(QString("%1 × %1").arg(size), size);
    }
    form().addRow(tr("Folder"), sideBySide(choices, {folder_, browse}));
    form().addRow(tr("Mesh"), sideBySide(choices, {fbx_, obj_}));
    form().addRow(tr("Maps"), imageFormat_);
    form().addRow(tr("Map size"), textureSize_);
}

JobDialog::Job ExportDialog::job() {
    ExportOptions options{
        toPath(folder_->text().trimmed()), open_->name(), {}, encodings.at(imageFormat_->currentIndex()).second};
    for (const auto& [box, format] : {std::pair{fbx_, MeshFormat::Fbx}, {obj_, MeshFormat::Obj}}) {
        if (box->isChecked()) {
            options.formats.insert(format);
        }
    }
    Document document = open_->document();
    if (const int size = textureSize_->currentData().toInt(); size != 0) {
        std::ranges::transform(document.materials, document.materials.begin(),
                               [&](const Material& material) { return resized(material, size); });
    }
    return [document, options, device = device_](const Progress& progress, const std::stop_token& stop) {
        Pipeline pipeline(device);
        return exportPlant(pipeline, document, options, progress, stop);
    };
}

} // namespace understory
