#include "generator/grow/spine.h"

#include "generator/mesh/foothold.h"
#include "shaders/shared/noise.glsl"

namespace understory {
namespace {

/// The rotation by `turn`, whose length is the angle in radians.
quat rotationBy(const vec3& turn) {
    const float squared = glm::dot(turn, turn);
    // Nearly every turn is small enough for three terms of the sine's and cosine's series.
    if (squared < 1.0f) {
        return {1.0f - squared * (1.0f / 8.0f - squared * (1.0f / 384.0f)),
                turn * (0.5f - squared * (1.0f / 48.0f - squared * (1.0f / 3840.0f)))};
    }
    const float angle = std::sqrt(squared);
    return glm::angleAxis(angle, turn / angle);
}

float lengthOf(const Spine& spine, const Socket& socket) {
    const float length = spine.length.drawMetres(socket.who, "length");
    if (spine.clearance == 0.0f) {
        return length;
    }
    const float room = socket.position.y - spine.clearance * (1.0f + 0.8f * socket.who.dice.centred("clearance"));
    return glm::clamp(room, 0.05f * length, length);
}

/// `sweep` is how far the prevailing wind turns it, in the same measure as its droop.
void growLine(const Spine& spine, const Socket& socket, const Host& host, float sweep, float radius,
              std::span<Node> nodes) {
    const Site& site = host.plant->site;
    const Individual& who = socket.who;
    const float share = 1.0f / static_cast<float>(spine.segments);
    float step = lengthOf(spine, socket) * share;
    const float bend = spine.bend.drawRadians(who, "bend");
    const float coil = spine.coil.drawRadians(who, "coil");
    vec3 pull = -axisY * spine.droop.draw(who, "droop");
    if (site.prevailingWind > 0.0f) {
        pull += site.downwind() * (site.prevailingWind * sweep);
        // What faces the wind is stunted.
        step *= 1.0f + 0.35f * site.prevailingWind * sweep *
                           std::min(glm::dot(socket.rotation * axisY, site.downwind()), 0.3f);
    }
    const float twist = spine.twist.drawRadians(who, "twist");
    const std::uint32_t seed = who.dice.seed("wander");

    nodes[0] = {socket.position, socket.rotation, 0.0f, 0.0f};
    if (host.foothold != nullptr) {
        host.foothold->land(nodes[0], socket.position, spine.clings, radius);
    }
    for (int segment = 0; segment < spine.segments; ++segment) {
        const Node& from = nodes[segment];
        const float t = slotCentre(segment, spine.segments);
        // 8t⁷ integrates to 1 and keeps the coil at the tip, tightening as it goes.
        const float coilShare = 8.0f * t * shared::square(t * t * t);
        vec3 turn = vec3(coil * coilShare - bend * spine.bendProfile(t), twist, 0.0f) * share;
        if (spine.wander > 0.0f) {
            const vec2 place(2.2f * t, 0.5f);
            turn += vec3(shared::noise(place, seed), 0.0f, shared::noise(place, seed + 1)) *
                    (3.0f * glm::radians(spine.wander) * share);
        }
        if (spine.kink > 0.0f) {
            turn += who.dice.at(segment).inCube("kink") * vec3(1.0f, 0.0f, 1.0f) * glm::radians(spine.kink);
        }
        quat rotation = from.rotation * rotationBy(turn);
        if (pull != vec3(0.0f)) {
            rotation = rotationBy(glm::cross(rotation * axisY, pull) * share) * rotation;
        }
        // What has come up out of the ground lies along it rather than going back in.
        if (const vec3 ahead = rotation * axisY;
            from.position.y > 0.0f && from.position.y + 2.0f * step * ahead.y < 0.0f) {
            rotation = turnedToward(rotation, axisY, normalizeOr(vec3(ahead.x, 0.0f, ahead.z), axisX), 1.0f);
        }
        if (const vec3 ahead = from.position + rotation * axisY * (2.0f * step); site.obstacle.holds(ahead, step)) {
            rotation = turnedToward(rotation, axisY,
                                    normalizeOr(site.obstacle.expelled(ahead, step) - from.position, axisY), 1.0f);
        }
        rotation = glm::normalize(rotation);
        const vec3 chord = normalizeOr(from.rotation * axisY + rotation * axisY, axisY);
        nodes[segment + 1] = {from.position + chord * step, rotation, 0.0f, from.distance + step};
        if (host.foothold != nullptr) {
            host.foothold->land(nodes[segment + 1], from.position, spine.clings, radius);
        }
    }
}

} // namespace

void growSpine(const Tube& tube, const Socket& socket, const Host& host, std::span<Node> nodes) {
    float radius = tube.radius.drawMetres(socket.who, "radius") * socket.girth;
    if (tube.skin.collar > 0.0f && isStem(*host.shape)) {
        radius = std::min(
            radius, 0.75f * nodeAtDistance(host.part.spine, socket.onHost.y * host.part.spine.back().distance).radius /
                        std::max(tube.profile(0.0f), 0.01f));
    }
    // A trunk gives less to the wind than its branches.
    growLine(tube.spine, socket, host, socket.position.y > 0.0f ? 1.6f : 0.45f, 1.2f * radius, nodes);
    for (int index = 0; index < nodeCount(tube); ++index) {
        nodes[index].radius = radius * std::max(tube.profile(fractionOf(index, nodeCount(tube))), 0.01f);
    }
}

void growSpine(const Blade& blade, const Socket& socket, const Host& host, std::span<Node> nodes) {
    growLine(blade.spine, socket, host, 0.8f, 0.002f, nodes);
}

void growSpine(const Sheath& sheath, const Socket& socket, const Host& host, std::span<Node> nodes) {
    const float hostLength = host.part.spine.back().distance;
    const float start = std::min(socket.onHost.y, 0.99f) * hostLength;
    const float room = std::max(socket.end.y * hostLength - start, 1e-4f * hostLength);
    const float length = std::min(sheath.length.drawMetres(socket.who, "length"), room);
    // Its back is on the side of the stem that its node is on.
    const quat facing = glm::angleAxis(twoPi * (socket.onHost.x - 0.25f), axisY);
    for (int index = 0; index < nodeCount(sheath); ++index) {
        const float distance = length * std::pow(fractionOf(index, nodeCount(sheath)), 1.0f + 2.0f * sheath.crowding);
        nodes[index] = nodeAtDistance(host.part.spine, start + distance);
        nodes[index].rotation *= facing;
        nodes[index].distance = distance;
        nodes[index].radius = std::max(nodes[index].radius, 1e-5f);
    }
}

void growSpine(const Lathe& lathe, const Socket& socket, const Host& /*host*/, std::span<Node> nodes) {
    const float radius = lathe.radius.drawMetres(socket.who, "radius");
    const float height = lathe.height.drawMetres(socket.who, "height");
    nodes[0] = {socket.position, socket.rotation, radius, 0.0f};
    nodes[1] = {socket.position + socket.rotation * axisY * height, socket.rotation, radius, height};
}

void growSpine(const Fin& fin, const Socket& socket, const Host& host, std::span<Node> nodes) {
    const float depth = fin.depth.drawMetres(socket.who, "depth");
    const float direction = socket.end.y < socket.onHost.y ? -1.0f : 1.0f;
    float distance = 0.0f;
    for (int index = 0; index < nodeCount(fin); ++index) {
        const float t = fractionOf(index, nodeCount(fin));
        vec2 place = glm::mix(socket.onHost, socket.end, vec2(shared::ramp(0.45f, 1.0f, t), t));
        if (socket.wander > 0.0f) {
            place.x +=
                socket.wander * shared::noise(vec2(4.0f * t * socket.share, 0.5f), socket.who.dice.seed("wander"));
        }
        const SurfaceFrame frame = frameOn(*host.shape, host.part, place);
        distance += index == 0 ? 0.0f : std::max(glm::distance(frame.position, nodes[index - 1].position), 1e-7f);
        // A short fin follows its full neighbours, then stops.
        const float ending =
            socket.share < 1.0f && socket.end.x == socket.onHost.x ? 0.9f * shared::ramp(1.02f, 0.7f, t) : 1.0f;
        nodes[index] = {frame.position, frameFrom(frame.rotation * axisY * direction, frame.rotation * axisZ),
                        depth * fin.profile(t * socket.share) * ending, distance};
    }
}

} // namespace understory
