#include "app/editor/part_commands.h"

#include "app/editor/widgets.h"
#include "app/pipeline/library.h"
#include "app/pipeline/structure.h"

#include <QAction>
#include <QGridLayout>
#include <QInputDialog>
#include <QToolButton>

namespace understory {

using Kind = Section::Kind;

PartCommands::PartCommands(OpenDocument& open, Outliner& outliner)
    : open_(&open), outliner_(&outliner),
      add_(makeMenuButton(this, tr("Add"), partIds(), [this](const std::string& part) { add(part); })) {
    add_->setObjectName("add");
    add_->setToolTip(tr("Grows a new organ on the selected one, or on the ground."));
    add_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    makeLayout<QGridLayout>(this, 4, 4)->addWidget(add_, 0, 0);
    duplicate_ = addCommand(tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this] { duplicateSelected(); });
    rename_ = addCommand(tr("Rename"), Qt::Key_F2, [this] { renameSelected(); });
    remove_ = addCommand(tr("Remove"), Qt::Key_Delete, [this] { removeSelected(); });
    outliner.setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(outliner_, &Outliner::selected, this, &PartCommands::enableFor);
    connect(open_, &OpenDocument::changed, this, [this] { enableFor(outliner_->selection()); });
    enableFor(outliner.selection());
}

QAction* PartCommands::addCommand(const QString& text, const QKeySequence& keys, const std::function<void()>& run) {
    QAction* action = outliner_->addAction(text, keys, this, run);
    action->setAutoRepeat(false);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(tr("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    auto* button = makeChild<QToolButton>(this);
    button->setDefaultAction(action);
    button->setObjectName(text);
    button->setSizePolicy(add_->sizePolicy());
    auto* grid = findChild<QGridLayout*>();
    grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    return action;
}

void PartCommands::enableFor(Section selection) {
    const bool isScan = open_->document().isScan;
    const QTreeWidgetItem* row = outliner_->currentItem();
    const bool isHeading = row != nullptr && !row->flags().testFlag(Qt::ItemIsSelectable);
    const bool isPart = !isScan && !isHeading && (selection.kind == Kind::Organ || selection.kind == Kind::Material);
    add_->setEnabled(!isScan);
    duplicate_->setEnabled(isPart);
    remove_->setEnabled(isPart);
    rename_->setEnabled(isPart || selection.kind == Kind::Plant);
}

bool PartCommands::change(const QString& description, const std::function<Status(Document&)>& apply) {
    finishTyping();
    outliner_->setFocus();
    Status status;
    open_->edit(description, [&](Document& document) { status = apply(document); });
    if (!status) {
        complain(this, description, status.error());
    }
    return static_cast<bool>(status);
}

void PartCommands::add(const std::string& part) {
    const Section selection = outliner_->selection();
    const Section added{Kind::Organ, open_->document().plant.organs.size()};
    const auto parent = selection.kind == Kind::Organ ? std::optional(selection.index) : std::nullopt;
    if (change(tr("Add"), [&](Document& document) { return graft(document, *loadPart(part), parent); })) {
        outliner_->select(added);
    }
}

void PartCommands::duplicateSelected() {
    const Section selection = outliner_->selection();
    const Document& before = open_->document();
    const Section added{selection.kind,
                        selection.kind == Kind::Organ ? before.plant.organs.size() : before.materials.size()};
    if (change(tr("Duplicate"), [&](Document& document) { return duplicate(document, selection); })) {
        outliner_->select(added);
    }
}

void PartCommands::removeSelected() {
    const Section selection = outliner_->selection();
    Section next;
    if (selection.kind == Kind::Organ) {
        const std::optional<std::size_t>& parent = open_->document().plant.organs[selection.index].parent;
        next = parent ? Section{Kind::Organ, *parent} : next;
    }
    if (change(tr("Remove"), [&](Document& document) { return remove(document, selection); })) {
        outliner_->select(next);
    }
}

void PartCommands::renameSelected() {
    bool isAccepted = false;
    const QString name = QInputDialog::getText(this, tr("Rename"), tr("Name"), QLineEdit::Normal,
                                               outliner_->currentItem()->text(0), &isAccepted);
    if (isAccepted) {
        change(tr("Rename"), [&](Document& document) {
            return rename(document, outliner_->selection(), name.trimmed().toStdString());
        });
    }
}

} // namespace understory
