#include "textures/game/surface_charts.h"

#include "generator/core/parallel.h"

#include <numeric>

namespace understory {
namespace {

/// Fills the chart and its gutter with `rowAt(v)(u)`.
void fill(const Chart& chart, AtlasCanvas& canvas, const auto& rowAt) {
    parallelRanges(chart.size.y + 2 * Chart::gutter, 16, [&](int first, int end) {
        std::vector<Look> looks(chart.size.x + 2 * Chart::gutter);
        for (int y = first - Chart::gutter; y < end - Chart::gutter; ++y) {
            const auto lookAt = rowAt(slotCentre(y, chart.size.y));
            for (int x = 0; x < std::ssize(looks); ++x) {
                looks[x] = lookAt(slotCentre(x - Chart::gutter, chart.size.x));
            }
            canvas.write(chart.corner + ivec2(-Chart::gutter, y), looks);
        }
    });
}

/// The metres from the first row to each.
std::vector<float> rowDistancesOf(const Survey& survey, std::uint32_t part) {
    const Grid& grid = survey.mesh->parts[part].grid;
    const auto vertices = survey.mesh->verticesOf(survey.mesh->parts[part]);
    std::vector<float> distances(grid.rows, 0.0f);
    for (int vertex = grid.columns; vertex < std::ssize(vertices); ++vertex) {
        distances[vertex / grid.columns] +=
            (glm::distance(vertices[vertex].position, vertices[vertex - grid.columns].position) + 1e-7f) /
            static_cast<float>(grid.columns);
    }
    std::partial_sum(distances.begin(), distances.end(), distances.begin());
    return distances;
}

/// Where a value falls among rising ones: the one before it, and how far toward the next.
struct Between {
    std::size_t index;
    float share;
};

Between locate(std::span<const float> values, float value) {
    const std::size_t index = std::upper_bound(values.begin() + 1, values.end() - 1, value) - values.begin() - 1;
    return {index, glm::clamp((value - values[index]) / (values[index + 1] - values[index]), 0.0f, 1.0f)};
}

/// A grid of vertices, with the place of each row and column on the chart.
struct Unrolled {
    std::vector<Vertex> vertices;
    std::vector<float> us;
    std::vector<float> vs;

