#include "generator/lod/survey.h"

#include "generator/core/parallel.h"
#include "generator/mesh/grid_mesh.h"

#include <algorithm>

namespace understory {
namespace {

Mass massOf(const Grid& grid, std::span<const Vertex> vertices, float share) {
    const vec3 origin = vertices.front().position;
    Mass mass;
    for (int row = 0; row + 1 < grid.rows; ++row) {
        for (int corner = row * grid.columns; corner + 1 < (row + 1) * grid.columns; ++corner) {
            const vec3 rising = vertices[corner + grid.columns + 1].position - vertices[corner].position;
            const vec3 face =
                glm::cross(rising, vertices[corner + grid.columns].position - vertices[corner + 1].position);
            const float length = glm::length(face) + 1e-18f;
            const float area = 0.5f * share * length;
            const vec3 middle = vertices[corner].position + 0.5f * rising - origin;
            mass.area += area;
            mass.centre += area * middle;
            mass.spread += glm::outerProduct(area * middle, middle) + glm::outerProduct(area / 12.0f * rising, rising);
            mass.facing += glm::outerProduct(face * (0.5f * share), face / length);
        }
    }
    mass.centre /= mass.area;
    mass.spread -= glm::outerProduct(mass.area * mass.centre, mass.centre);
    mass.centre += origin;
    return mass;
}

void measure(const Mesh& mesh, const MeshPart& part, float coverage, PartFacts& facts) {
    const auto vertices = mesh.verticesOf(part);
    facts.role = part.grid.wraps ? Role::Body : Role::Blade;
    facts.load = massOf(part.grid, vertices, std::max(coverage, 0.01f) * (part.grid.wraps ? 0.5f : 1.0f));
    facts.area = facts.load.area;
    for (int row = 0; row < part.grid.rows; ++row) {
        facts.radius = std::max(facts.radius, rowLength(part.grid, vertices, row) / (part.grid.wraps ? twoPi : 2.0f));
    }
    facts.bulk = part.grid.wraps ? facts.radius : 0.0f;
    for (const Vertex& vertex : vertices) {
        facts.reach.add(vertex.position);
    }
    facts.isStout = 2.5f * facts.bulk > facts.reach.radius();
}

void measureParts(const Plant& plant, std::span<const Finishing> materials, Survey& survey) {
    const Mesh& mesh = *survey.mesh;
    for (const Submesh& submesh : mesh.submeshes) {
        std::size_t triangle = submesh.firstIndex / 3;
        for (std::size_t part = submesh.firstPart; part < submesh.firstPart + submesh.partCount; ++part) {
            survey.parts[part].material = static_cast<std::uint32_t>(submesh.material);
            survey.parts[part].firstTriangle = static_cast<std::uint32_t>(triangle);
            triangle += mesh.parts[part].grid.triangleCount();
        }
        if (plant.exportsSupport || !plant.organs[submesh.organ].isSupport) {
            parallelFor(submesh.partCount, 256, [&](std::size_t index) {
                const std::size_t part = submesh.firstPart + index;
                measure(mesh, mesh.parts[part], materials[submesh.material].coverage, survey.parts[part]);
            });
        }
    }
}

/// Hosts come before what they bear, so one pass from the end sums every load.
void gatherLoads(Survey& survey) {
    for (std::size_t index = survey.parts.size(); index-- > 0;) {
        PartFacts& part = survey.parts[index];
        if (part.role == Role::Absent) {
            continue;
        }
        survey.areas[part.material] += part.area;
        const std::uint32_t host = survey.mesh->parts[index].host;
        if (host == noPart || survey.parts[host].role == Role::Absent) {
            survey.bounds.add(part.reach);
            survey.mass.add(part.load);
        } else {
            part.host = host;
            survey.parts[host].reach.add(part.reach);
            survey.parts[host].load.add(part.load);
            survey.parts[host].bulk = std::max(survey.parts[host].bulk, part.bulk);
        }
    }
}

/// All the parts of an organ are relief or none is, so that a cap does not wear two kinds of wart.
void findRelief(const Organ& organ, std::span<PartFacts> parts, std::span<const Finishing> materials, Survey& survey) {
    const bool hugs = std::holds_alternative<Fin>(organ.shape) || std::holds_alternative<Sheath>(organ.shape);
    bool liesOnSkin =
        hugs || std::holds_alternative<Scatter>(organ.placement) || std::holds_alternative<Radial>(organ.placement);
    float size = 0.0f;
    for (PartFacts& part : parts) {
        if (part.host == noPart) {
            return;
        }
        if (survey.parts[part.host].role == Role::Relief) {
            part.host = survey.parts[part.host].host;
            liesOnSkin = true;
        }
        const PartFacts& host = survey.parts[part.host];
        const bool takesRelief = host.role == Role::Body && !materials[host.material].isTiled;
        size += !takesRelief ? std::numeric_limits<float>::infinity()
                : hugs       ? 0.0f
                             : 2.0f * part.reach.radius() / host.radius;
    }
    if (liesOnSkin && size < 0.5f * static_cast<float>(parts.size())) {
        for (PartFacts& part : parts) {
            part.role = Role::Relief;
            PartFacts& host = survey.parts[part.host];
            host.bearsRelief = true;
            if (std::holds_alternative<Sheath>(organ.shape)) {
                host.swell += std::max(part.area * (1.0f - host.radius / part.radius), 0.0f) / host.area;
            }
        }
    }
}

} // namespace

void Mass::add(const Mass& other) {
    const float share = other.area / (area + other.area);
    const vec3 apart = other.centre - centre;
    spread += other.spread + glm::outerProduct(area * share * apart, apart);
    facing += other.facing;
    centre += share * apart;
    area += other.area;
}

vec3 Survey::outwardAt(const vec3& point) const {
    // The middle is put low, because the sky lights a crown from above.
    const vec3 size = bounds.size() + 0.2f * bounds.radius();
    return normalizeOr((point - mass.centre) / size + vec3(0.0f, 0.12f, 0.0f), axisY);
}

std::uint32_t Survey::partOf(std::size_t triangle) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(parts, triangle, {}, &PartFacts::firstTriangle) -
                                      parts.begin() - 1);
}

Survey surveyOf(const Plant& plant, const Mesh& mesh, std::span<const Finishing> materials) {
    Survey survey{&mesh, std::vector<PartFacts>(mesh.parts.size()), {}, {}, std::vector(materials.size(), 0.0f)};
    measureParts(plant, materials, survey);
    gatherLoads(survey);
    for (const Submesh& submesh : mesh.submeshes) {
        findRelief(plant.organs[submesh.organ], std::span(survey.parts).subspan(submesh.firstPart, submesh.partCount),
                   materials, survey);
    }
    return survey;
}

} // namespace understory
