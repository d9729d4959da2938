#include "app/export/export.h"
#include "app/pipeline/document_json.h"
#include "app/pipeline/library.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

namespace understory::bench {

void benchSpecies() {
    fmt::print("\n{:<18}{:>10}{:>10}{:>10}{:>12}{:>11}{:>11}\n", "species", "triangles", "generate", "bake",
               "write maps", "write FBX", "write OBJ");
    for (const std::string& id : speciesIds()) {
        const Document document = must(loadSpecies(id));
        const double generate = bestOf(5, [&] { must(Pipeline().mesh(document)); });

        Pipeline pipeline;
        const QTemporaryDir folder;
        const auto write = [&](const std::set<MeshFormat>& formats) {
            pipeline.timings().write.reset();
            must(exportPlant(pipeline, document, {toPath(folder.path()), id, formats}, [](auto&&...) {}));
            return pipeline.timings().write.value_or(0.0);
        };
        const double maps = write({});
        fmt::print("{:<18}{:>10}{:>10.1f}{:>10.0f}{:>12.0f}{:>11.0f}{:>11.0f}\n", id,
                   must(pipeline.mesh(document))->triangleCount(), generate, pipeline.timings().bake.value_or(0.0),
                   maps, write({MeshFormat::Fbx}) - maps, write({MeshFormat::Obj}) - maps);
    }
    Document cluster = must(loadSpecies("mycena"));
    for (const char* setting : {"organs.stem.placement.count=48", "organs.stem.placement.spread=0.035"}) {
        must(applySetting(cluster, setting));
    }
    fmt::print("{:<18}{:>10}{:>10.1f}\n", "a tuft of 48", must(Pipeline().mesh(cluster))->triangleCount(),
               bestOf(5, [&] { must(Pipeline().mesh(cluster)); }));
}

} // namespace understory::bench
