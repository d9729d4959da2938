#include "tests/bench/bench.h"

#include <map>
#include <thread>

int main(int argc, char** argv) {
    using namespace understory::bench;
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    fmt::print("{} threads; times in milliseconds\n", std::thread::hardware_concurrency());
    for (const auto& [name, run] : {std::pair{"species", &benchSpecies},
                                    {"exports", &benchExports},
                                    {"trees", &benchTrees},
                                    {"frames", &benchFrames},
                                    {"orbits", &benchOrbits},
                                    {"textures", &benchTextures}}) {
        if (wanted.empty() || std::ranges::find(wanted, name) != wanted.end()) {
            run();
        }
    }
}
