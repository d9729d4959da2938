#include "app/pipeline/json_text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <numeric>
#include <set>

namespace understory {
namespace {

constexpr std::size_t maxNesting = 16;
constexpr std::size_t maxKeys = 256;

/// Reads the text once without building anything, to find what the parser would accept in silence or at great cost.
class Inspection final : public nlohmann::json_sax<Json> {
public:
    std::string fault;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second) {
            return fail(fmt::format("the key \"{}\" appears twice in one object; keep one of them", name));
        }
        return keys_.back().size() <= maxKeys || fail(fmt::format("an object has more than {} keys", maxKeys));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::detail::exception& error) override {
        const std::string_view what = error.what();
        return fail(std::string(what.substr(what.find("] ") + 2, 300)));
    }

private:
    bool enter() {
        keys_.emplace_back();
        return keys_.size() <= maxNesting || fail(fmt::format("nested more than {} deep", maxNesting));
    }
    bool leave() {
        keys_.pop_back();
        return true;
    }
    bool fail(std::string message) {
        fault = std::move(message);
        return false;
    }

    std::vector<std::set<std::string>> keys_;
};

std::string oneLine(const Json& json) {
    if (!json.is_array()) {
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    std::vector<std::string> items;
    std::ranges::transform(json, std::back_inserter(items), oneLine);
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string indented(const Json& json, const std::string& indent) {
    if (!json.is_structured() || json.empty() || (json.is_array() && !json.front().is_object())) {
        return oneLine(json);
    }
    const std::string deeper = indent + "  ";
    std::vector<std::string> lines;
    for (const auto& [key, value] : json.items()) {
        lines.push_back(deeper + (json.is_object() ? oneLine(key) + ": " : "") + indented(value, deeper));
    }
    return fmt::format("{}\n{}\n{}{}", json.is_object() ? '{' : '[', fmt::join(lines, ",\n"), indent,
                       json.is_object() ? '}' : ']');
}

// Levenshtein 1966, ignoring case.
std::size_t editDistance(std::string_view first, std::string_view second) {
    std::vector<std::size_t> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const unsigned char letter : first) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(second[index - 1]));
            diagonal =
                std::exchange(row[index], std::min({row[index] + 1, row[index - 1] + 1, diagonal + (same ? 0 : 1)}));
        }
    }
    return row.back();
}

} // namespace

Result<Json> parseJson(std::string_view text) {
    Inspection inspection;
    if (!Json::sax_parse(text, &inspection)) {
        return Error{inspection.fault};
    }
    return Json::parse(text);
}

std::string formatJson(const Json& json) { return indented(json, "") + "\n"; }

double shortestDecimal(float value) {
    const std::string text = fmt::format("{}", value);
    double decimal = 0.0;
    std::from_chars(text.data(), text.data() + text.size(), decimal);
    // Rounding twice can, very rarely, land on the next float.
    return static_cast<float>(decimal) == value ? decimal : value;
}

Error unknownWord(std::string_view noun, std::string_view word, std::span<const std::string_view> known) {
    word = word.substr(0, 200);
    const auto distance = [&](std::string_view other) { return editDistance(word, other); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() && distance(*nearest) <= std::max<std::size_t>(2, word.size() / 4)) {
        return {fmt::format(R"(unknown {} "{}"; did you mean "{}"?)", noun, word, *nearest)};
    }
    return {fmt::format("unknown {} \"{}\"; expected one of: {}", noun, word, fmt::join(known, ", "))};
}

} // namespace understory
