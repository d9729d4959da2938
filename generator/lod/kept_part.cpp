#include "generator/lod/kept_part.h"

#include "generator/mesh/grid_lines.h"
#include "generator/mesh/grid_mesh.h"

#include <algorithm>

namespace understory {
namespace {

/// The rows that a body cannot do without. A thin one needs no cap at its foot, which is inside its host.
std::vector<int> leastRowsOf(const Grid& grid, std::span<const Vertex> vertices, float radius, bool isThin) {
    const int last = grid.rows - 1;
    const auto isBlunt = [&](int row) { return rowLength(grid, vertices, row) > pi * radius; };
    std::vector<int> rows{0, last};
    if (grid.startsAtPoint) {
        rows.push_back(isBlunt(1) ? 1 : last / 2);
        rows.front() = isThin && isBlunt(1) ? 1 : 0;
    }
    if (grid.endsAtPoint && (isBlunt(last - 1) || isBlunt(last * 3 / 4))) {
        rows.push_back(isBlunt(last - 1) ? last - 1 : last * 3 / 4);
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

/// A ring's mean width is its length over π (Cauchy), so a ring of the same length looks as thick.
void keepGirth(const Grid& fineGrid, std::span<const Vertex> fine, const KeptPart& kept, float swell,
               std::span<Vertex> vertices) {
    for (int row = 0; row < kept.grid.rows; ++row) {
        const auto ring = vertices.subspan(static_cast<std::size_t>(row) * kept.grid.columns, kept.grid.columns);
        vec3 centre(0.0f);
        for (const Vertex& vertex : fine.subspan(kept.rows[row] * fineGrid.columns + 1, fineGrid.columns - 1)) {
            centre += vertex.position / static_cast<float>(fineGrid.columns - 1);
        }
        // Ribs and pits lengthen a ring without widening it, so no more is made up than a smooth one would lose.
        const float angle = pi / static_cast<float>(kept.grid.columns - 1);
        const float lost = rowLength(fineGrid, fine, kept.rows[row]) / (rowLength(kept.grid, vertices, row) + 1e-12f);
        const bool isPoint = row == 0 ? kept.grid.startsAtPoint : row + 1 == kept.grid.rows && kept.grid.endsAtPoint;
        for (Vertex& vertex : ring) {
            vertex.position =
                glm::mix(centre, vertex.position, isPoint ? 0.0f : swell * std::min(lost, angle / std::sin(angle)));
        }
    }
}

/// Moves one edge outward, in space and in the texture alike, until no row that was left out reaches past it.
void keepOutline(const Grid& grid, std::span<const Vertex> fine, const KeptPart& kept, bool isRight,
                 std::span<Vertex> vertices) {
    const auto edgeOf = [&](int row) -> const Vertex& {
        return fine[(row + (isRight ? 1 : 0)) * grid.columns - (isRight ? 1 : 0)];
    };
    const auto reachOf = [&](int row) { return isRight ? edgeOf(row).uv.x : -edgeOf(row).uv.x; };
    const std::vector<int> all = evenLines(grid.rows, grid.rows);
    const int widest = std::ranges::max(all, {}, reachOf);
    std::vector<float> lacking(kept.rows.size(), 0.0f);
    for (std::size_t span = 1; span < kept.rows.size(); ++span) {
        const int from = kept.rows[span - 1];
        const int to = kept.rows[span];
        for (int row = from + 1; row < to; ++row) {
            const float beyond =
                reachOf(row) - glm::mix(reachOf(from), reachOf(to), fractionOf(row - from, to - from + 1));
            lacking[span - 1] = std::max(lacking[span - 1], beyond);
            lacking[span] = std::max(lacking[span], beyond);
        }
    }
    const Vertex& inner =
        fine[widest * grid.columns + (isRight ? grid.columns - 1 - grid.columns / 2 : grid.columns / 2)];
    const vec3 metresPerU =
        (edgeOf(widest).position - inner.position) / (std::abs(edgeOf(widest).uv.x - inner.uv.x) + 1e-9f);
    for (std::size_t row = 0; row < kept.rows.size(); ++row) {
        Vertex& vertex = vertices[(row + (isRight ? 1 : 0)) * kept.grid.columns - (isRight ? 1 : 0)];
        const float shift = std::min(1.5f * lacking[row], reachOf(widest) - reachOf(kept.rows[row]));
        vertex.position += shift * metresPerU;
        vertex.uv.x += isRight ? shift : -shift;
    }
}

} // namespace

KeptPart wholeOf(const Survey& survey, std::uint32_t part) {
    const Grid& grid = survey.mesh->parts[part].grid;
    return {part, evenLines(grid.rows, grid.rows), evenLines(grid.columns, grid.columns), grid};
}

KeptPart keptWithin(const Survey& survey, std::uint32_t part, float tolerance) {
    const Grid& grid = survey.mesh->parts[part].grid;
    const auto vertices = survey.mesh->verticesOf(survey.mesh->parts[part]);
    const float radius = survey.parts[part].radius;
    KeptPart kept{part,
                  grid.wraps ? leastRowsOf(grid, vertices, radius, radius < 2.0f * tolerance) : evenLines(grid.rows, 1),
                  evenLines(grid.columns, grid.wraps ? 3 : 1), grid};
    // There are few thick bodies, and they are what is seen from close by.
    tolerance *= grid.wraps ? glm::clamp(2.5f * tolerance / radius, 0.4f, 1.0f) : 1.0f;
    keepBends(grid, vertices, survey.parts[part].isStout ? std::min(tolerance, 0.16f * radius) : tolerance, kept.rows,
              kept.columns);
    kept.grid.rows = static_cast<int>(kept.rows.size());
    kept.grid.columns = static_cast<int>(kept.columns.size());
    kept.grid.startsAtPoint = grid.startsAtPoint && kept.rows.front() == 0;
    return kept;
}

std::vector<Vertex> verticesOf(const Survey& survey, const KeptPart& kept) {
    const Grid& grid = survey.mesh->parts[kept.part].grid;
    const auto fine = survey.mesh->verticesOf(survey.mesh->parts[kept.part]);
    std::vector<Vertex> vertices;
    for (const int row : kept.rows) {
        for (const int column : kept.columns) {
            vertices.push_back(fine[row * grid.columns + column]);
        }
    }
    if (grid.wraps) {
        keepGirth(grid, fine, kept, survey.parts[kept.part].swell, vertices);
    } else {
        keepOutline(grid, fine, kept, false, vertices);
        keepOutline(grid, fine, kept, true, vertices);
    }
    deriveFrames(kept.grid, vertices);
    return vertices;
}

} // namespace understory
