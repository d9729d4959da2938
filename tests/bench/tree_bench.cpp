#include "app/pipeline/document_json.h"
#include "app/pipeline/library.h"
#include "tests/bench/bench.h"

#include <QProcess>

namespace understory::bench {
namespace {

/// In triangles a second.
double peerRate() {
    QProcess node;
    node.start("node", {UNDERSTORY_BENCH_FOLDER "/eztree_peer.mjs",
                        UNDERSTORY_PEERS_FOLDER "/node_modules/@dgreenheck/ez-tree/build/ez-tree.es.js"});
    node.waitForFinished(-1);
    const double rate = node.readAllStandardOutput().trimmed().toDouble();
    return must(rate > 0.0 ? Result(rate) : Error{"ez-tree failed: " + node.readAllStandardError().toStdString()});
}

void timeTree(const std::string& id, const std::vector<std::string>& settings, double peer) {
    Document document = must(loadSpecies(id));
    std::string name = id;
    for (const std::string& setting : settings) {
        must(applySetting(document, setting));
        name += " " + setting;
    }
    std::size_t triangles = 0;
    std::size_t bytes = 0;
    double generate = std::numeric_limits<double>::max();
    double crown = generate;
    for (int run = 0; run < 9; ++run) {
        Pipeline pipeline;
        const auto mesh = must(pipeline.mesh(document));
        triangles = mesh->triangleCount();
        bytes = mesh->bytes();
        generate = std::min(generate, pipeline.timings().generate.value_or(0.0));
        crown = std::min(crown, pipeline.timings().crown.value_or(0.0));
    }
    const double rate = 1000.0 * static_cast<double>(triangles) / generate;
    fmt::print("{:>10}{:>10.1f}{:>8.1f}{:>8.1f}{:>8.1f}{:>8}  {}\n", triangles, generate, crown, rate / 1e6,
               rate / peer, bytes / triangles, name);
}

} // namespace

void benchTrees() {
    const double peer = peerRate();
    fmt::print("\nez-tree makes {:.2f} million triangles a second\n", peer / 1e6);
    fmt::print("{:>10}{:>10}{:>8}{:>8}{:>8}{:>8}\n", "triangles", "generate", "crown", "M/s", "ratio", "B each");
    for (const char* id : {"norway-spruce", "scots-pine", "coconut-palm", "english-oak"}) {
        timeTree(id, {}, peer);
    }
    timeTree("norway-spruce", {"age=0.05"}, peer);
    for (const int trees : {3, 11}) {
        timeTree("norway-spruce", {"organs.trunk.placement.count=" + std::to_string(trees)}, peer);
    }
    timeTree("english-oak", {"organs.limbs.shape.shoots=48000"}, peer);
}

} // namespace understory::bench
