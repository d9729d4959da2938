#include "app/editor/export_dialog.h"

#include "app/editor/widgets.h"
#include "app/pipeline/guarded.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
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

QWidget* sideBySide(QWidget* parent, std::initializer_list<QWidget*> widgets) {
    auto* row = makeChild<QWidget>(parent);
    auto* layout = makeLayout<QHBoxLayout>(row, 0, 6);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return row;
}

} // namespace

ExportDialog::ExportDialog(OpenDocument& open, QWidget* parent)
    : QDialog(parent), open_(&open),
      folder_(makeChild<QLineEdit>(this, QDir::toNativeSeparators(QDir::current().filePath("out")))),
      fbx_(makeChild<QCheckBox>(this, "FBX")), obj_(makeChild<QCheckBox>(this, "OBJ")),
      imageFormat_(makeChild<QComboBox>(this)), textureSize_(makeChild<QComboBox>(this)), choices_(makeChoices()),
      progress_(makeChild<QProgressBar>(this)), message_(makeChild<QLabel>(this)) {
    setWindowTitle(tr("Export"));
    setMinimumWidth(480);
    message_->setWordWrap(true);
    message_->setTextFormat(Qt::PlainText);
    auto* buttons = makeChild<QDialogButtonBox>(this, QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    start_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    auto* layout = makeLayout<QVBoxLayout>(this, 14, 10);
    for (QWidget* widget : std::initializer_list<QWidget*>{choices_, progress_, message_, buttons}) {
        layout->addWidget(widget);
    }
    setRunning(false);
}

QWidget* ExportDialog::makeChoices() {
    auto* choices = makeChild<QWidget>(this);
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
    auto* form = makeLayout<QFormLayout>(choices, 0, 8);
    form->addRow(tr("Folder"), sideBySide(choices, {folder_, browse}));
    form->addRow(tr("Mesh"), sideBySide(choices, {fbx_, obj_}));
    form->addRow(tr("Maps"), imageFormat_);
    form->addRow(tr("Map size"), textureSize_);
    return choices;
}

void ExportDialog::setRunning(bool running) {
    choices_->setEnabled(!running);
    start_->setEnabled(!running);
    progress_->setVisible(running);
    progress_->setValue(0);
    message_->clear();
}

void ExportDialog::start() {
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
    setRunning(true);
    worker_ = std::jthread([this, document, options, device = device_](const std::stop_token& stop) {
        const auto showProgress = [this](const std::string& step, float done) {
            QMetaObject::invokeMethod(this, [this, step, done] {
                message_->setText(QString::fromStdString(step) + "…");
                progress_->setValue(roundToInt(100.0f * done));
            });
        };
        Pipeline pipeline(device);
        const auto files = guarded([&] { return exportPlant(pipeline, document, options, showProgress, stop); });
        QMetaObject::invokeMethod(this, [this, files] { finish(files); });
    });
}

void ExportDialog::finish(const Result<std::vector<FilePath>>& files) {
    const bool wasCancelled = worker_.get_stop_token().stop_requested();
    worker_ = {};
    setRunning(false);
    if (files) {
        Q_EMIT exported(tr("Exported %1 files to %2").arg(files->size()).arg(folder_->text()));
        accept();
    } else {
        message_->setText(wasCancelled ? tr("Cancelled. No file was changed.")
                                       : QString::fromStdString(files.error().message));
    }
}

void ExportDialog::reject() {
    if (!worker_.request_stop() && !worker_.joinable()) {
        QDialog::reject();
    }
}

} // namespace understory
