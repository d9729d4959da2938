#pragma once

#include "app/editor/fields/field.h"
#include "generator/core/param.h"

namespace understory {

/// The field that suits a parameter's type, and the way between the two.
struct ParamField {
    Field* field;
    std::function<void(const Param&)> show;
    std::function<void(const Param&)> store;
};

ParamField makeField(const Param& param, QWidget* parent);

} // namespace understory
