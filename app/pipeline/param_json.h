#pragma once

#include "app/pipeline/json_text.h"
#include "generator/core/param.h"

namespace understory {

Json toJson(const Param& param);

/// Sets and validates the parameter. A Varying keeps those of its parts that `json` does not give.
/// After a failure the parameter's value is not to be used.
Status fromJson(const Json& json, const Param& param);

} // namespace understory
