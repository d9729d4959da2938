#pragma once

#include "app/editor/fields/param_field.h"
#include "app/editor/open_document.h"

#include <QScrollArea>

class QFormLayout;

namespace understory {

/// A field for every parameter of the selected plant, organ, material or stage. Each field's object name is the
/// parameter's path, as `--set` takes it.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    explicit Inspector(OpenDocument& open);

    void select(Section owner);
    [[nodiscard]] QSize sizeHint() const override { return {350, 600}; }

private:
    struct Row {
        Section section;
        std::size_t index;
        ParamField field;
        QWidget* label;
    };

    [[nodiscard]] std::vector<Section> shownSections() const;
    void refresh();
    void rebuild(Document& document);
    void addRow(QFormLayout& form, Section section, std::size_t index, const Param& param);

    OpenDocument* open_;
    Section owner_;
    std::vector<Row> rows_;
    std::uint64_t layoutKey_ = 0;
};

} // namespace understory
