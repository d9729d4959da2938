#pragma once

#include "generator/grow/socket.h"
#include "generator/mesh/foothold.h"

namespace understory {

inline quat turn(const vec3& axis, float radians) {
    return radians == 0.0f ? noRotation : glm::angleAxis(radians, axis);
}

inline bool leans(const Organ& organ) { return !organ.parent && !organ.isSupport; }
inline quat leanOf(const Site& site) { return turn(glm::cross(axisY, site.downwind()), glm::radians(site.lean)); }

/// `lead` is 1 for a flower that keeps to the slider. At the slider's ends they all do.
inline float flowerAge(float bloom, float lead) {
    return glm::clamp(bloom + 4.0f * bloom * (1.0f - bloom) * (lead - 1.0f), 0.0f, 1.0f);
}

/// Hands out sockets in order and applies what all placements share.
class SocketWriter {
public:
    SocketWriter(const Organ& organ, const Host& host, std::span<Socket> sockets)
        : organ_(&organ), host_(&host), plant_(host.plant), sockets_(sockets), size_(organ.seasonSize(plant_->season)),
          chance_(organ.seasonChance(plant_->season)) {
        if (host.who.isDead) {
            chance_ *= std::holds_alternative<Tube>(organ.shape) && organ.dieback.value > 0.0f ? 0.4f : 0.0f;
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(sockets_.size()); }
    [[nodiscard]] bool isSupport() const { return organ_->isSupport; }
    [[nodiscard]] bool isSheath() const { return std::holds_alternative<Sheath>(organ_->shape); }
    /// What lies on the ground round a leaning foot stays level.
    [[nodiscard]] quat levelled(const quat& foot) const {
        const bool isOnLeaning = organ_->parent && leans(plant_->organs[*organ_->parent]) && plant_->site.lean > 0.0f;
        return isOnLeaning && (isSupport() || isStem(organ_->shape)) ? glm::inverse(leanOf(plant_->site)) * foot : foot;
    }
    [[nodiscard]] Dice diceOf(int index) const { return host_->who.dice.at(index); }

    Socket& begin(int index, float along, vec2 onHost) {
        Socket& socket = sockets_[index];
        Individual& who = socket.who;
        who = {diceOf(index), along, host_->who.age, host_->who.scale, host_->who.isDead};
        const float lead = organ_->age.draw(who, "age");
        who.age = organ_->isFlower ? who.age : glm::clamp(who.age * lead, 0.0f, 1.0f);
        float size = size_ * organ_->size.draw(who, "size");
        socket.girth = 1.0f;
        if (const float crowding = plant_->site.crowding; crowding > 0.0f) {
            size *= glm::mix(1.0f, organ_->forestSize.draw(who, "forestSize"), crowding);
            socket.girth = glm::mix(1.0f, organ_->forestGirth, crowding);
        }
        const bool grows = size > 1e-3f && who.dice.unit("grows") < chance_ * organ_->chance.draw(who, "chance");
        who.scale = grows ? std::min(who.scale * size, 1000.0f) : 0.0f;
        who.isDead =
            who.isDead || (organ_->dieback.value > 0.0f &&
                           who.dice.unit("dies") < organ_->dieback.draw(who, "dieback") * (1.0f - plant_->health));
        who.age = organ_->isFlower ? flowerAge(plant_->bloom, lead) : who.age;
        socket.onHost = onHost;
        socket.end = {onHost.x, 1.0f};
        socket.wander = 0.0f;
        socket.share = 1.0f;
        return socket;
    }

    /// Pitch turns about `pitchAxis` of the `base` frame.
    void finish(Socket& socket, const vec3& position, const quat& base, const vec3& pitchAxis = -axisX) const {
        const Individual& who = socket.who;
        const vec3 yawAxis = glm::cross(axisY, pitchAxis);
        quat rotation = base * turn(pitchAxis, organ_->pitch.drawRadians(who, "pitch")) *
                        turn(yawAxis, organ_->yaw.drawRadians(who, "yaw"));
        if (organ_->upright != 0.0f) {
            rotation = turnedToward(rotation, axisY, axisY * glm::sign(organ_->upright), std::abs(organ_->upright));
        }
        if (const auto* lathe = std::get_if<Lathe>(&organ_->shape); lathe != nullptr && lathe->offCentre > 0.0f) {
            // A shelf reaches on the way that its stalk or its wall faces.
            rotation = frameFrom(rotation * axisY, base * vec3(0.0f, 1.0f, 0.01f) * vec3(1.0f, 0.0f, 1.0f));
        }
        if (organ_->faceLight > 0.0f) {
            const vec3 outward = normalizeOr(vec3(position.x, 0.0f, position.z), axisY);
            const vec3 light = glm::normalize(axisY + 0.55f * outward + 0.35f * who.dice.inCube("light"));
            rotation = turnedToward(rotation, axisZ, light, organ_->faceLight);
        }
        const Site& site = plant_->site;
        if (site.lean > 0.0f && leans(*organ_)) {
            rotation = leanOf(site) * rotation;
        }
        if (isBuried(position) || (!leans(*organ_) && site.obstacle.holds(position))) {
            socket.who.scale = 0.0f;
        }
        socket.position = position;
        socket.rotation = rotation * turn(axisY, organ_->roll.drawRadians(who, "roll"));
    }

private:
    [[nodiscard]] bool isBuried(const vec3& position) const {
        if (host_->foothold != nullptr && (clings(organ_->shape) || !organ_->parent)) {
            return host_->foothold->buries(position, organ_->parent.has_value());
        }
        return position.y < 0.0f && organ_->parent && !isSupport() && std::holds_alternative<Blade>(organ_->shape);
    }

    const Organ* organ_;
    const Host* host_;
    const Plant* plant_;
    std::span<Socket> sockets_;
    float size_;
    float chance_;
};

} // namespace understory
