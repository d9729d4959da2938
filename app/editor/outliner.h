#pragma once

#include "app/editor/open_document.h"

#include <QTreeWidget>

namespace understory {

/// The plant's organs as a tree, then its materials, and its stage with all that is on it. An image that is dropped on
/// one of them becomes its material's photograph.
class Outliner : public QTreeWidget {
    Q_OBJECT
public:
    explicit Outliner(OpenDocument& open);

    [[nodiscard]] Section selection() const;
    void select(Section owner);
    [[nodiscard]] QSize sizeHint() const override { return {200, 500}; }

Q_SIGNALS:
    void selected(Section owner);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void rebuild(Section wanted);
    QTreeWidgetItem* addItem(QTreeWidgetItem* parent, const QString& text, Section section);

    OpenDocument* open_;
    std::optional<std::uint64_t> shownLayout_;
    std::size_t shownLamps_ = 0;
    std::size_t shownScatter_ = 0;
};

} // namespace understory
