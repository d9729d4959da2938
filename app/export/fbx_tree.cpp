#include "app/export/fbx_tree.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace understory {
namespace {

using namespace std::string_view_literals;
static_assert(std::endian::native == std::endian::little, "FBX is little-endian");

constexpr std::string_view magic = "Kaydara FBX Binary  \0\x1a\0"sv;
constexpr std::uint32_t version = 7500;
constexpr std::size_t recordHeaderBytes = 25;
constexpr int maxDepth = 32;
// The footer's id is a checksum of the file id and creation time, for which assimp writes fixed values.
constexpr std::string_view footerId = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e"sv;
constexpr std::string_view footerMagic = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b"sv;

template <class Number>
void append(std::string& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof(number));
}

template <class Number>
std::string scalar(char code, Number number) {
    std::string bytes(1, code);
    append(bytes, number);
    return bytes;
}

template <class Number>
std::string array(char code, std::span<const Number> values) {
    std::string bytes = scalar(code, static_cast<std::uint32_t>(values.size()));
    append<std::uint32_t>(bytes, 0);
    append(bytes, static_cast<std::uint32_t>(values.size_bytes()));
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    return bytes;
}

/// Reads on past the end as zeros, and remembers that it did.
struct Reader {
    std::string_view bytes;
    std::size_t position = 0;
    bool broken = false;

    std::string_view take(std::uint64_t count) {
        broken = broken || count > bytes.size() - position;
        return broken ? std::string_view() : bytes.substr(std::exchange(position, position + count), count);
    }

    template <class Number>
    Number number() {
        Number value{};
        std::ranges::copy(take(sizeof(Number)), reinterpret_cast<char*>(&value));
        return value;
    }
};

std::string readProperty(Reader& reader) {
    const std::size_t start = reader.position;
    switch (reader.number<char>()) {
    case 'C': reader.take(1); break;
    case 'Y': reader.take(2); break;
    case 'I':
    case 'F': reader.take(4); break;
    case 'L':
    case 'D': reader.take(8); break;
    case 'b':
    case 'i':
    case 'l':
    case 'f':
    case 'd': reader.take(8); [[fallthrough]]; // The element count and the encoding.
    case 'S':
    case 'R': reader.take(reader.number<std::uint32_t>()); break;
    default: reader.broken = true;
    }
    return std::string(reader.bytes.substr(start, reader.position - start));
}

void readChildren(Reader& reader, std::uint64_t end, int depth, FbxNode& parent) {
    reader.broken = reader.broken || depth > maxDepth;
    while (!reader.broken && reader.position < end) {
        const auto ownEnd = reader.number<std::uint64_t>();
        const auto propertyCount = reader.number<std::uint64_t>();
        reader.take(8);
        const std::string_view name = reader.take(reader.number<std::uint8_t>());
        if (ownEnd == 0) {
            return;
        }
        FbxNode& node = parent.children.emplace_back(FbxNode{std::string(name)});
        for (std::uint64_t index = 0; index < propertyCount && !reader.broken; ++index) {
            node.properties.push_back(readProperty(reader));
        }
        readChildren(reader, ownEnd, depth + 1, node);
        reader.broken = reader.broken || reader.position != ownEnd;
    }
}

std::size_t propertyBytes(const FbxNode& node) {
    std::size_t total = 0;
    for (const std::string& property : node.properties) {
        total += property.size();
    }
    return total;
}

bool needsClosing(const FbxNode& node) { return !node.children.empty() || node.properties.empty(); }

std::size_t bytesOf(const FbxNode& node) {
    std::size_t total = recordHeaderBytes * (needsClosing(node) ? 2 : 1) + node.name.size() + propertyBytes(node);
    for (const FbxNode& child : node.children) {
        total += bytesOf(child);
    }
    return total;
}

void writeChildren(const FbxNode& parent, std::string& bytes) {
    for (const FbxNode& node : parent.children) {
        append<std::uint64_t>(bytes, bytes.size() + bytesOf(node));
        append<std::uint64_t>(bytes, node.properties.size());
        append<std::uint64_t>(bytes, propertyBytes(node));
        append(bytes, static_cast<std::uint8_t>(node.name.size()));
        bytes += node.name;
        for (const std::string& property : node.properties) {
            bytes += property;
        }
        writeChildren(node, bytes);
    }
    bytes.append(needsClosing(parent) ? recordHeaderBytes : 0, '\0');
}

} // namespace

FbxNode* FbxNode::child(std::string_view childName) {
    const auto found = std::ranges::find(children, childName, &FbxNode::name);
    return found == children.end() ? nullptr : &*found;
}

std::string fbxInt(std::int32_t value) { return scalar('I', value); }
std::string fbxLong(std::int64_t value) { return scalar('L', value); }
std::string fbxDouble(double value) { return scalar('D', value); }
std::string fbxString(std::string_view text) {
    return scalar('S', static_cast<std::uint32_t>(text.size())).append(text);
}
std::string fbxArray(std::span<const std::int32_t> values) { return array('i', values); }
std::string fbxArray(std::span<const double> values) { return array('d', values); }

Result<FbxNode> readFbx(std::string_view bytes) {
    Reader reader{bytes};
    if (reader.take(magic.size()) != magic || reader.number<std::uint32_t>() < version) {
        return Error{"not a binary FBX file of version 7.5 or later"};
    }
    FbxNode root;
    readChildren(reader, bytes.size() + 1, 0, root);
    if (reader.broken) {
        return Error{"the FBX data is broken near byte " + std::to_string(reader.position)};
    }
    return root;
}

std::string writeFbx(const FbxNode& root) {
    std::string bytes;
    bytes.reserve(bytesOf(root) + 256);
    bytes += magic;
    append(bytes, version);
    writeChildren(root, bytes);
    bytes += footerId;
    bytes.append(4, '\0');
    bytes.append(16 - bytes.size() % 16, '\0');
    append(bytes, version);
    bytes.append(120, '\0');
    bytes += footerMagic;
    return bytes;
}

} // namespace understory
