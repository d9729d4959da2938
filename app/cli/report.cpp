#include "app/cli/report.h"

#include "app/pipeline/json_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace understory {

std::string asText(const Report& report) {
    std::string text;
    for (const std::string& id : report.species.empty() ? report.materials : report.species) {
        text += id + "\n";
    }
    for (const FilePath& file : report.files) {
        text += file.string() + "\n";
    }
    if (report.size) {
        text += fmt::format("{} triangles, {:.3g} m tall, {:.3g} m wide\n", report.size->triangles, report.size->height,
                            report.size->width);
    }
    if (const std::optional<BatchOutcome>& batch = report.batch) {
        text += fmt::format("{} exported, {} up to date, {} failed\n", batch->exported.size(), batch->skipped.size(),
                            batch->failed.size());
    }
    return text;
}

std::string asJson(const Report& report) {
    Json json = Json::object();
    if (!report.species.empty()) {
        json["species"] = report.species;
    }
    if (!report.materials.empty()) {
        json["materials"] = report.materials;
    }
    for (const FilePath& file : report.files) {
        json["files"].push_back(file.string());
    }
    if (report.size) {
        json["triangles"] = report.size->triangles;
        json["height_m"] = shortestDecimal(report.size->height);
        json["width_m"] = shortestDecimal(report.size->width);
    }
    if (const std::optional<BatchOutcome>& batch = report.batch) {
        json.update({{"exported", batch->exported}, {"skipped", batch->skipped}, {"failed", batch->failed}});
    }
    const Timings& timings = report.timings;
    for (const auto& [key, milliseconds] : {std::pair{"generate", timings.generate},
                                            {"crown", timings.crown},
                                            {"bake", timings.bake},
                                            {"translucency", timings.translucency},
                                            {"write", timings.write},
                                            {"frame", timings.frame}}) {
        if (milliseconds) {
            json["ms"][key] = std::round(*milliseconds * 100.0) / 100.0;
        }
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace understory
