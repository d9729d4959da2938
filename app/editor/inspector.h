#pragma once

#include "app/editor/bound_field.h"
#include "app/editor/profile_plot.h"

#include <QScrollArea>

namespace understory {

/// A field for every parameter of the selected plant, organ, material, stage or lamp.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    explicit Inspector(OpenDocument& open);

    void select(Section owner);
    [[nodiscard]] QSize sizeHint() const override { return {350, 600}; }

private:
    [[nodiscard]] std::vector<Section> shownSections() const;
    void refresh();
    void rebuild(Document& document);
    QWidget* makeHeading(Section section, QWidget* page);

    OpenDocument* open_;
    Section owner_;
    std::vector<BoundField> rows_;
    ProfilePlot* plot_ = nullptr; ///< Only while a material is shown.
    std::uint64_t layoutKey_ = 0;
};

} // namespace understory
