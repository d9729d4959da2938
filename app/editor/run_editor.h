#pragma once

#include "generator/core/result.h"

namespace understory {

/// Opens the editor's window on a species or a file, or on the default species if `plant` is empty, until it is closed.
Status runEditor(char* program, const std::string& plant);

} // namespace understory
