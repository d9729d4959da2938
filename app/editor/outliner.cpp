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
        shownLayout_.reset();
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
    const std::size_t lamps = document.stage.lamps.size();
    const std::size_t scatter = document.stage.scatter.size();
    std::uint64_t layout = mixHash(lamps, hashText(document.title));
    for (const Material& material : document.materials) {
        layout = mixHash(layout, hashText(material.id));
    }
    for (const Strewing& strewing : document.stage.scatter) {
        layout = mixHash(layout, hashText(strewing.plant));
    }
    for (const Organ& organ : document.plant.organs) {
        layout = mixHash(mixHash(layout, hashText(organ.id)), organ.parent ? *organ.parent + 1 : 0);
    }
    const std::optional<std::uint64_t> before = std::exchange(shownLayout_, layout);
    if (before == layout) {
        return;
    }
    Section wanted = selection();
    const ivec2 added =
        ivec2(lamps, scatter) - ivec2(std::exchange(shownLamps_, lamps), std::exchange(shownScatter_, scatter));
    if (before && added == ivec2(1, 0)) {
        wanted = {Kind::Lamp, lamps - 1};
    } else if (before && added == ivec2(0, 1)) {
        wanted = {Kind::Scatter, scatter - 1};
    }
    rebuild(existing(document, wanted));
    Q_EMIT selected(selection());
}

void Outliner::rebuild(Section wanted) {
    const Document& document = open_->document();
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
    if (!document.isScan) {
        addItem(invisibleRootItem(), tr("Game asset"), {Kind::Game});
    }
    QTreeWidgetItem* stage = addItem(invisibleRootItem(), tr("Stage"), {Kind::Stage});
    addItem(stage, tr("Ground"), {Kind::Terrain});
    for (std::size_t index = 0; index < document.stage.lamps.size(); ++index) {
        addItem(stage, tr("Lamp %1").arg(index + 1), {Kind::Lamp, index});
    }
    for (std::size_t index = 0; index < document.stage.scatter.size(); ++index) {
        addItem(stage, QString::fromStdString(document.stage.scatter[index].plant), {Kind::Scatter, index});
    }
    expandAll();
    select(wanted);
}

void Outliner::select(Section owner) {
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        if ((*item)->data(0, Qt::UserRole).value<Section>() == owner &&
            (*item)->flags().testFlag(Qt::ItemIsSelectable)) {
            setCurrentItem(*item);
        }
    }
}

} // namespace understory
