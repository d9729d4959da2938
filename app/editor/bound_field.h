#pragma once

#include "app/editor/fields/param_field.h"
#include "app/editor/open_document.h"

class QLabel;

namespace understory {

/// A label and a field that edit one parameter of the open document. Both belong to `parent`. The field's object name
/// is the parameter's path, as `--set` takes it.
class BoundField {
public:
    BoundField(OpenDocument& open, Section section, const Param& param, QWidget* parent);

    [[nodiscard]] Section section() const { return section_; }
    [[nodiscard]] QLabel* label() const { return label_; }
    [[nodiscard]] Field* field() const { return field_.field; }
    /// Takes its value from the section's table.
    void show(const Params& params) const;
    /// Stops editing the document. The widgets may live on for a moment.
    void release() const;

private:
    Section section_;
    std::string_view key_;
    ParamField field_;
    QLabel* label_;
};

} // namespace understory
