#include "app/export/target.h"

#include "app/pipeline/json_text.h"

#include <QDir>
#include <QRegularExpression>
#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

namespace understory {
namespace {

constexpr qint64 maxFileBytes = 1 << 20;
constexpr const char* builtInFolder = ":/targets/";

std::string textOf(const Json& json) { return json.is_string() ? json.get<std::string>() : json.dump(); }

template <class Enum>
Status readWord(const Json& json, std::string_view noun, std::span<const std::string_view> words, Enum& value) {
    const auto found = std::ranges::find(words, textOf(json));
    value = static_cast<Enum>(found - words.begin());
    return found != words.end() ? Status{} : unknownWord(noun, textOf(json), words);
}

/// Calls `read(key, value)` for each member, and says in which it failed.
Status readObject(const Json& json, const auto& read) {
    if (!json.is_object()) {
        return Error{"expected an object"};
    }
    for (const auto& [key, value] : json.items()) {
        if (const Status status = read(key, value); !status) {
            return status.error().in(key);
        }
    }
    return {};
}

/// A name goes into scripts and file names, so it is kept plain.
Status checkPattern(const std::string& pattern) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern(R"(\w[\w.-]{0,99})"));
    if (!plain.match(QString::fromStdString(filledIn(pattern, {"a", "a", "a"}))).hasMatch()) {
        return Error{"expected letters, digits, '_', '-' and '.', with {name}, {level}, {material} or {map}"};
    }
    return {};
}

Status readName(const std::string& key, const Json& json, TargetNames& names) {
    constexpr std::array<std::string_view, 5> keys{"mesh", "level", "collision", "material", "map"};
    std::size_t index = 0;
    RETURN_IF_FAILED(readWord(key, "key", keys, index));
    const std::string pattern = textOf(json);
    constexpr std::array needed{"{name}", "{level}", "{name}", "{material}", "{map}"};
    if (pattern.find(needed.at(index)) == std::string::npos) {
        return Error{std::string("it must hold ") + needed.at(index)};
    }
    *std::array{&names.mesh, &names.level, &names.collision, &names.material, &names.map}.at(index) = pattern;
    return checkPattern(pattern);
}

Status readMap(const std::string& suffix, const Json& json, Target& target) {
    RETURN_IF_FAILED(checkPattern(suffix));
    Packing& packing = target.maps.emplace_back(suffix, Map::Albedo).second;
    if (!json.is_array()) {
        std::vector<std::string_view> names;
        std::ranges::transform(allMaps, std::back_inserter(names), &MapInfo::name);
        return readWord(json, "map", names, std::get<Map>(packing));
    }
    if (json.size() != 3 && json.size() != 4) {
        return Error{"expected three or four channels"};
    }
    auto& channels = packing.emplace<std::vector<Channel>>();
    for (const Json& channel : json) {
        RETURN_IF_FAILED(readWord(channel, "channel", channelNames, channels.emplace_back()));
    }
    return {};
}

Status readSetUp(const std::string& name, const Json& json, const QDir& folder, Target& target) {
    RETURN_IF_FAILED(checkPattern(name));
    const Result<std::string> text = readFile(folder.filePath(QString::fromStdString(textOf(json))), maxFileBytes);
    RETURN_IF_FAILED(text);
    if (const kainjow::mustache::mustache parsed(*text); !parsed.is_valid()) {
        return Error{parsed.error_message()}.in(textOf(json));
    }
    target.setUp.push_back({name, textOf(json), *text});
    return {};
}

Status readKey(const std::string& key, const Json& json, const QDir& folder, Target& target) {
    enum class Key : std::uint8_t { Title, Format, ImageFormat, Green, Names, LodGroup, Maps, SetUp };
    Key known{};
    RETURN_IF_FAILED(readWord(key, "key",
                              std::array<std::string_view, 8>{"title", "format", "imageFormat", "green", "names",
                                                              "lodGroup", "maps", "setUp"},
                              known));
    switch (known) {
    case Key::Title: target.title = textOf(json); return {};
    case Key::Format: return readWord(json, "format", meshExtensions, target.format);
    case Key::ImageFormat: return readWord(json, "image format", imageExtensions, target.imageFormat);
    case Key::Green: return readWord(json, "direction", std::array<std::string_view, 2>{"up", "down"}, target.green);
    case Key::LodGroup:
        return readWord(json, "value", std::array<std::string_view, 2>{"false", "true"}, target.hasLodGroup);
    case Key::Names:
        return readObject(json, [&](auto& name, auto& value) { return readName(name, value, target.names); });
    case Key::Maps: return readObject(json, [&](auto& name, auto& value) { return readMap(name, value, target); });
    case Key::SetUp: break;
    }
    return readObject(json, [&](auto& name, auto& value) { return readSetUp(name, value, folder, target); });
}

} // namespace

std::string filledIn(const std::string& pattern, const NameParts& parts) {
    return QString::fromStdString(pattern)
        .replace("{name}", QString::fromStdString(parts.name))
        .replace("{material}", QString::fromStdString(parts.material))
        .replace("{map}", QString::fromStdString(parts.map))
        .replace("{level}", QString::number(parts.level))
        .toStdString();
}

std::vector<std::string> targetIds() {
    std::vector<std::string> ids{defaultTargetId};
    for (const QFileInfo& file : QDir(builtInFolder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        if (file.baseName() != defaultTargetId) {
            ids.push_back(file.baseName().toStdString());
        }
    }
    return ids;
}

Result<Target> loadTarget(const std::string& target) {
    const QString given = QString::fromStdString(target);
    const bool isFile = given.endsWith(".json", Qt::CaseInsensitive);
    if (const std::vector<std::string> ids = targetIds(); !isFile && std::ranges::count(ids, target) == 0) {
        return unknownWord("target", target, std::vector<std::string_view>(ids.begin(), ids.end()));
    }
    const QFileInfo file(isFile ? given : builtInFolder + given + ".json");
    const Result<std::string> text = readFile(file.filePath(), maxFileBytes);
    RETURN_IF_FAILED(text);
    const Result<Json> json = parseJson(*text);
    Target loaded{.title = file.baseName().toStdString(), .text = *text};
    const Status status =
        json ? readObject(*json, [&](auto& key, auto& value) { return readKey(key, value, file.dir(), loaded); })
             : json.error();
    if (!status) {
        return status.error().in(target);
    }
    if (loaded.maps.empty()) {
        for (const MapInfo& info : allMaps) {
            loaded.maps.emplace_back(info.name, info.map);
        }
    }
    return loaded;
}

Result<std::vector<FilePath>> copyTarget(const std::string& id, const FilePath& folder) {
    const Result<Target> target = loadTarget(id);
    RETURN_IF_FAILED(target);
    EncodedFiles contents{{FilePath(id).stem().string() + ".json", target->text}};
    for (const SetUpFile& file : target->setUp) {
        contents[FilePath(file.source).filename().string()] = file.text;
    }
    StagedFiles files;
    for (const auto& [name, text] : contents) {
        if (std::error_code unknown; std::filesystem::exists(folder / name, unknown)) {
            return Error{(folder / name).string() + ": already exists"};
        }
        RETURN_IF_FAILED(files.write(folder / name, text));
    }
    return files.commit();
}

} // namespace understory
