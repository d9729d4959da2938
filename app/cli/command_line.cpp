#include "app/cli/command_line.h"

#include "app/cli/batch.h"
#include "generator/lod/level_plan.h"

#include "app/editor/run_editor.h"
#include "app/pipeline/guarded.h"
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <oneapi/tbb/global_control.h>

namespace understory {
namespace {

constexpr int failed = 1;
constexpr int misused = 2;

/// An option whose words stand for the values of an enum, in order.
template <class Enum>
CLI::Option* addWords(CLI::App& command, const std::string& flag, std::span<const std::string_view> names,
                      const std::string& help, const auto& take) {
    const std::vector<std::string> words(names.begin(), names.end());
    const auto takeAll = [=](const std::vector<std::string>& given) {
        for (const std::string& word : given) {
            take(static_cast<Enum>(std::ranges::find(words, word) - words.begin()));
        }
    };
    return command.add_option_function<std::vector<std::string>>(flag, takeAll, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case))
        ->allow_extra_args(false);
}

template <class Enum>
void addChoice(CLI::App& command, const std::string& flag, Enum& target, std::span<const std::string_view> names,
               const std::string& help) {
    addWords<Enum>(command, flag, names, help, [&target](Enum value) { target = value; })->expected(1);
}

template <class Enum>
void addChoice(CLI::App& command, const std::string& flag, std::optional<Enum>& target,
               std::span<const std::string_view> names, const std::string& help) {
    addWords<Enum>(command, flag, names, help, [&target](Enum value) { target = value; })->expected(1);
}

void addAngles(CLI::App& command, const std::string& flag, std::optional<vec2>& target, const std::string& help) {
    const auto take = [&target, flag](const std::pair<float, float>& angles) {
        if (!std::isfinite(angles.first) || !(std::abs(angles.second) <= 90.0f)) {
            throw CLI::ValidationError(flag, "the elevation must lie between -90 and 90");
        }
        target = vec2(std::remainder(angles.first, 360.0f), angles.second);
    };
    command.add_option_function<std::pair<float, float>>(flag, take, help)->delimiter(',')->type_name("AZ,EL");
}

/// CLI11's own check of a range lets NaN through.
CLI::Option* addNumber(CLI::App& command, const std::string& flag, float& target, Range range,
                       const std::string& help) {
    const auto take = [&target, flag, range](float value) {
        if (!range.contains(value)) {
            throw CLI::ValidationError(flag, fmt::format("it must lie between {} and {}", range.low, range.high));
        }
        target = value;
    };
    return command.add_option_function<float>(flag, take, help);
}

CLI::App& addCommand(CLI::App& app, Request& request, Command command, const std::string& name,
                     const std::string& help) {
    CLI::App& sub = *app.add_subcommand(name, help);
    sub.add_flag("--json", request.json, "Print the result as one JSON object");
    sub.callback([&request, command] { request.command = command; });
    if (command == Command::Batch) {
        sub.add_option("PLANT", request.plants, "Species ids and .plant files")->required();
    } else if (command != Command::List && command != Command::Target) {
        sub.add_option("PLANT", request.plant, "A species id, a .plant file, or an FBX, OBJ or glTF mesh")->required();
    }
    if (command != Command::List && command != Command::Target) {
        addWords<TissueType>(sub, "--tissue", tissueNames, "What every translucent material is made of",
                             [&request](TissueType type) { request.tissue = type; })
            ->expected(1);
        sub.add_option("--seed", request.seed, "Which individual to grow")->check(CLI::Range(0, maxSeed));
        addWords<int>(sub, "--season", seasonNames, "The time of year", [&request](int season) {
            request.season = fractionOf(season, seasonNames.size());
        })->expected(1);
        addChoice(
            sub, "--detail", request.detail, std::array<std::string_view, 3>{"game", "usual", "full"},
            "The game asset, as export gives by default; the plant as it grew; or that with every needle and petal");
        sub.add_option("--triangles", request.triangles, "The budget of the game asset's LOD0")
            ->check(CLI::Range(int{leastTriangles}, maxBudget));
        sub.add_option("--set", request.settings, "Change a parameter, such as organs.cap.shape.radius=0.08")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        CLI::Option* blend =
            sub.add_option("--blend", request.blend, "Blend it with another plant of its kind")->type_name("PLANT");
        addNumber(sub, "--mix", request.mix, {0, 1}, "The other plant's share; 0.5 by default")->needs(blend);
        sub.add_flag("--surprise", request.surprises, "Make a new species of its kind, by the seed")->excludes(blend);
        sub.add_option("--threads", request.threads, "Use at most this many threads")->check(CLI::Range(1, 1024));
    }
    return sub;
}

void addOutput(CLI::App& command, Request& request, const std::string& kind) {
    command.add_option("-o,--output", request.output, "Where to write")->type_name(kind)->required();
}

void addBaking(CLI::App& command, Request& request) {
    command.add_option("--texture-size", request.textureSize, "The side of every map, in pixels")
        ->check(CLI::Range(minTextureSize, maxTextureSize));
    addChoice(command, "--device", request.device, std::array<std::string_view, 2>{"cpu", "gpu"},
              "What bakes the maps");
}

void addMapFiles(CLI::App& command, Request& request) {
    addOutput(command, request, "DIR");
    addBaking(command, request);
    addChoice(command, "--image-format", request.imageFormat, imageExtensions, "The maps' file format");
    command
        .add_option("--target", request.target,
                    fmt::format("How files are named and packed: {}, or a .json file", fmt::join(targetIds(), ", ")))
        ->type_name("NAME");
    command
        .add_option_function<int>(
            "--bit-depth", [&request](int bits) { request.hasDeepMaps = bits == 16; }, "Of PNG and TIFF maps")
        ->check(CLI::IsMember({8, 16}));
    command.add_option("--saturation", request.saturation,
                       "Make the subdermal map from the albedo, with its saturation times this");
    command.add_option("--hue-shift", request.hueShift, "Turn the scatter map's hue, in degrees");
    command.add_option("--blur", request.blur, "The scatter map's blur, as a standard deviation in pixels");
}

void addExporting(CLI::App& command, Request& request) {
    addMapFiles(command, request);
    addWords<MeshFormat>(command, "--format", meshExtensions,
                         "Mesh formats, with commas between; the target's by default",
                         [&request](MeshFormat format) { request.formats.insert(format); })
        ->delimiter(',');
}

void addBatching(CLI::App& command, Request& request) {
    addExporting(command, request);
    const auto takeSeeds = [&request](const std::string& text) {
        const Result<std::vector<int>> seeds = parseSeeds(text);
        if (!seeds) {
            throw CLI::ValidationError("--seeds", seeds.error().message);
        }
        request.seeds = *seeds;
    };
    command.add_option_function<std::string>("--seeds", takeSeeds, "Such as 1-100 or 3,7,20-25")->excludes("--seed");
    const auto takeShard = [&request](const std::pair<int, int>& shard) {
        if (shard.first < 1 || shard.first > shard.second) {
            throw CLI::ValidationError("--shard", "I must lie between 1 and N");
        }
        std::tie(request.shard, request.shardCount) = shard;
    };
    command.add_option_function<std::pair<int, int>>("--shard", takeShard, "Do only the Ith of N equal shares")
        ->delimiter('/')
        ->type_name("I/N");
}

void addRendering(CLI::App& command, Request& request) {
    command.add_option("--lod", request.level, "Show this level of the game asset")
        ->check(CLI::Range(0, maxMeshLevels));
    addOutput(command, request, "FILE.png|exr");
    addBaking(command, request);
    const auto takeSize = [&request](const std::pair<int, int>& size) {
        request.shot.size = {size.first, size.second};
    };
    command.add_option_function<std::pair<int, int>>("--size", takeSize, "In pixels; 1280x720 by default")
        ->delimiter('x')
        ->type_name("WxH")
        ->check(CLI::Range(1, 8192));
    command.add_option("--samples", request.still.samples, "More give smoother edges, shadows and blur")
        ->check(CLI::Range(1, 65536))
        ->capture_default_str();
    command.add_option("--stage", request.stage, "Built-in light, air and land")
        ->transform(CLI::IsMember(stageIds(), CLI::ignore_case));
    addChoice(command, "--view", request.shot.view, viewNames, "What the picture shows");
    addChoice(command, "--quality", request.shot.quality, renderQualityNames,
              "How much work a sample takes; high by default");
    command.add_flag("--transparent", request.shot.isTransparent, "Show the plant alone, with an alpha channel");
    command.add_option("--turntable", request.still.turntableFrames, "Go round the plant in this many numbered frames")
        ->check(CLI::Range(1, maxTurntableFrames));
    addNumber(command, "--time", request.shot.time, {0, 3600}, "The seconds that the wind has blown for");
    command.add_flag("--close-up", request.isCloseUp, "Look from the plant's close-up camera");
    addAngles(command, "--camera", request.camera, "Where the camera stands, in degrees");
    addAngles(command, "--sun", request.sun, "Where the sun stands, in degrees");
}

void describe(CLI::App& app, Request& request) {
    app.set_version_flag("--version", "Understory " UNDERSTORY_VERSION);
    app.require_subcommand(0, 1);
    CLI::Option* plant =
        app.add_option("PLANT", request.plant, "A species id, a .plant file or a mesh to open in the editor");
    addCommand(app, request, Command::List, "list", "List the built-in species")
        .add_flag("--materials", request.listsMaterials, "List the built-in materials instead");
    CLI::App& making = addCommand(app, request, Command::New, "new", "Write an editable .plant file");
    addOutput(making, request, "FILE");
    making.add_flag("--force", request.force, "Replace the file if it exists");
    addCommand(app, request, Command::Info, "info", "Grow a plant and report its size");
    CLI::App& baking = addCommand(app, request, Command::Bake, "bake",
                                  "Write the texture sets of a plant, a mesh, a photograph or a built-in material");
    baking.get_option("PLANT")->description("A species id, a .plant file, a mesh, an image or a material id");
    baking.add_option("--mask", request.mask, "An image's opacity, white where it is opaque")->type_name("IMAGE");
    addMapFiles(baking, request);
    addRendering(addCommand(app, request, Command::Render, "render", "Render a picture"), request);

    addExporting(addCommand(app, request, Command::Export, "export", "Write a plant's meshes, maps and set-up files"),
                 request);
    addBatching(addCommand(app, request, Command::Batch, "batch", "Export many plants and seeds"), request);
    CLI::App& copying =
        addCommand(app, request, Command::Target, "target", "Write a copy of an export target, to edit");
    copying.add_option("NAME", request.target, "A built-in target")->required()->check(CLI::IsMember(targetIds()));
    addOutput(copying, request, "DIR");
    for (CLI::App* command : app.get_subcommands({})) {
        command->excludes(plant);
    }
}

Status run(const Request& request, char* program) {
    if (!request.command) {
        return runEditor(program, request.plant);
    }
    std::optional<tbb::global_control> threads;
    if (request.threads) {
        threads.emplace(tbb::global_control::max_allowed_parallelism, *request.threads);
    }
    const Result<Report> report = runCommand(*request.command, request);
    RETURN_IF_FAILED(report);
    fmt::print("{}", request.json ? asJson(*report) : asText(*report));
    if (const std::optional<BatchOutcome>& batch = report->batch; batch && !batch->failed.empty()) {
        return Error{fmt::format("could not export {}", fmt::join(batch->failed, ", "))};
    }
    return {};
}

} // namespace

int runCommandLine(int argc, char** argv) {
    Request request;
    CLI::App app("Grows plants and mushrooms, bakes their textures, renders and exports them.", "understory");
    describe(app, request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : misused;
    }
    for (const std::string_view argument : std::span(argv, argc).subspan(1)) {
        if (!QByteArrayView(argument).isValidUtf8()) {
            fmt::print(stderr, "understory: {}: names and values must be UTF-8\n", argument);
            return misused;
        }
    }
    const Status status = guarded([&] { return run(request, argv[0]); });
    if (!status) {
        fmt::print(stderr, "understory: {}\n", status.error().message);
    }
    return status ? 0 : failed;
}

} // namespace understory
