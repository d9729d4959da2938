#pragma once

#include "generator/core/result.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace understory {

/// A record of a binary FBX file. Each property keeps its bytes as they are in the file, type code first.
struct FbxNode {
    std::string name;
    std::vector<std::string> properties;
    std::vector<FbxNode> children;

    /// The first child of that name, or null.
    FbxNode* child(std::string_view childName);
};

std::string fbxInt(std::int32_t value);
std::string fbxString(std::string_view text);
std::string fbxLong(std::int64_t value);
std::string fbxDouble(double value);
std::string fbxArray(std::span<const std::int32_t> values);
std::string fbxArray(std::span<const double> values);

/// Reads version 7.5 or later, with or without the empty records that should close each list of children.
/// The result is a nameless root.
Result<FbxNode> readFbx(std::string_view bytes);

/// Writes version 7.5, with every closing record and the footer.
std::string writeFbx(const FbxNode& root);

} // namespace understory
