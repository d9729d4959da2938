#include "generator/grow/crown.h"

#include "generator/grow/crown_targets.h"
#include "shaders/shared/noise.glsl"

#include <algorithm>

namespace understory {
namespace {

/// A limb that has yet to grow.
struct Bud {
    vec3 position;
    vec3 direction;
    std::vector<CrownTarget> targets;
    Dice dice;
    std::uint32_t host;
};

struct Load {
    vec3 centre{0.0f};
    float shoots = 0.0f;
    float nearest = std::numeric_limits<float>::max();
};

Load loadOf(const Bud& bud) {
    Load load;
    for (const CrownTarget& target : bud.targets) {
        load.centre += target.position * target.shoots;
        load.shoots += target.shoots;
        load.nearest = std::min(load.nearest, glm::distance(target.position, bud.position));
    }
    load.centre /= load.shoots;
    return load;
}

/// Cuts each corner of a line twice over (Chaikin 1974), keeping its ends.
void roundCorners(std::vector<Node>& line) {
    std::vector<Node> rounded{line.front()};
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        const Node& from = line[index];
        const Node& to = line[index + 1];
        for (const float t : {0.22f, 0.78f}) {
            rounded.push_back(
                {glm::mix(from.position, to.position, t), noRotation, glm::mix(from.radius, to.radius, t), 0.0f});
        }
    }
    rounded.push_back(line.back());
    line = std::move(rounded);
}

class CrownGrower {
public:
    CrownGrower(const Crown& crown, const Socket& socket)
        : crown_(&crown), socket_(&socket), layout_(crown, socket.who),
          trunkRadius_(crown.trunkRadius.drawMetres(socket.who, "trunkRadius")),
          twigRadius_(std::min(crown.twigRadius * socket.who.scale, trunkRadius_)),
          inverseExponent_(std::log(trunkRadius_ / twigRadius_) /
                           std::log(std::max(static_cast<float>(countLimbs(crown, socket.who)), 2.0f))) {}

    Growth grow() {
        Bud trunk{vec3(0.0f), axisY, layout_.boughs(), socket_->who.dice, socket_->host};
        std::vector<Node> line = growBole(trunk);
        growLimb(std::move(trunk), line);
        while (!buds_.empty()) {
            Bud bud = std::move(buds_.back());
            buds_.pop_back();
            line = {{bud.position, noRotation, 1.15f * radiusFor(loadOf(bud).shoots), 0.0f}};
            growLimb(std::move(bud), line);
        }
        return std::move(growth_);
    }

private:
    [[nodiscard]] float radiusFor(float shoots) const { return twigRadius_ * std::pow(shoots, inverseExponent_); }

    std::vector<Node> growBole(Bud& trunk) const {
        constexpr int nodes = 9;
        const float height = layout_.height() * crown_->bole;
        const vec3 lean = trunk.dice.inCube("lean") * vec3(1.0f, 0.0f, 1.0f) * glm::radians(crown_->kink) * 0.25f;
        std::vector<Node> line;
        for (int index = 0; index < nodes; ++index) {
            const float t = std::pow(fractionOf(index, nodes), 1.8f);
            const float flare = 1.0f + crown_->flare * std::exp(-t * height / (0.9f * trunkRadius_));
            line.push_back({(axisY + lean * t) * (t * height), noRotation, trunkRadius_ * flare, 0.0f});
        }
        trunk.position = line.back().position;
        return line;
    }

    /// Moves the targets that lie furthest to one side onto a new bud.
    void fork(Bud& bud, Dice dice) {
        const vec3 ahead = normalizeOr(loadOf(bud).centre - bud.position, bud.direction);
        const auto bearing = [&](const CrownTarget& target) {
            return normalizeOr(target.position - bud.position, ahead);
        };
        const vec3 bias = 0.25f * dice.inCube("side");
        const vec3 side = bearing(*std::ranges::min_element(
            bud.targets, {}, [&](const CrownTarget& target) { return glm::dot(bearing(target), ahead + bias); }));
        std::ranges::stable_sort(bud.targets, {},
                                 [&](const CrownTarget& target) { return glm::dot(bearing(target), side); });

        const float share = glm::mix(0.5f, 0.1f, crown_->dominance) * (1.0f + 0.35f * dice.centred("share"));
        const auto count = static_cast<int>(bud.targets.size());
        const auto first = bud.targets.end() - std::clamp(roundToInt(share * static_cast<float>(count)), 1, count / 2);
        Bud child{bud.position,
                  bud.direction,
                  {first, bud.targets.end()},
                  dice.of("limb"),
                  static_cast<std::uint32_t>(growth_.parts.size())};
        bud.targets.erase(first, bud.targets.end());
        child.direction =
            normalizeOr(normalizeOr(loadOf(child).centre - bud.position, side) + 0.35f * (side - ahead), side);
        buds_.push_back(std::move(child));
    }