    Unrolled(std::vector<Vertex> points, std::span<const vec2> uvs, std::size_t columns) : vertices(std::move(points)) {
        std::ranges::transform(uvs.first(columns), std::back_inserter(us), [](vec2 uv) { return uv.x; });
        for (std::size_t index = 0; index < uvs.size(); index += columns) {
            vs.push_back(uvs[index].y);
        }
    }
    [[nodiscard]] std::vector<Vertex> rowAt(float v) const {
        const auto [row, share] = locate(vs, v);
        std::vector<Vertex> points;
        for (std::size_t index = row * us.size(); index < (row + 1) * us.size(); ++index) {
            points.push_back(mixed(vertices[index], vertices[index + us.size()], share));
        }
        return points;
    }
    [[nodiscard]] Vertex along(std::span<const Vertex> row, float u) const {
        const auto [column, share] = locate(us, u);
        return mixed(row[column], row[column + 1], share);
    }
};

Unrolled unrolled(const Survey& survey, const KeptPart& kept, std::vector<Vertex> vertices) {
    return {std::move(vertices), skinUvsOf(survey, kept), kept.columns.size()};
}

/// Looks down on a point of a body, and lays over it any relief that is in the way. What is under the surface stays
/// the body's.
void addRelief(const Sources& sources, const RayScene& rays, std::uint32_t body, const Vertex& point,
               std::span<const std::size_t> levels, SurfaceSample& sample) {
    const Survey& survey = *sources.survey;
    const float reach = survey.parts[body].reliefReach();
    const vec3 up = normalizeOr(point.normal, axisY);
    for (float from = 0.0f; const auto hit = rays.nextSurface(point.position + up * reach, -up, from, reach);) {
        from = hit->distance + 1e-3f * reach;
        const std::uint32_t index = survey.partOf(hit->triangle);
        const PartFacts& part = survey.parts[index];
        if (part.role != Role::Relief || part.host != body || (!hit->isEntry && survey.mesh->parts[index].grid.wraps)) {
            continue;
        }
        SurfaceSample over =
            sources.at(pointOn(*survey.mesh, hit->triangle, hit->weights), part.material, levels[part.material]);
        if (over.look.lanes[Look::opacityLane] >= 0.5f) {
            sample.normal = hit->isEntry ? over.normal : -over.normal;
            sample.look.setColour<Map::Albedo>(over.look.colour<Map::Albedo>());
            sample.look.setColour<Map::Emissive>(over.look.colour<Map::Emissive>());
            sample.look.value<Map::Roughness>() = over.look.value<Map::Roughness>();
            sample.look.value<Map::Ao>() = over.look.value<Map::Ao>();
            sample.look.value<Map::Height>() += 1000.0f * (reach - hit->distance);
            return;
        }
    }
}

void drawSkin(const Sources& sources, const KeptPart& kept, const Chart& chart, AtlasCanvas& canvas) {
    const Survey& survey = *sources.survey;
    const MeshPart& part = survey.mesh->parts[kept.part];
    const PartFacts& facts = survey.parts[kept.part];
    const auto own = survey.mesh->verticesOf(part);
    const Unrolled fine = unrolled(survey, wholeOf(survey, kept.part), {own.begin(), own.end()});
    const Unrolled coarse = unrolled(survey, kept, verticesOf(survey, kept));
    const std::vector<std::size_t> levels = sources.levelsFor(chart.density());
    fill(chart, canvas, [&](float v) {
        return [&, fineRow = fine.rowAt(v), coarseRow = coarse.rowAt(v)](float u) {
            const Vertex point = fine.along(fineRow, glm::fract(u));
            SurfaceSample sample = sources.at(point, facts.material, levels[facts.material]);
            if (sources.relief && facts.bearsRelief) {
                addRelief(sources, *sources.relief, kept.part, point, levels, sample);
            }
            sample.look.setNormal(sample.normal, frameOf(coarse.along(coarseRow, glm::fract(u))));
            sample.look.setColour<Map::Underside>(sample.look.colour<Map::Albedo>());
            return sample.look;
        };
    });
}

} // namespace

Chart materialChart(const Survey& survey, std::size_t material, float side, int largest) {
    Chart chart{.metres = vec2(side), .largest = largest, .materials = std::vector(survey.areas.size(), false)};
    chart.materials[material] = true;
    // The more parts share it, the more a texel is worth.
    chart.weight = glm::clamp(std::pow(survey.areas[material] / (side * side + 1e-12f), 0.25f), 1.0f, 3.0f);
    chart.draw = [material](const Sources& sources, const Chart& placed, AtlasCanvas& canvas) {
        const std::size_t level = sources.levelsFor(placed.density())[material];
        fill(placed, canvas,
             [&](float v) { return [&, v](float u) { return sources.at({.uv{u, v}}, material, level).look; }; });
    };
    return chart;
}

Chart skinChart(const Survey& survey, const KeptPart& kept) {
    const PartFacts& body = survey.parts[kept.part];
    // Its widest row is rarely its only one, so it is given fewer texels round than that would need.
    Chart chart{.metres{0.75f * twoPi * body.radius, rowDistancesOf(survey, kept.part).back()},
                .materials = std::vector(survey.areas.size(), false)};
    chart.materials[body.material] = true;
    for (const Submesh& submesh : survey.mesh->submeshes) {
        const bool isRelief = submesh.partCount > 0 && survey.parts[submesh.firstPart].role == Role::Relief;
        if (isRelief && body.bearsRelief) {
            chart.materials[submesh.material] = true;
        }
    }
    chart.draw = [kept](const Sources& sources, const Chart& placed, AtlasCanvas& canvas) {
        drawSkin(sources, kept, placed, canvas);
    };
    return chart;
}

std::vector<vec2> skinUvsOf(const Survey& survey, const KeptPart& kept) {
    const std::vector<float> distances = rowDistancesOf(survey, kept.part);
    std::vector<vec2> uvs;
    for (const int row : kept.rows) {
        for (const int column : kept.columns) {
            uvs.emplace_back(fractionOf(column, survey.mesh->parts[kept.part].grid.columns),
                             distances[row] / distances.back());
        }
    }
    return uvs;
}

} // namespace understory
