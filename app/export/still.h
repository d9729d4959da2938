#pragma once

#include "app/pipeline/files.h"
#include "app/pipeline/pipeline.h"
#include "renderer/shot.h"

namespace understory {

struct StillOptions {
    FilePath file; ///< An EXR gets linear radiance; other formats get the tone-mapped picture.
    ivec2 size{1280, 720};
    int samples = 32;
    View view = View::Shaded;
};

/// Renders a scene with the document's stage and camera, in an OpenGL context of its own.
Status renderStill(const std::shared_ptr<const Scene>& scene, const Document& document, const StillOptions& options,
                   Timings& timings);

} // namespace understory
