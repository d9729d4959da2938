#pragma once

#include "app/cli/report.h"
#include "app/export/export.h"
#include "app/export/still.h"
#include "app/pipeline/library.h"

namespace understory {

enum class Command : std::uint8_t { List, New, Info, Bake, Render, Export };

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
    bool wantsFullDetail = false;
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
    MapEncoding maps;
    std::set<MeshFormat> formats;

    std::optional<std::string> stage;
    bool isCloseUp = false;
    std::optional<vec2> camera;
    std::optional<vec2> sun;
    StillOptions still;
    Shot shot; ///< Its stage, camera and subject come from the document.
};

Result<Report> runCommand(Command command, const Request& request);

} // namespace understory
