#include "generator/leaf/vein_mesh.h"

#include "generator/leaf/drainage.h"

#include <algorithm>

namespace understory {
namespace {

constexpr std::size_t maxNodes = 40000;

vec2 leftOf(vec2 direction) { return {-direction.y, direction.x}; }

/// Entry i is the area that the corners up to i sweep about the first. The last is the whole area.
std::vector<float> sweptAreas(std::span<const vec2> corners) {
    std::vector<float> areas(corners.size(), 0.0f);
    for (std::size_t index = 2; index < corners.size(); ++index) {
        areas[index] = areas[index - 1] + 0.5f * cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    return areas;
}

bool leavesPatch(std::span<const vec2> corners, std::size_t from, std::size_t to) {
    const vec2 chord = corners[to] - corners[from];
    for (std::size_t start = 0; start < corners.size(); ++start) {
        const std::size_t end = (start + 1) % corners.size();
        const vec2 side = corners[end] - corners[start];
        if (start != from && start != to && end != from && end != to &&
            cross(chord, corners[start] - corners[from]) * cross(chord, corners[end] - corners[from]) < 0.0f &&
            cross(side, corners[from] - corners[start]) * cross(side, corners[to] - corners[start]) < 0.0f) {
            return true;
        }
    }
    return false;
}

} // namespace

int VeinMesh::addNode(vec2 position, Kind kind, float halfWidth) {
    nodes_.push_back({position, kind, halfWidth});
    return static_cast<int>(nodes_.size()) - 1;
}

VeinMesh::Chain VeinMesh::connect(int from, int to, Kind kind, const std::function<VeinPoint(float)>& path) {
    float length = 0.0f;
    for (int step = 0; step < 6; ++step) {
        length += glm::distance(path(fractionOf(step, 7)).position, path(fractionOf(step + 1, 7)).position);
    }
    const int steps = std::max(roundToInt(length / (0.27f * meshSize_)), 2);
    Line line{{from}, {path(0.0f).halfWidth}, kind};
    for (int step = 1; step <= steps; ++step) {
        const VeinPoint point = path(fractionOf(step, steps + 1));
        line.nodes.push_back(step < steps ? addNode(point.position, kind, point.halfWidth) : to);
        line.halfWidths.push_back(point.halfWidth);
    }
    nodes_[from].isJunction = nodes_[to].isJunction = true;
    if (kind == Kind::Rib || kind == Kind::Veinlet) {
        lines_.push_back(line);
    }
    return line.nodes;
}

std::array<VeinMesh::Chain, 2> VeinMesh::cut(const Chain& patch, std::size_t from, std::size_t to, Kind kind,
                                             vec2 halfWidths, float bow) {
    const vec2 start = nodes_[patch[from]].position;
    const vec2 chord = nodes_[patch[to]].position - start;
    const Chain vein = connect(patch[from], patch[to], kind, [&](float t) {
        return VeinPoint{start + chord * t + leftOf(chord) * (4.0f * bow * t * (1.0f - t)),
                         glm::mix(halfWidths.x, halfWidths.y, t) * (1.0f - 0.35f * t * (1.0f - t))};
    });
    const auto at = [&](std::size_t index) { return patch.begin() + static_cast<std::ptrdiff_t>(index); };
    std::array<Chain, 2> parts{Chain(at(from), at(to)), Chain(at(to), patch.end())};
    parts[0].insert(parts[0].end(), vein.rbegin(), vein.rend() - 1);
    parts[1].insert(parts[1].end(), patch.begin(), at(from));
    parts[1].insert(parts[1].end(), vein.begin(), vein.end() - 1);
    return parts;
}

/// The best chord from each of a few corners: short, fairly square to both sides, halving the patch, clear of
/// junctions.
std::vector<VeinMesh::Chord> VeinMesh::candidateChords(std::span<const vec2> corners, const Chain& patch,
                                                       float area) const {
    const std::size_t count = corners.size();
    const std::vector<float> swept = sweptAreas(corners);
    std::vector<vec2> inward(count);
    std::vector<float> reluctance(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t before = (index + count - 1) % count;
        const std::size_t after = (index + 1) % count;
        const Node& node = nodes_[patch[index]];
        inward[index] = normalizeOr(leftOf(corners[after] - corners[before]), vec2(0.0f));
        reluctance[index] = (node.isJunction ? 1.0f : 0.0f) +
                            (nodes_[patch[before]].isJunction || nodes_[patch[after]].isJunction ? 0.25f : 0.0f) +
                            (node.kind == Kind::Margin ? 0.12f : 0.0f) +
                            0.55f * dice_.at(patch[index]).at(count).unit("reluctance");
    }
    // The first veins form while the blade is still spreading, and lie along that growth.
    const vec2 middle = 0.5f * (corners[0] + corners[count / 2]);
    const vec2 outward = normalizeOr(vec2(middle.x + 0.06f, 0.9f * middle.y - 0.14f), vec2(1.0f, 0.0f));
    const float alignment = 1.5f * glm::smoothstep(0.05f, 0.13f, std::sqrt(area));
    std::vector<Chord> chords;
    for (std::size_t first = 0; first < count; first += 1 + count / 7) {
        Chord best{0, 0, std::numeric_limits<float>::max()};
        for (std::size_t second = 0; second < count; second += 1 + count / 48) {
            const auto [from, to] = std::minmax(first, second);
            const vec2 chord = corners[to] - corners[from];
            const float length = glm::length(chord) + 1e-9f;
            const vec2 squareness = vec2(glm::dot(chord, inward[from]), -glm::dot(chord, inward[to])) / length;
            const float share =
                (swept[to] - swept[from] + 0.5f * cross(corners[to] - corners[0], corners[from] - corners[0])) / area;
            if (std::min(squareness.x, squareness.y) <= 0.3f) {
                continue;
            }
            const float cost = length / std::sqrt(area) + 0.4f * (2.0f - squareness.x - squareness.y) +
                               alignment * std::abs(cross(chord, outward)) / length +
                               7.0f * (share - 0.5f) * (share - 0.5f) + reluctance[from] + reluctance[to];
            if (cost < best.cost && std::abs(share - 0.5f) < 0.42f) {
                best = {from, to, cost};
            }
        }
        if (best.to > best.from) {
            chords.push_back(best);
        }
    }
    std::ranges::stable_sort(chords, {}, &Chord::cost);
    return chords;
}

void VeinMesh::divide(const Chain& patch) {
    std::vector<vec2> corners;
    std::ranges::transform(patch, std::back_inserter(corners), [&](int node) { return nodes_[node].position; });
    const float area = sweptAreas(corners).back();
    const vec3 stray = dice_.at(nodes_.size()).inCube("vein");
    if (!(area > meshSize_ * meshSize_ * (1.4f + 0.5f * stray.x)) || nodes_.size() > maxNodes) {
        return;
    }
    const std::vector<Chord> chords = candidateChords(corners, patch, area);
    const auto chord = std::ranges::find_if(
        chords, [&](const Chord& candidate) { return !leavesPatch(corners, candidate.from, candidate.to); });
    if (chord == chords.end()) {
        return;
    }
    // The older a vein is, the better it starts out at carrying sap.
    const float halfWidth =
        halfWidth_ * (0.25f + 0.6f * std::min(std::sqrt(area) / 0.17f, 1.0f)) * (1.0f + 0.25f * stray.y);
    for (const Chain& part : cut(patch, chord->from, chord->to, Kind::Veinlet, vec2(halfWidth), 0.1f * stray.z)) {
        divide(part);
    }
}

void VeinMesh::widenByFlow() {
    std::vector<Pipe> pipes;
    for (const Line& line : lines_) {
        for (std::size_t index = 1; index < line.nodes.size(); ++index) {
            const int from = line.nodes[index - 1];
            const int to = line.nodes[index];
            const float length = glm::distance(nodes_[from].position, nodes_[to].position);
            pipes.push_back({from, to, length / std::pow(line.halfWidths[index] / halfWidth_ + 0.3f, 0.7f),
                             0.5f * meshSize_ * length});
        }
    }
    std::vector<Outlet> outlets;
    for (int node = 0; node < std::ssize(nodes_); ++node) {
        if (nodes_[node].kind == Kind::Midrib) {
            outlets.push_back({node, 0.5f * nodes_[node].position.y});
        }
    }
    const std::vector<float> drained = drain(pipes, outlets, nodes_.size());
    auto area = drained.begin();
    for (Line& line : lines_) {
        for (std::size_t index = 1; index < line.nodes.size(); ++index) {
            // The pipe model: a vein's cross-section follows the area that it feeds.
            const float fed = halfWidth_ * std::sqrt(0.035f + 120.0f * *area++);
            // One that closes a loop carries little, but keeps some of the width that it was born with.
            const float halfWidth = std::max(fed, 0.52f * line.halfWidths[index]);
            line.halfWidths[index] = line.kind == Kind::Rib ? glm::mix(halfWidth, line.halfWidths[index], 0.25f)
                                                            : std::min(1.15f * halfWidth, 1.5f * halfWidth_);
        }
        line.halfWidths[0] = line.halfWidths[1];
    }
}

void VeinMesh::relax() {
    const std::vector<Node> rest = nodes_;
    const float step = 0.045f * meshSize_;
    for (int round = 0; round < 26; ++round) {
        // x and y sum the pulls on each node, and z their strengths.
        std::vector<vec3> pulls(nodes_.size(), vec3(0.0f));
        for (const Line& line : lines_) {
            for (std::size_t index = 1; index < line.nodes.size(); ++index) {
                const vec2 along = nodes_[line.nodes[index]].position - nodes_[line.nodes[index - 1]].position;
                // Softening short links keeps two nodes from meeting.
                const vec2 direction = along / (glm::length(along) + 2.0f * step);
                const float share = line.halfWidths[index] / halfWidth_;
                const float tension = share;
                pulls[line.nodes[index - 1]] += vec3(direction, 1.0f) * tension;
                pulls[line.nodes[index]] += vec3(-direction, 1.0f) * tension;
            }
        }
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            if (Node& node = nodes_[index]; node.kind == Kind::Rib || node.kind == Kind::Veinlet) {
                // A side vein is held as it leaves the midrib, or its curve there would be pulled straight.
                const float freedom =
                    node.kind == Kind::Rib ? std::min(10.0f * std::abs(rest[index].position.x), 0.95f) : 1.0f;
                node.position += vec2(pulls[index]) * (4.0f * step * freedom * freedom / (pulls[index].z + 1e-9f)) +
                                 0.015f * (rest[index].position - node.position);
            }
        }
    }
}

void VeinMesh::finish(LeafShape& leaf) {
    widenByFlow();
    relax();
    for (const Line& line : lines_) {
        Vein& vein = (line.kind == Kind::Rib ? leaf.ribs : leaf.veinlets).emplace_back();
        for (std::size_t index = 0; index < line.nodes.size(); ++index) {
            // The veins too fine to draw also pull on it, and feed it unevenly. It swells at junctions.
            const vec3 stray = dice_.at(line.nodes[index]).inCube("rough");
            const float roughness = meshSize_ * (line.kind == Kind::Rib ? 0.014f : 0.016f);
            vein.push_back({nodes_[line.nodes[index]].position + vec2(stray) * roughness,
                            line.halfWidths[index] * (1.0f + 0.2f * stray.z) +
                                (nodes_[line.nodes[index]].isJunction ? 0.1f * halfWidth_ : 0.0f)});
        }
    }
}

} // namespace understory
