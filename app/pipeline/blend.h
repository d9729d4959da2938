#pragma once

#include "app/pipeline/document.h"

namespace understory {

/// Whether the two have enough organs of one name and shape to be blended.
bool areKin(const Document& first, const Document& second);

/// `share` of the way from the first to the second. The organs, materials and stage are those of the nearer one, and
/// their numbers, curves and colours move toward those of the same name in the other.
Result<Document> blended(const Document& first, const Document& second, float share);

/// A new species from two built-in ones that are kin to `like`, with its proportions and colours changed.
Result<Document> surprise(const Document& like, int seed);

} // namespace understory
