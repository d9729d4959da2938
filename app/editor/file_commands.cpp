#include "app/editor/file_commands.h"

#include "app/editor/widgets.h"
#include "app/import/scan.h"
#include "app/pipeline/blend.h"
#include "app/pipeline/library.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRandomGenerator>

namespace understory {
namespace {

QString plantFilter() { return FileCommands::tr("Plants (*.plant *.PLANT)"); }

} // namespace

void FileCommands::openTemplate(const std::string& id) {
    if (mayLeave()) {
        open_->replace(*loadTemplate(id), {.species = "new-" + id});
    }
}

void FileCommands::open(const Origin& origin) {
    // Saving on the way out may change the very file that is being opened, so it is read only afterward.
    if (!mayLeave()) {
        return;
    }
    if (Result<Document> document = origin.file.empty() ? loadSpecies(origin.species) : loadPlantFile(origin.file)) {
        open_->replace(std::move(*document), origin);
        if (const std::optional<Error> missing = missingMapsOf(open_->document())) {
            complain(window_, tr("Missing maps"), *missing);
        }
    } else {
        complain(window_, tr("Cannot open"), document.error());
    }
}

void FileCommands::openSurprise() {
    Result<Document> made = surprise(open_->document(), QRandomGenerator::global()->bounded(maxSeed));
    if (!made) {
        complain(window_, tr("No surprise"), made.error());
    } else if (mayLeave()) {
        open_->replace(std::move(*made), {.species = "surprise"});
    }
}

void FileCommands::blendWith(const std::string& species) {
    if (const Result<Document> made = blended(open_->document(), *loadSpecies(species), 1.0f / 3.0f)) {
        open_->edit(tr("Blend"), [&](Document& document) { document = *made; });
    } else {
        complain(window_, tr("Cannot blend"), made.error());
    }
}

void FileCommands::askToOpen() {
    const QString file = QFileDialog::getOpenFileName(
        window_, tr("Open a plant or a mesh"), toQString(open_->origin().file.parent_path()),
        tr("Plants and meshes (*.plant *.fbx *.obj *.gltf *.glb *.PLANT *.FBX *.OBJ *.GLTF *.GLB)"));
    if (!file.isEmpty()) {
        open({.file = toPath(file)});
    }
}

bool FileCommands::saveAs(const FilePath& file) {
    finishTyping();
    const Status saved = open_->saveAs(file);
    if (!saved) {
        complain(window_, tr("Cannot save"), saved.error());
    }
    return static_cast<bool>(saved);
}

bool FileCommands::save() { return open_->hasPlantFile() ? saveAs(open_->origin().file) : askToSaveAs(); }

bool FileCommands::askToSaveAs() {
    QFileDialog dialog(window_, tr("Save the plant"),
                       toQString(open_->origin().file.parent_path() / (open_->name() + ".plant")), plantFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("plant");
    return dialog.exec() == QDialog::Accepted && saveAs(toPath(dialog.selectedFiles().constFirst()));
}

bool FileCommands::mayLeave() {
    finishTyping();
    if (open_->history().isClean()) {
        return true;
    }
    const auto answer =
        QMessageBox::question(window_, tr("Unsaved changes"), tr("Save the changes to this plant first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace understory
