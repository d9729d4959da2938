#include "app/editor/species_list.h"

#include "app/pipeline/library.h"

namespace understory {
namespace {

std::string idOf(const QListWidgetItem* item) { return item->data(Qt::UserRole).toString().toStdString(); }

} // namespace

SpeciesList::SpeciesList(OpenDocument& open, FileCommands& files) : open_(&open) {
    ensurePolished(); // Rows that are measured before the style sheet applies keep the wrong height.
    for (const std::string& id : speciesIds()) {
        if (const Result<Document> species = loadSpecies(id)) {
            addItem(QString::fromStdString(species->title));
            item(count() - 1)->setData(Qt::UserRole, QString::fromStdString(id));
        }
    }
    const auto choose = [this, &files](const QListWidgetItem* chosen) {
        if (idOf(chosen) != open_->origin().species) {
            files.open({.species = idOf(chosen)});
        }
        markOpenSpecies();
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(open_, &OpenDocument::renamed, this, &SpeciesList::markOpenSpecies);
    markOpenSpecies();
}

void SpeciesList::markOpenSpecies() {
    setCurrentItem(nullptr);
    for (int row = 0; row < count(); ++row) {
        if (idOf(item(row)) == open_->origin().species) {
            setCurrentRow(row);
        }
    }
}

} // namespace understory
