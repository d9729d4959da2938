#pragma once

#include "app/editor/map_canvas.h"
#include "app/editor/previewer.h"

class QCheckBox;
class QLabel;
class QTabBar;

namespace understory {

/// The maps of the selected material, or of the selected organ's, as they would be exported.
class MapViewer : public QWidget {
    Q_OBJECT
public:
    MapViewer(OpenDocument& open, Previewer& previewer);

    void select(Section owner);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    OpenDocument* open_;
    Previewer* previewer_;
    Section owner_;
    QTabBar* channels_;
    QCheckBox* backlit_;
    QLabel* caption_;
    MapCanvas* canvas_;
};

} // namespace understory
