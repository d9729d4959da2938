#pragma once

#include "app/export/progress.h"
#include "app/pipeline/files.h"
#include "app/pipeline/pipeline.h"
#include "renderer/shot.h"

namespace understory {

inline constexpr int maxTurntableFrames = 3600;

struct StillOptions {
    FilePath file; ///< An EXR gets linear radiance; other formats get the tone-mapped picture.
    int samples = 32;
    /// With any, the camera goes once round, and the files are numbered. If the wind blows, it runs at 30 frames a
    /// second.
    int turntableFrames = 0;
    std::vector<FilePath> inputs{}; ///< The artist's own files, which are never written over.
};

FilePath fileOfFrame(const StillOptions& options, int frame);

/// Renders in an OpenGL context of its own. Each file is written whole or not at all.
Result<std::vector<FilePath>> renderStills(const std::shared_ptr<const Scene>& scene, const Shot& first,
                                           const StillOptions& options, Timings& timings, const Progress& progress,
                                           const std::stop_token& stop = {});

} // namespace understory
