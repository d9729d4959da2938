#include "app/cli/batch.h"

#include "app/export/thumbnail.h"
#include "app/pipeline/guarded.h"

#include <QRegularExpression>
#include <fmt/core.h>

namespace understory {
namespace {

/// The requests that fall to this shard. Shards take turns, so that each gets its share of the slow species.
Result<std::vector<Request>> jobsOf(Request request) {
    const std::vector<std::string> plants = std::exchange(request.plants, {});
    std::vector<std::optional<int>> seeds(request.seeds.begin(), request.seeds.end());
    if (std::exchange(request.seeds, {}).empty()) {
        seeds.push_back(request.seed);
    }
    std::map<QString, std::string> plantOfName;
    std::vector<Request> jobs;
    for (std::size_t turn = 0; const std::string& plant : plants) {
        const auto [other, isNew] =
            plantOfName.emplace(QString::fromStdString(fileSafeName(FilePath(plant).stem().string())).toLower(), plant);
        if (!isNew) {
            return Error{fmt::format("{} and {} would be exported under one name", other->second, plant)};
        }
        for (const std::optional<int>& seed : seeds) {
            if (turn++ % request.shardCount + 1 == request.shard) {
                jobs.push_back(request);
                jobs.back().plant = plant;
                jobs.back().seed = seed;
            }
        }
    }
    return jobs;
}

/// Returns whether there was anything to do.
Result<bool> runJob(Pipeline& pipeline, const Request& job, const ExportOptions& options) {
    const Result<Document> document = documentFor(job);
    RETURN_IF_FAILED(document);
    if (isUpToDate(*document, options)) {
        return false;
    }
    RETURN_IF_FAILED(exportPlant(pipeline, *document, options, [](auto&&...) {}));
    return true;
}

Status writeSheets(std::span<const SheetEntry> entries, const Request& request, Report& report) {
    for (std::size_t first = 0; first < entries.size(); first += maxSheetEntries) {
        const std::string shard =
            request.shardCount > 1 ? fmt::format("_{}-of-{}", request.shard, request.shardCount) : "";
        const std::string page =
            entries.size() > maxSheetEntries ? fmt::format("_page-{}", first / maxSheetEntries + 1) : "";
        const FilePath& file =
            report.files.emplace_back(FilePath(request.output) / fmt::format("contact-sheet{}{}.png", shard, page));
        RETURN_IF_FAILED(
            writeContactSheet(entries.subspan(first, std::min(maxSheetEntries, entries.size() - first)), file));
    }
    return {};
}

} // namespace

Result<std::vector<int>> parseSeeds(const std::string& text) {
    static const QRegularExpression range(
        QRegularExpression::anchoredPattern(R"(\s*([0-9]{1,8})\s*(?:-\s*([0-9]{1,8})\s*)?)"));
    std::set<int> seeds;
    for (const QString& item : QString::fromStdString(text).split(',')) {
        const QRegularExpressionMatch match = range.match(item);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || first > last || last > maxSeed) {
            return Error{fmt::format("expected seeds from 0 to {}, such as 1-20,35", maxSeed)};
        }
        if (seeds.size() + last - first >= maxBatchSeeds) {
            return Error{fmt::format("a batch takes at most {} seeds", maxBatchSeeds)};
        }
        for (int seed = first; seed <= last; ++seed) {
            seeds.insert(seed);
        }
    }
    return std::vector(seeds.begin(), seeds.end());
}

Result<Report> runBatch(const Request& request) {
    const Result<std::vector<Request>> jobs = jobsOf(request);
    RETURN_IF_FAILED(jobs);
    Result<ExportOptions> options = exportOptionsFor(request);
    RETURN_IF_FAILED(options);
    RETURN_IF_FAILED(makeFolder(request.output));
    options->hasThumbnail = true;

    Pipeline pipeline(request.device);
    Report report;
    BatchOutcome outcome;
    std::vector<SheetEntry> entries;
    for (const Request& job : *jobs) {
        options->name =
            fileSafeName(FilePath(job.plant).stem().string()) + (job.seed ? fmt::format("_{}", *job.seed) : "");
        options->folder = FilePath(request.output) / options->name;
        const Result<bool> done = guarded([&] { return runJob(pipeline, job, *options); });
        (!done ? outcome.failed : *done ? outcome.exported : outcome.skipped).push_back(options->name);
        entries.push_back(done ? SheetEntry{options->name, thumbnailFileOf(*options)}
                               : SheetEntry{options->name + " failed", {}});
        fmt::print(stderr, "[{}/{}] {}: {}\n", entries.size(), jobs->size(), options->name,
                   !done   ? "failed: " + done.error().message
                   : *done ? "exported"
                           : "up to date");
    }
    RETURN_IF_FAILED(writeSheets(entries, request, report));
    report.batch = outcome;
    report.timings = pipeline.timings();
    return report;
}

} // namespace understory
