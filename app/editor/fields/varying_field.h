#pragma once

#include "app/editor/fields/curve_field.h"
#include "app/editor/fields/number_field.h"

class QToolButton;

namespace understory {

/// A value beside its variance, with a button that unfolds the curves along the parent and over age.
class VaryingField : public Field {
    Q_OBJECT
public:
    explicit VaryingField(const NumberField::Spec& spec);

    [[nodiscard]] Varying value() const;
    void setValue(const Varying& varying);

private:
    NumberField* value_;
    NumberField* variance_;
    QToolButton* unfold_;
    CurveField* along_;
    CurveField* overAge_;
};

} // namespace understory