    /// Runs on toward the targets, as far as the next fork or the tip.
    void advance(Bud& bud, Dice dice, std::vector<Node>& line) const {
        const Load load = loadOf(bud);
        const bool isShoot = bud.targets.size() == 1;
        const float radius = radiusFor(load.shoots);
        const float remaining = glm::distance(load.centre, bud.position);
        const float spacing =
            crown_->forkSpacing * glm::mix(1.0f, 0.5f, crown_->dominance) * (1.0f + 0.5f * dice.centred("run"));
        const float run =
            std::max(isShoot ? remaining : std::min(spacing * remaining, 0.7f * load.nearest), 2.0f * radius);
        const float internode = layout_.height() * (0.012f + 0.045f * std::sqrt(radius / trunkRadius_));
        const int steps = std::clamp(roundToInt(run / internode), 1, 6);
        // Thick wood turns slowly.
        const float stiffness = 0.25f + 0.45f * radius / trunkRadius_;
        for (int step = 0; step < steps; ++step) {
            vec3 aim = normalizeOr(load.centre - bud.position, bud.direction);
            aim.y -= crown_->sag * (1.0f - aim.y * aim.y) * std::min(2.0f * remaining / layout_.height(), 1.0f);
            const vec3 kink = dice.at(step).inCube("kink") *
                              (1.5f * glm::radians(crown_->kink) * (1.0f - radius / trunkRadius_ * 0.6f));
            bud.direction = normalizeOr(glm::mix(aim, bud.direction, stiffness) + kink, bud.direction);
            bud.position += bud.direction * (run / static_cast<float>(steps));
            line.push_back({bud.position, noRotation, radius, 0.0f});
        }
    }

    void growLimb(Bud bud, std::vector<Node>& line) {
        const bool isTrunk = growth_.parts.empty();
        for (int stretch = 0;; ++stretch) {
            const Dice dice = bud.dice.at(stretch);
            if (stretch > 0 || isTrunk) {
                if (bud.targets.size() > 1) {
                    fork(bud, dice);
                }
            }
            while (bud.targets.size() == 1 && bud.targets.front().shoots > 1.0f) {
                bud.targets = layout_.divide(bud.targets.front());
            }
            advance(bud, dice, line);
            if (bud.targets.size() == 1) {
                break;
            }
        }
        addPart(line, bud, isTrunk);
    }

    void addPart(std::vector<Node>& line, const Bud& bud, bool isTrunk) {
        for (const float girth : {0.04f, 0.2f}) {
            if (line.front().radius > std::max(girth * trunkRadius_, 2.0f * twigRadius_)) {
                roundCorners(line);
            }
        }
        Individual who = socket_->who;
        who.dice = bud.dice;
        who.along = isTrunk ? 0.0f : glm::clamp(line.front().position.y / layout_.height(), 1e-3f, 1.0f);
        for (Node& node : line) {
            node.position = socket_->position + socket_->rotation * node.position;
        }
        orientSpine(line, socket_->rotation);
        growth_.parts.push_back({who, static_cast<std::uint32_t>(growth_.nodes.size()),
                                 static_cast<std::uint32_t>(line.size()), bud.host, !isTrunk});
        growth_.nodes.insert(growth_.nodes.end(), line.begin(), line.end());
    }

    const Crown* crown_;
    const Socket* socket_;
    CrownLayout layout_;
    float trunkRadius_;
    float twigRadius_;
    float inverseExponent_;
    std::vector<Bud> buds_;
    Growth growth_;
};

} // namespace

std::size_t countLimbs(const Crown& crown, const Individual& who) {
    return static_cast<std::size_t>(countBoughs(crown, who)) * crown.sprays * crown.shoots;
}

Growth growCrown(const Crown& crown, const Socket& socket) { return CrownGrower(crown, socket).grow(); }

} // namespace understory
