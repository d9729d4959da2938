#include "generator/grow/crown.h"

#include "generator/grow/competition.h"
#include "generator/grow/envelope.h"

namespace understory {
namespace {

constexpr std::uint32_t none = ~0U;

/// What the wood says of one internode as part of a limb.
struct Grain {
    float tips = 0.0f;
    float pipes = 0.0f;
    float radius = 0.0f;
    std::uint32_t next = none; ///< Its thickest child.
    std::uint32_t part = 0;
    bool isDead = false;
    bool hasFallen = false;
};

class LimbMaker {
public:
    LimbMaker(const Crown& crown, const Socket& socket, const Plant& plant)
        : crown_(&crown), socket_(&socket), plant_(&plant), wood_(compete(crown, socket, plant.site)),
          grain_(wood_.size()) {}

    Growth make() && {
        countPipes();
        killLimbs();
        setRadii();
        for (std::uint32_t index = 1; index < wood_.size(); ++index) {
            if (!grain_[index].hasFallen && (index == 1 || grain_[wood_[index].parent].next != index)) {
                addLimb(index);
            }
        }
        return std::move(growth_);
    }

private:
    void countPipes() {
        for (std::uint32_t index = wood_.size(); index-- > 0;) {
            const float own = wood_[index].isTip ? 1.0f : 0.0f;
            Grain& grain = grain_[index];
            grain.tips += own;
            grain.pipes = std::max(grain.pipes + own + wood_[index].lost, 1.0f);
            height_ = std::max(height_, wood_[index].position.y);
            if (Grain& below = grain_[wood_[index].parent]; index > 0) {
                below.tips += grain.tips;
                below.pipes += grain.pipes;
                if (!wood_[index].isStub && (below.next == none || grain.pipes > grain_[below.next].pipes)) {
                    below.next = index;
                }
            }
        }
        grain_.front().next = 1;
    }

    /// Ill health and great age kill whole limbs, which then lose their twigs.
    void killLimbs() {
        const float sickness = 1.0f - plant_->health + 0.6f * std::max(socket_->who.age - matureAge, 0.0f);
        for (std::uint32_t index = 2; index < wood_.size(); ++index) {
            const Internode& node = wood_[index];
            const Grain& below = grain_[node.parent];
            Grain& grain = grain_[index];
            const float share = grain.tips / grain_.front().tips;
            const bool dies = below.next != index && grain.tips > 5.0f && share < 0.15f * sickness &&
                              node.dice.unit("dies") < 0.6f * sickness * sickness;
            grain.isDead = below.isDead || dies || node.isStub;
            grain.hasFallen = below.hasFallen || (below.isDead && grain.tips < 2.0f);
        }
    }

    void setRadii() {
        const Individual& who = socket_->who;
        const float maturity = static_cast<float>(yearsOf(*crown_, who)) / static_cast<float>(crown_->years);
        const float twig = crown_->twigRadius * who.scale;
        const float trunk =
            std::max(crown_->trunkRadius.drawMetres(who, "trunkRadius") * socket_->girth * std::pow(maturity, 1.3f),
                     1.5f * twig);
        const float inverseExponent = std::log(trunk / twig) / std::log(std::max(grain_.front().pipes, 2.0f));
        for (Grain& grain : grain_) {
            grain.radius = twig * std::pow(grain.pipes, inverseExponent);
        }
    }

    /// Thick wood has grown over its kinks and over the steps in its girth.
    void smooth(std::vector<Node>& line) const {
        for (int round = 0; round < 4; ++round) {
            for (std::size_t index = 1; index + 1 < line.size(); ++index) {
                Node& node = line[index];
                const Node& before = line[index - 1];
                const Node& after = line[index + 1];
                const float amount = std::min(
                    3.2f * shared::square(node.radius / (glm::distance(before.position, after.position) + 1e-9f)),
                    0.5f);
                node.position = glm::mix(node.position, 0.5f * (before.position + after.position), amount);
                node.radius =
                    glm::mix(node.radius, 0.5f * (before.radius + after.radius), std::min(3.0f * amount, 0.5f));
            }
        }
    }

