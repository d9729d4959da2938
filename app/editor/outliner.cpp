#include "app/editor/outliner.h"

#include "app/editor/fields/file_field.h"
#include "app/editor/material_edits.h"
#include "app/editor/theme.h"

#include <QDropEvent>

namespace understory {

using Kind = Section::Kind;

Outliner::Outliner(OpenDocument& open) : open_(&open) {
    ensurePolished();
    setHeaderHidden(true);
    setIndentation(14);
    setAcceptDrops(true);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] { Q_EMIT selected(selection()); });
    connect(open_, &OpenDocument::replaced, this, [this] {
        shownParents_.clear();
        setCurrentItem(topLevelItem(0));
    });
    connect(open_, &OpenDocument::changed, this, &Outliner::refresh);
    refresh();
}

Section Outliner::selection() const {
    return currentItem() != nullptr ? currentItem()->data(0, Qt::UserRole).value<Section>() : Section{};
}

QTreeWidgetItem* Outliner::addItem(QTreeWidgetItem* parent, const QString& text, Section section) {
    QTreeWidgetItem* item = std::make_unique<QTreeWidgetItem>(parent, QStringList{text}).release();
    item->setData(0, Qt::UserRole, QVariant::fromValue(section));
    return item;
}

void Outliner::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(!draggedImage(*event->mimeData()).empty()); }

void Outliner::dragMoveEvent(QDragMoveEvent* event) {
    QTreeWidgetItem* item = itemAt(event->position().toPoint());
    const bool hasMaterial = item != nullptr && item != topLevelItem(0) && item->flags().testFlag(Qt::ItemIsSelectable);
    if (hasMaterial) {
        setCurrentItem(item);
    }
    event->setAccepted(hasMaterial);
}

void Outliner::dropEvent(QDropEvent* event) {
    usePhotograph(*open_, materialFor(open_->document(), selection()), draggedImage(*event->mimeData()));
}

void Outliner::refresh() {
    const Document& document = open_->document();
    std::vector<std::optional<std::size_t>> parents;
    std::ranges::transform(document.plant.organs, std::back_inserter(parents), &Organ::parent);
    if (std::exchange(shownParents_, parents) == parents) {
        return;
    }
    const Section wasSelected = selection();
    const QSignalBlocker quiet(this);
    clear();
    QTreeWidgetItem* plant = addItem(
        invisibleRootItem(), QString::fromStdString(document.title.empty() ? open_->name() : document.title), {});
    std::vector<QTreeWidgetItem*> organs;
    for (const Organ& organ : document.plant.organs) {
        organs.push_back(addItem(organ.parent ? organs[*organ.parent] : plant, QString::fromStdString(organ.id),
                                 {Kind::Organ, organs.size()}));
    }
    QTreeWidgetItem* materials = addItem(invisibleRootItem(), tr("Materials"), {Kind::Material});
    materials->setFlags(Qt::ItemIsEnabled);
    materials->setForeground(0, theme::quietText);
    for (std::size_t index = 0; index < document.materials.size(); ++index) {
        addItem(materials, QString::fromStdString(document.materials[index].id), {Kind::Material, index});
    }
    addItem(invisibleRootItem(), tr("Stage"), {Kind::Stage});
    expandAll();
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        if ((*item)->data(0, Qt::UserRole).value<Section>() == wasSelected) {
            setCurrentItem(*item);
        }
    }
}

} // namespace understory
