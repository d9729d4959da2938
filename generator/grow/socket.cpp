#include "generator/grow/socket.h"

#include "generator/core/overloaded.h"
#include "generator/grow/socket_writer.h"

#include <bit>

namespace understory {
namespace {

float crowded(float t, float crowding) {
    const float power = 1.0f + 2.0f * std::abs(crowding);
    if (crowding == 0.0f) {
        return t;
    }
    // Mixing in a straight line keeps the last copies from landing on one another.
    return glm::mix(t, crowding > 0.0f ? 1.0f - std::pow(1.0f - t, power) : std::pow(t, power), 0.75f);
}

/// A place between a stem's axis and its surface at `u`.
vec3 setOut(const Host& host, const Node& at, float u, float outset) {
    if (outset == 0.0f || !isStem(*host.shape)) {
        return at.position;
    }
    const auto* tube = std::get_if<Tube>(host.shape);
    const TubeSurface surface =
        tube != nullptr ? surfaceOf(*tube, host.part) : surfaceOf(std::get<Crown>(*host.shape), host.part);
    if (tube == nullptr ? !host.part.isContinued : tube->ends == TubeEnds::Pointed) {
        // The last segment narrows to nothing.
        const auto end = host.part.spine.last(2);
        outset *= std::min((end[1].distance - at.distance) / std::max(end[1].distance - end[0].distance, 1e-9f), 1.0f);
    }
    return glm::mix(at.position, surface.point(rowAt(at, 0.0f), u), outset);
}

/// How far along the host a spiral's first and last places are.
vec2 stretchOf(const Spiral& spiral, const Host& host) {
    const std::span<const Node> spine = host.part.spine;
    const float length = spine.back().distance;
    float start = std::max(length - spiral.tipLength * host.who.scale, 0.0f);
    if (spiral.thickest > 0.0f) {
        const auto thick = std::find_if(spine.rbegin(), spine.rend(), [&](const Node& node) {
            return node.radius >= spiral.thickest * host.who.scale;
        });
        start = std::max(start, thick == spine.rend() ? 0.0f : thick->distance);
    }
    return glm::mix(vec2(start), vec2(length), vec2(spiral.from, spiral.to));
}

std::size_t countNodes(const Spiral& spiral, const Host& host) {
    const int count = spiral.count.drawCount(host.who, "count");
    if (spiral.spacing == 0.0f && spiral.thickest == 0.0f) {
        return count;
    }
    const vec2 stretch = stretchOf(spiral, host);
    const float room = std::abs(stretch.y - stretch.x) / (std::max(spiral.spacing, 1e-6f) * host.who.scale);
    return static_cast<std::size_t>(std::min(room + 0.999f * host.who.dice.unit("room"), static_cast<float>(count)));
}

void place(const Clump& clump, const Host& host, SocketWriter& writer) {
    const Node& foot = host.part.spine.front();
    for (int index = 0; index < writer.count(); ++index) {
        const vec3 stray = writer.diceOf(index).inCube("stray") * clump.jitter;
        const float along = fractionOf(index, writer.count());
        // A support keeps its heading on every seed, so that what grows on one side of it stays in view.
        const float turns = goldenTurn * static_cast<float>(index) +
                            (writer.isSupport() ? 0.0f : host.who.dice.unit("phase") + 0.1f * stray.x);
        const quat facing = writer.levelled(foot.rotation) * turn(axisY, twoPi * turns);
        const float radius = clump.spread * std::sqrt(glm::mix(clump.hollow * clump.hollow, 1.0f, along)) *
                             (1.0f + 0.3f * (1.0f - clump.hollow) * stray.y);
        const float held = (clump.turning / 180.0f - 1.0f) * std::remainder(turns - 0.5f, 1.0f);
        writer.finish(writer.begin(index, along, {glm::fract(turns), 0.0f}),
                      foot.position - facing * vec3(0.0f, clump.sink, radius) * host.who.scale,
                      facing * turn(axisY, twoPi * held));
    }
}

void place(const Spiral& spiral, const Host& host, SocketWriter& writer) {
    const float length = host.part.spine.back().distance;
    const vec2 stretch = stretchOf(spiral, host);
    const int nodes = writer.count() / spiral.perNode;
    const float phase = host.who.dice.unit("phase");
    const auto strayOf = [&](int node) { return writer.diceOf(node * spiral.perNode).inCube("stray") * spiral.jitter; };
    const auto alongOf = [&](int node, const vec3& stray) {
        return crowded(slotCentre(node, nodes) + 0.49f * stray.x / static_cast<float>(nodes), spiral.crowding);
    };
    for (int index = 0; index < writer.count(); ++index) {
        const int node = index / spiral.perNode;
        const vec3 stray = strayOf(node);
        const float along = alongOf(node, stray);
        const float distance = glm::mix(stretch.x, stretch.y, along);
        const float turns = phase + static_cast<float>(node) * spiral.divergence / 360.0f +
                            slotCentre(index % spiral.perNode, spiral.perNode) + 0.08f * stray.y;
        const Node at = nodeAtDistance(host.part.spine, distance);
        Socket& socket = writer.begin(index, along, {glm::fract(turns + 0.25f), distance / length});
        const int above = node + (stretch.y > stretch.x ? 1 : -1);
        if (writer.isSheath() && stretch.y != stretch.x && above >= 0 && above < nodes) {
            socket.end.y = glm::mix(stretch.x, stretch.y, alongOf(above, strayOf(above))) / length;
        }
        writer.finish(socket, setOut(host, at, socket.onHost.x, spiral.outset),
                      at.rotation * turn(axisY, twoPi * turns));
    }
}

void place(const Pinnate& pinnate, const Host& host, SocketWriter& writer) {
    const int pairs = writer.count() / 2;
    for (int index = 0; index < writer.count(); ++index) {
        const float side = index % 2 == 0 ? 1.0f : -1.0f;
        const float slot = slotCentre(index / 2, pairs) + 0.25f * side * pinnate.stagger / static_cast<float>(pairs);
        const float along = crowded(slot, pinnate.crowding);
        const float v = glm::mix(pinnate.from, pinnate.to, along);
        const Node at = nodeAtDistance(host.part.spine, v * host.part.spine.back().distance);
        Socket& socket = writer.begin(index, along, {0.5f + 0.25f * side, v});
        const quat lifted = at.rotation * turn(axisY, -side * pinnate.lift.drawRadians(socket.who, "lift"));
        writer.finish(socket, setOut(host, at, 0.25f - 0.25f * side, pinnate.outset), lifted, -side * axisZ);
    }
}

void place(const Tip& tip, const Host& host, SocketWriter& writer) {
    const Node at = nodeAtDistance(host.part.spine, tip.at * host.part.spine.back().distance);
    writer.finish(writer.begin(0, host.who.along, {0.0f, tip.at}), at.position, at.rotation);
}

void standOnSurface(const Host& host, Socket& socket, const SocketWriter& writer) {
    const SurfaceFrame frame = frameOn(*host.shape, host.part, socket.onHost);
    writer.finish(socket, frame.position, frame.rotation * turn(axisX, 0.5f * pi));
}

void place(const Radial& radial, const Host& host, SocketWriter& writer) {
    constexpr int steps = 16;
    const auto pointAt = [&](int step) {
        return frameOn(*host.shape, host.part, {0.0f, glm::mix(radial.from, radial.to, fractionOf(step, steps + 1))})
            .position;
    };
    RunningTotal length;
    for (int step = 0; step < steps; ++step) {
        length.add(glm::distance(pointAt(step), pointAt(step + 1)));
    }
    for (int index = 0; index < writer.count(); ++index) {
        const vec3 stray = writer.diceOf(index).inCube("stray");
        // Counting trailing zeros gives full, quarter, half, quarter, full...
        const int halvings = radial.tiers - std::min(std::countr_zero(static_cast<unsigned>(index)), radial.tiers);
        const float share = halvings == 0 ? 1.0f : std::ldexp(1.0f + 0.3f * stray.x, -halvings);
        const float u = (static_cast<float>(index) + 0.2f * stray.y) / static_cast<float>(writer.count());
        Socket& socket = writer.begin(index, 1.0f - share, {u, radial.from});
        const bool forks = halvings > 0 && socket.who.dice.unit("forks") < radial.forking;
        const float gap = 1.0f / static_cast<float>(writer.count());
        socket.end = {
            u + (forks ? std::copysign(std::ldexp(gap, radial.tiers - halvings), stray.z) : 0.0f),
            glm::mix(radial.from, radial.to,
                     halvings == 0 ? 1.0f - 0.1f * radial.forking * std::abs(stray.x) : length.placeOf(share))};
        socket.wander = radial.wander * gap;
        socket.share = share;
        standOnSurface(host, socket, writer);
    }
}

void place(const Scatter& scatter, const Host& host, SocketWriter& writer) {
    // The rows of a packed head would show the steps between a few strips.
    const int strips = writer.count() > 400 ? 64 : 16;
    RunningTotal area;
    for (int strip = 0; strip < strips; ++strip) {
        area.add(frameOn(*host.shape, host.part, {0.3f, glm::mix(scatter.from, scatter.to, slotCentre(strip, strips))})
                     .area);
    }
    const float spacing = 1.0f / std::sqrt(static_cast<float>(writer.count()));
    for (int index = 0; index < writer.count(); ++index) {
        const vec3 stray = writer.diceOf(index).inCube("stray") * scatter.jitter * spacing;
        float along = area.placeOf(crowded(slotCentre(index, writer.count()), scatter.crowding));
        if (scatter.rings > 0) {
            along = glm::mix(
                along, slotCentre(static_cast<int>(along * 0.999f * static_cast<float>(scatter.rings)), scatter.rings),
                0.75f);
        }
        along = glm::clamp(along + 0.4f * stray.x, 0.0f, 1.0f);
        const float round =
            glm::fract(host.who.dice.unit("phase") + goldenTurn * static_cast<float>(index) + 0.25f * stray.y);
        float u = glm::fract(0.5f + (scatter.side + scatter.arc * (round - 0.5f)) / 360.0f);
        if (scatter.ranks > 0) {
            u = fractionOf(index % scatter.ranks, scatter.ranks + 1);
        }
        standOnSurface(host, writer.begin(index, along, {u, glm::mix(scatter.from, scatter.to, along)}), writer);
    }
}

void placeOnMesh(const Placement& placement, const MeshSupport& mesh, SocketWriter& writer) {

    for (int index = 0; index < writer.count(); ++index) {
        Socket& socket = writer.begin(index, slotCentre(index, writer.count()), {});
        const auto frame = mesh.placeFor(socket.who.dice);
        if (frame && !std::holds_alternative<Tip>(placement)) {
            writer.finish(socket, frame->position, frame->rotation * turn(axisX, 0.5f * pi));
        } else {
            socket.who.scale = 0.0f;
        }
    }
}

} // namespace

std::size_t countSockets(const Placement& placement, const Host& host) {
    const auto drawn = [&](const auto& kind) {
        return static_cast<std::size_t>(kind.count.drawCount(host.who, "count"));
    };
    return std::visit(Overloaded{
                          [](const Tip&) { return std::size_t{1}; },
                          [&](const Spiral& spiral) { return countNodes(spiral, host) * spiral.perNode; },
                          [&](const Pinnate& pinnate) { return drawn(pinnate) * 2; },
                          [&](const Radial& radial) { return drawn(radial) << static_cast<unsigned>(radial.tiers); },
                          drawn,
                      },
                      placement);
}

void placeSockets(const Organ& organ, const Host& host, std::span<Socket> sockets) {
    if (sockets.empty()) {
        return;
    }
    SocketWriter writer(organ, host, sockets);
    if (host.mesh != nullptr) {
        placeOnMesh(organ.placement, *host.mesh, writer);
        return;
    }
    std::visit([&](const auto& placement) { place(placement, host, writer); }, organ.placement);
}

} // namespace understory
