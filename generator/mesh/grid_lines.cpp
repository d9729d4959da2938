#include "generator/mesh/grid_lines.h"

#include <algorithm>

namespace understory {
namespace {

/// Rows or columns: how many there are, and how far apart their vertices are stored.
struct Lines {
    int count;
    int stride;
};

float distanceFromSegment(const vec3& point, const vec3& from, const vec3& to) {
    return glm::distance(point, glm::mix(from, to, nearestAlong(point, from, to)));
}

/// Douglas and Peucker's method, on four of the curves that cross the lines.
void refine(std::span<const Vertex> vertices, Lines lines, Lines others, float tolerance, std::vector<int>& kept) {
    for (std::size_t span = 1; span < kept.size();) {
        const ivec2 between(kept[span - 1], kept[span]);
        int worst = 0;
        float worstError = tolerance;
        for (int line = between.x + 1; line < between.y; ++line) {
            for (const int other : {0, others.count / 3, others.count / 2, others.count - 1}) {
                const auto at = [&](int index) {
                    return vertices[index * lines.stride + other * others.stride].position;
                };
                if (const float error = distanceFromSegment(at(line), at(between.x), at(between.y));
                    error > worstError) {
                    worstError = error;
                    worst = line;
                }
            }
        }
        if (worst == 0) {
            ++span;
        } else {
            kept.insert(kept.begin() + static_cast<std::ptrdiff_t>(span), worst);
        }
    }
}

} // namespace

std::vector<int> evenLines(int count, int spans) {
    spans = std::min(spans, count - 1);
    std::vector<int> lines(spans + 1);
    for (int span = 0; span <= spans; ++span) {
        lines[span] = span * (count - 1) / spans;
    }
    return lines;
}

void keepBends(const Grid& grid, std::span<const Vertex> vertices, float tolerance, std::vector<int>& rows,
               std::vector<int>& columns) {
    refine(vertices, {grid.rows, grid.columns}, {grid.columns, 1}, tolerance, rows);
    refine(vertices, {grid.columns, 1}, {grid.rows, grid.columns}, tolerance, columns);
}

} // namespace understory
