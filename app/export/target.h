#pragma once

#include "app/export/image_file.h"
#include "app/export/model.h"

namespace understory {

/// Patterns in which {name}, {level}, {material} and {map} are filled in.
struct TargetNames {
    std::string mesh = "{name}";
    std::string level = "{name}_LOD{level}";
    std::string collision; ///< Without one, there is no collision shape.
    std::string material = "{name}_{material}";
    std::string map = "{name}_{material}_{map}";
};

struct SetUpFile {
    std::string name; ///< A pattern.
    std::string source;
    std::string text; ///< A Mustache template over the manifest.
};

/// How one engine wants its files.
struct Target {
    std::string title;
    MeshFormat format = MeshFormat::Fbx;
    ImageFormat imageFormat = ImageFormat::Png;
    Green green = Green::Up;
    TargetNames names{};
    bool hasLodGroup = true;
    std::vector<std::pair<std::string, Packing>> maps{}; ///< By the end of their file names.
    std::vector<SetUpFile> setUp{};
    std::string text{}; ///< Of its own file.
};

inline constexpr const char* defaultTargetId = "generic";

/// The default comes first.
std::vector<std::string> targetIds();
/// A built-in target, or a .json file with its templates beside it.
Result<Target> loadTarget(const std::string& target);
/// Writes a built-in target's files, for a studio to edit. It replaces none.
Result<std::vector<FilePath>> copyTarget(const std::string& id, const FilePath& folder);

struct NameParts {
    std::string name;
    std::string material{};
    std::string map{};
    std::size_t level = 0;
};

std::string filledIn(const std::string& pattern, const NameParts& parts);

} // namespace understory
