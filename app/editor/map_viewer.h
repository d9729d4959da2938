#pragma once

#include "app/editor/bound_field.h"
#include "app/editor/map_canvas.h"
#include "app/editor/previewer.h"

class QCheckBox;
class QLabel;
class QTabBar;

namespace understory {

/// The maps of the selected material, or of the selected organ's, as they would be exported, above the controls of the
/// subdermal and scatter maps. An image that is dropped on it becomes the material's photograph.
class MapViewer : public QWidget {
    Q_OBJECT
public:
    MapViewer(OpenDocument& open, Previewer& previewer);

    void select(Section owner);

protected:
    void showEvent(QShowEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void refreshControls();

    OpenDocument* open_;
    Previewer* previewer_;
    Section owner_;
    QTabBar* channels_;
    QCheckBox* backlit_;
    QLabel* caption_;
    MapCanvas* canvas_;
    QWidget* controlBar_;
    std::vector<BoundField> controls_;
};

} // namespace understory
