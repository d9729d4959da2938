#include "app/editor/export_dialog.h"

#include "app/editor/widgets.h"

#include <QCheckBox>
#include <QComboBox>

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>

#include <QLineEdit>

#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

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
      target_(makeChild<QComboBox>(this)), detail_(makeChild<QComboBox>(this)), triangles_(makeChild<QSpinBox>(this)),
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
    for (const std::string& id : targetIds()) {
        if (const Result<Target> target = loadTarget(id)) {
            target_->addItem(QString::fromStdString(target->title), QString::fromStdString(id));
        }
    }
    target_->addItem(tr("From a file…"));
    target_->setObjectName("target");
    connect(target_, &QComboBox::activated, this, &ExportDialog::chooseTarget);
    for (std::size_t index = 0; const char* name : {"FBX", "OBJ", "GLB", "glTF"}) {
        formats_.at(index++) = makeChild<QCheckBox>(choices, name);
    }
    detail_->addItems({tr("Game asset, with LODs"), tr("As grown")});
    connect(detail_, &QComboBox::currentIndexChanged, triangles_,
            [this](int index) { triangles_->setEnabled(index == 0); });
    triangles_->setRange(0, maxBudget);
    triangles_->setSingleStep(1000);
    triangles_->setGroupSeparatorShown(true);
    triangles_->setSpecialValueText(tr("By the plant's height"));
    for (const auto& [name, encoding] : encodings) {
        imageFormat_->addItem(name);
    }
    textureSize_->addItem(tr("As set in each material"), 0);
    for (int size = 256; size <= maxTextureSize; size *= 2) {
        textureSize_->addItem(QString("%1 × %1").arg(size), size);
    }
    form().addRow(tr("Folder"), sideBySide(choices, {folder_, browse}));
    form().addRow(tr("Target"), target_);
    form().addRow(tr("Detail"), detail_);
    form().addRow(tr("Triangles"), triangles_);
    form().addRow(tr("Mesh"), sideBySide(choices, {formats_[0], formats_[1], formats_[2], formats_[3]}));
    form().addRow(tr("Maps"), imageFormat_);
    form().addRow(tr("Map size"), textureSize_);
    chooseTarget();
}

void ExportDialog::showEvent(QShowEvent* event) {
    triangles_->setValue(open_->document().game.triangles);
    JobDialog::showEvent(event);
}

void ExportDialog::chooseTarget() {
    const bool isNew = !target_->currentData().isValid();
    const QString name = isNew ? QFileDialog::getOpenFileName(this, tr("Export target"), {}, tr("Targets (*.json)"))
                               : target_->currentData().toString();
    const Result<Target> target = loadTarget(name.toStdString());
    if (!target) {
        if (!name.isEmpty()) {
            QMessageBox::warning(this, tr("Export target"), QString::fromStdString(target.error().message));
        }
        target_->setCurrentText(QString::fromStdString(chosenTarget_.title));
        return;
    }
    if (isNew) {
        target_->insertItem(target_->count() - 1, QString::fromStdString(target->title), name);
        target_->setCurrentIndex(target_->count() - 2);
    }
    chosenTarget_ = *target;
    for (std::size_t index = 0; index < formats_.size(); ++index) {
        formats_.at(index)->setChecked(static_cast<MeshFormat>(index) == target->format);
    }
    imageFormat_->setCurrentIndex(static_cast<int>(
        std::ranges::find(encodings, target->imageFormat, [](const auto& entry) { return entry.second.format; }) -
        encodings.begin()));
}

JobDialog::Job ExportDialog::job() {
    ExportOptions options{toPath(folder_->text().trimmed()),
                          open_->name(),
                          chosenTarget_,
                          {},
                          encodings.at(imageFormat_->currentIndex()).second,
                          static_cast<ExportDetail>(detail_->currentIndex())};
    for (std::size_t index = 0; index < formats_.size(); ++index) {
        if (formats_.at(index)->isChecked()) {
            options.formats.insert(static_cast<MeshFormat>(index));
        }
    }
    // The budget belongs to the plant, so that the viewport shows what was exported.
    if (const int triangles = triangles_->value(); triangles != open_->document().game.triangles) {
        open_->edit(tr("Change the budget"), [&](Document& edited) { edited.game.triangles = triangles; });
    }
    Document document = open_->document();
    if (const int size = textureSize_->currentData().toInt(); size != 0) {
        document.game.atlasSize = size;
        std::ranges::transform(document.materials, document.materials.begin(),
                               [&](const Material& material) { return resized(material, size); });
    }
    return [document, options, device = device_](const Progress& progress, const std::stop_token& stop) {
        Pipeline pipeline(device);
        return exportPlant(pipeline, document, options, progress, stop);
    };
}

} // namespace understory