    void addLimb(std::uint32_t first) {
        const std::uint32_t foot = wood_[first].parent;
        chain_.assign(1, foot);
        for (std::uint32_t index = first; index != none && !grain_[index].hasFallen; index = grain_[index].next) {
            chain_.push_back(index);
        }
        line_.clear();
        for (const std::uint32_t index : chain_) {
            line_.push_back({wood_[index].position, noRotation, grain_[index == foot ? first : index].radius, 0.0f});
        }
        if (wood_[first].isStub) {
            line_.back().position =
                line_.front().position +
                wood_[first].direction *
                    (grain_[foot].radius + grain_[first].radius * (1.0f + 5.0f * wood_[first].dice.unit("stub")));
        }
        smooth(line_);
        for (std::size_t index = 0; index < chain_.size(); ++index) {
            wood_[chain_[index]].position = line_[index].position;
            line_[index].position =
                plant_->site.obstacle.expelled(line_[index].position + socket_->position, line_[index].radius);
        }
        orientSpine(line_, socket_->rotation);
        addParts(first == 1);
    }

    void addParts(bool isTrunk) {
        const float young = crown_->youngRadius * socket_->who.scale;
        const float worthSplitting = 3.0f * crown_->twigRadius * socket_->who.scale;
        for (std::size_t from = 0; from + 1 < line_.size();) {
            const float radius = line_[from].radius;
            const float limit =
                std::max(radius > worthSplitting ? 0.62f * radius : 0.0f, radius >= young ? young : 0.0f);
            std::size_t to = from + 1;
            while (to + 1 < line_.size() && (line_[to].radius >= limit || to + 2 == line_.size())) {
                ++to;
            }
            const Joint joint = from > 0 ? Joint::Continuation : isTrunk ? Joint::OnParent : Joint::SideLimb;
            Part part{socket_->who, static_cast<std::uint32_t>(growth_.nodes.size()), 0,
                      joint == Joint::OnParent ? socket_->host : grain_[chain_[from]].part, joint};
            part.isContinued = to + 1 < line_.size();
            part.isYoung = radius < young || (joint != Joint::OnParent && growth_.parts[part.host].isYoung);
            part.who.dice = wood_[chain_[from + 1]].dice;
            part.who.along =
                joint == Joint::OnParent ? 0.0f : glm::clamp(wood_[chain_[from]].position.y / height_, 1e-3f, 1.0f);
            part.who.isDead = part.who.isDead || grain_[chain_[from + 1]].isDead;
            for (std::size_t index = from + 1; index <= to; ++index) {
                grain_[chain_[index]].part = static_cast<std::uint32_t>(growth_.parts.size());
            }
            addNodes(part, std::span(line_).subspan(from, to + 1 - from), grain_[chain_[from]].radius);
            from = to;
        }
    }

    /// Adds rows where a flare or a collar needs them, and one to end on.
    void addNodes(Part& part, std::span<const Node> line, float hostRadius) {
        const float radius = line.front().radius;
        const bool isThick =
            radius > std::max(0.05f * grain_.front().radius, 2.0f * crown_->twigRadius * socket_->who.scale);
        const float detailed = !isThick || part.joint == Joint::Continuation ? 0.0f : 1.6f * hostRadius + 2.0f * radius;
        const auto add = [&](Node node) {
            node.distance -= line.front().distance;
            if (part.joint == Joint::OnParent) {
                node.radius *= 1.0f + crown_->flare * std::exp(-node.distance / (0.9f * radius));
            }
            growth_.nodes.push_back(node);
        };
        for (std::size_t index = 0; index + 1 < line.size(); ++index) {
            const float length = line[index + 1].distance - line[index].distance;
            const bool isNearFoot = line[index].distance - line.front().distance < detailed;
            const int steps = isNearFoot ? std::clamp(static_cast<int>(length / (0.4f * radius)), 1, 8) : 1;
            for (int step = 0; step < steps; ++step) {
                add(nodeAtIndex(line, static_cast<float>(index) + fractionOf(step, steps + 1)));
            }
        }
        add(line.back());
        // A continued part ends inside the next, and a broken one ends blunt.
        if (Node end = line.back(); part.isContinued || part.who.isDead) {
            end.position += end.rotation * axisY * (0.6f * end.radius);
            end.distance += 0.6f * end.radius;
            end.radius *= 0.85f;
            add(end);
        }
        part.nodeCount = static_cast<std::uint32_t>(growth_.nodes.size()) - part.firstNode;
        growth_.parts.push_back(part);
    }

    const Crown* crown_;
    const Socket* socket_;
    const Plant* plant_;
    Wood wood_;
    std::vector<Grain> grain_;
    float height_ = 1e-6f;
    std::vector<std::uint32_t> chain_;
    std::vector<Node> line_;
    Growth growth_;
};

} // namespace

Growth growCrown(const Crown& crown, const Socket& socket, const Plant& plant) {
    return LimbMaker(crown, socket, plant).make();
}

} // namespace understory
