#include "app/export/export.h"
#include "app/pipeline/document_json.h"
#include "app/pipeline/library.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

namespace understory::bench {

void benchSpecies() {
    fmt::print("\n{:<18}{:>10}{:>10}{:>8}{:>8}{:>8}\n", "species", "triangles", "generate", "LOD0", "bake", "write");
    for (const std::string& id : speciesIds()) {
        const Document document = must(loadSpecies(id));
        const double generate = bestOf(5, [&] { must(Pipeline().mesh(document)); });

        Pipeline pipeline;
        const QTemporaryDir folder;
        must(exportPlant(pipeline, document,
                         {toPath(folder.path()), id, must(loadTarget(defaultTargetId)), {MeshFormat::Fbx}},
                         [](auto&&...) {}));
        fmt::print("{:<18}{:>10}{:>10.1f}{:>8}{:>8.0f}{:>8.0f}\n", id, must(pipeline.mesh(document))->triangleCount(),
                   generate, must(pipeline.gameAsset(document))->levels.front()->triangleCount(),
                   pipeline.timings().bake.value_or(0.0), pipeline.timings().write.value_or(0.0));
    }
    Document cluster = must(loadSpecies("mycena"));
    for (const char* setting : {"organs.stem.placement.count=48", "organs.stem.placement.spread=0.035"}) {
        must(applySetting(cluster, setting));
    }
    fmt::print("{:<18}{:>10}{:>10.1f}\n", "a tuft of 48", must(Pipeline().mesh(cluster))->triangleCount(),
               bestOf(5, [&] { must(Pipeline().mesh(cluster)); }));
}

} // namespace understory::bench
