#include "tests/bench/bench.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

namespace understory::bench {

void benchExports() {
    fmt::print("\nA whole game export through the command line\n");
    for (const char* id : {"fly-agaric", "mycena", "male-fern", "english-oak", "norway-spruce"}) {
        const QTemporaryDir folder;
        fmt::print("{:<18}{:>8.0f}\n", id,
                   bestOf(3, [&] { testing::runUnderstory({"export", id, "-o", folder.path()}); }));
    }

    // The maps are tiny, so that what is timed is the mesh.
    Document spruce = testing::species("norway-spruce");
    for (Material& material : spruce.materials) {
        material = resized(material, minTextureSize);
    }
    Pipeline pipeline;
    const QTemporaryDir folder;
    std::vector<double> ours;
    for (const MeshFormat format : {MeshFormat::Fbx, MeshFormat::Glb, MeshFormat::Obj}) {
        ExportOptions options = testing::exportOptions(folder.path(), "tree", {format});
        options.detail = ExportDetail::Grown;
        ours.push_back(bestOf(3, [&] { must(exportPlant(pipeline, spruce, options, [](auto&&...) {})); }));
    }
    fmt::print("\nWriting {} triangles\n{:<6}{:>8}{:>10}{:>8}\n", must(exportedMesh(pipeline, spruce))->triangleCount(),
               "", "ours", "Blender", "ratio");
    const QList<QByteArray> results =
        testing::runBlender("bench/export_peer.py", {folder.filePath("tree.fbx")}).output.split('\n');
    std::size_t index = 0;
    for (const QByteArray& line : results) {
        if (line.startsWith("RESULT ")) {
            const double theirs = line.mid(7).toDouble();
            fmt::print("{:<6}{:>8.0f}{:>10.0f}{:>8.1f}\n", index == 0 ? "FBX" : "GLB", ours.at(index), theirs,
                       theirs / ours.at(index));
            ++index;
        }
    }
    fmt::print("{:<6}{:>8.0f}\n", "OBJ", ours.back());
}

} // namespace understory::bench
