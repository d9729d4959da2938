#include "generator/leaf/drainage.h"

#include <limits>
#include <numeric>
#include <queue>

namespace understory {
namespace {

constexpr int none = -1;

/// The pipes at node n are `pipes[starts[n]]` up to `pipes[starts[n + 1]]`.
struct Junctions {
    std::vector<int> starts;
    std::vector<int> pipes;
};

Junctions junctionsOf(std::span<const Pipe> pipes, std::size_t nodeCount) {
    Junctions junctions{std::vector<int>(nodeCount + 1), std::vector<int>(2 * pipes.size())};
    for (const Pipe& pipe : pipes) {
        ++junctions.starts[pipe.from];
        ++junctions.starts[pipe.to];
    }
    std::partial_sum(junctions.starts.begin(), junctions.starts.end(), junctions.starts.begin());
    for (int index = 0; index < std::ssize(pipes); ++index) {
        junctions.pipes[--junctions.starts[pipes[index].from]] = index;
        junctions.pipes[--junctions.starts[pipes[index].to]] = index;
    }
    return junctions;
}

} // namespace

std::vector<float> drain(std::span<const Pipe> pipes, std::span<const Outlet> outlets, std::size_t nodeCount) {
    const Junctions junctions = junctionsOf(pipes, nodeCount);
    const auto otherEnd = [&](int pipe, int node) { return pipes[pipe].from + pipes[pipe].to - node; };
    std::vector<float> resistance(nodeCount, std::numeric_limits<float>::max());
    std::vector<int> wayOut(nodeCount, none);
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> waiting;
    for (const Outlet& outlet : outlets) {
        waiting.emplace(resistance[outlet.node] = outlet.resistance, outlet.node);
    }
    // Dijkstra 1959.
    std::vector<int> reached;
    std::vector<float> gathered(nodeCount, 0.0f);
    while (!waiting.empty()) {
        const auto [soFar, node] = waiting.top();
        waiting.pop();
        if (soFar > resistance[node]) {
            continue;
        }
        reached.push_back(node);
        for (int slot = junctions.starts[node]; slot < junctions.starts[node + 1]; ++slot) {
            const int pipe = junctions.pipes[slot];
            const int next = otherEnd(pipe, node);
            gathered[node] += 0.5f * pipes[pipe].area;
            if (const float further = soFar + pipes[pipe].resistance; further < resistance[next]) {
                waiting.emplace(resistance[next] = further, next);
                wayOut[next] = pipe;
            }
        }
    }
    std::vector<float> carried(pipes.size(), 0.0f);
    for (auto node = reached.rbegin(); node != reached.rend(); ++node) {
        if (const int pipe = wayOut[*node]; pipe != none) {
            carried[pipe] = gathered[*node];
            gathered[otherEnd(pipe, *node)] += gathered[*node];
        }
    }
    return carried;
}

} // namespace understory
