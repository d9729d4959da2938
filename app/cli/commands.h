#pragma once

#include "app/cli/report.h"
#include "app/export/export.h"
#include "app/export/still.h"
#include "app/pipeline/library.h"

namespace understory {

enum class Command : std::uint8_t { List, New, Info, Bake, Render, Export, Batch, Target };
/// The game asset, the plant as the viewport grows it, or that with every needle and petal.
enum class DetailChoice : std::uint8_t { Game, Usual, Full };

/// What the command line asks for.
struct Request {
    std::optional<Command> command;
    std::string plant;
    std::string output;
    bool json = false;
    bool force = false;
    bool listsMaterials = false;
    std::optional<int> threads;

    std::optional<int> seed;
    std::optional<float> season;
    std::optional<DetailChoice> detail;
    std::optional<int> triangles;
    std::optional<std::size_t> level;
    std::vector<std::string> settings;
    std::string blend;
    float mix = 0.5f;
    bool surprises = false;

    Device device = Device::Cpu;
    std::optional<int> textureSize;
    std::optional<float> saturation;
    std::optional<float> hueShift;
    std::optional<float> blur;
    std::optional<TissueType> tissue;
    std::string mask;
    std::string target = defaultTargetId;
    std::optional<ImageFormat> imageFormat;
    bool hasDeepMaps = false;
    std::set<MeshFormat> formats;

    std::vector<std::string> plants; ///< Of a batch, as are the next three.
    std::vector<int> seeds;
    std::size_t shard = 1;
    std::size_t shardCount = 1;
    std::optional<std::string> stage;
    bool isCloseUp = false;
    std::optional<vec2> camera;
    std::optional<vec2> sun;
    StillOptions still;
    Shot shot; ///< Its stage, camera and subject come from the document.
};

/// The document with the request's changes: first the blend, then the stage, then `--set`, then the options that name
/// one value.
Result<Document> documentFor(const Request& request);
Result<ExportOptions> exportOptionsFor(const Request& request);

Result<Report> runCommand(Command command, const Request& request);

} // namespace understory
