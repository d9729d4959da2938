#include "generator/grow/sprouting.h"

#include "shaders/shared/prelude.glsl"

namespace understory {
namespace {

class Sprouter {
public:
    Sprouter(CrownYear& year, std::span<const Load> loads, Wood& wood) : year_(&year), loads_(loads), wood_(&wood) {}

    void sprout() {
        // As many buds open as the year's crown has room for, the best lit first.
        const std::size_t count = wood().size();
        float urges = 1e-6f;
        float tips = 0.0f;
        for (std::size_t index = 0; index < count; ++index) {
            urges += urgeOf(index);
            tips += wood()[index].isTip ? 1.0f : 0.0f;
        }
        const float wanted = year_->shootsWanted();
        const float opening = std::max(wanted - tips, 0.0f) / (urges * static_cast<float>(year_->crown->budsPerNode));
        for (std::uint32_t index = 0; index < count; ++index) {
            const Dice dice = wood()[index].dice.at(year_->number);
            if (wood()[index].isTip) {
                extendTip(index, dice, tips < wanted);
            }
            if (wood()[index].leaderDue > 0) {
                openLeader(index, dice);
            } else if (dice.unit("opens") < opening * urgeOf(index)) {
                openSideBuds(index, dice);
            }
        }
    }

private:
    [[nodiscard]] Wood& wood() const { return *wood_; }

    [[nodiscard]] float urgeOf(std::size_t index) const {
        const Internode& node = wood()[index];
        return year_->canSprout(node) ? shared::square(loads_[index].own.light) : 0.0f;
    }

    [[nodiscard]] static vec3 aside(const Internode& node, float turn, float radians) {
        const vec3 across = normalizeOr(glm::cross(node.direction, axisY + 0.01f * axisX), axisX);
        const vec2 round = onCircle(turn);
        return node.direction * std::cos(radians) +
               (across * round.x + glm::cross(across, node.direction) * round.y) * std::sin(radians);
    }

    void extendTip(std::uint32_t index, Dice dice, bool mayFork) {
        const Internode node = wood()[index];
        const float light = loads_[index].own.light;
        const float vigour = std::sqrt(light) * std::min(loads_[index].share, 1.3f) * node.vigour;
        const bool forks =
            mayFork &&
            (!node.isTrunk || node.position.y > std::max(0.6f * year_->grown.height(), 1.1f * year_->grown.bole())) &&
            dice.unit("forks") < year_->crown->forking * vigour;
        // A shoot that keeps the light grows out of a weak start.
        Internode shoot{.direction = node.direction,
                        .parent = index,
                        .turn = node.turn,
                        .vigour = glm::mix(node.vigour, 1.0f, 0.3f * light),
                        .isTrunk = node.isTrunk && !forks,
                        .isLeader = node.isLeader};
        bool grew = false;
        for (int way = 0; way < (forks ? 2 : 1); ++way) {
            shoot.dice = dice.at(way);
            if (forks) {
                shoot.direction =
                    aside(node, node.turn + slotCentre(way, 2), 0.55f * glm::radians(year_->crown->branchAngle));
            }
            grew = growShoot(shoot, shoot.isTrunk || shoot.isLeader ? 1.0f : vigour, false) || grew;
            shoot.isLeader = false;
        }
        wood()[index].isTip = !grew;
    }

    /// The lowest spreads widest.
    void openLeader(std::uint32_t index, Dice dice) {
        const int rank = std::exchange(wood()[index].leaderDue, 0);
        const float spread = glm::mix(1.0f, 0.55f, fractionOf(rank - 1, year_->crown->leaders - 1)) *
                             glm::radians(year_->crown->branchAngle);
        const float turn = year_->socket->who.dice.unit("leaders") + goldenTurn * static_cast<float>(rank);
        const Internode upright{.direction = year_->socket->rotation * axisY};
        growShoot({.direction = aside(upright, turn, spread),
                   .dice = dice.of("leader"),
                   .parent = index,
                   .turn = turn,
                   .vigour = 1.0f,
                   .isLeader = true},
                  1.0f, true);
    }

    /// Each node above the bole owes a leader, until the trunk itself is the last.
    void passBole(Internode& node) {
        const bool owes =
            node.isTrunk && node.position.y >= year_->grown.bole() && year_->leadersSoFar + 1 < year_->crown->leaders;
        node.leaderDue = owes ? ++year_->leadersSoFar : 0;
        if (owes && year_->leadersSoFar + 1 == year_->crown->leaders) {
            node.direction = aside(node, node.turn, 0.25f * glm::radians(year_->crown->branchAngle));
            node.isTrunk = false;
            node.isLeader = true;
        }
    }

    void openSideBuds(std::uint32_t index, Dice dice) {
        const Internode node = wood()[index];
        wood()[index].sideBuds = 0;
        for (int bud = 0; bud < node.sideBuds; ++bud) {
            const Dice own = dice.of("bud").at(bud);
            const float angle = glm::radians(year_->crown->branchAngle) * (1.0f + 0.25f * own.centred("angle"));
            const float vigour =
                glm::mix(1.0f, 0.15f + 0.85f * shared::square(own.unit("vigour")), std::sqrt(year_->crown->dominance));
            growShoot({.direction = aside(node, node.turn + slotCentre(bud, node.sideBuds), angle),
                       .dice = own,
                       .parent = index,
                       .turn = own.unit("phase"),
                       .vigour = vigour,
                       .isLateral = true},
                      std::max(0.8f * vigour * std::sqrt(loads_[index].own.light), 1.0f / longestShoot), false);
        }
    }

    [[nodiscard]] vec3 steered(const Internode& node, const vec3& brightest) const {
        if (node.isTrunk) {
            return normalizeOr(node.direction + 0.3f * (year_->socket->rotation * axisY) + 0.1f * year_->wind, axisY);
        }
        const vec3 outward =
            0.6f * normalizeOr(year_->room.placeOf(wood()[node.parent].position), axisY) * vec3(1.0f, 0.0f, 1.0f);
        const float lift = node.isLeader ? 0.3f * std::max(0.55f - node.direction.y, 0.0f)
                                         : 0.22f * year_->crown->rise - 0.4f * year_->crown->level * node.direction.y;
        const float seeking = (node.isLeader ? 0.05f : 0.22f) * year_->crown->lightSeeking;
        return normalizeOr(node.direction + axisY * lift + seeking * (brightest + outward) + 0.25f * year_->wind,
                           node.direction);
    }

    /// Most internodes run nearly straight on, and a few make an elbow.
    [[nodiscard]] vec3 kinkOf(const Internode& node) const {
        const float sharpness = node.isTrunk ? 0.5f : node.dice.unit("elbow") < 0.35f ? 2.6f : 0.7f;
        return node.dice.inCube("kink") * (glm::radians(year_->crown->kink) * sharpness);
    }

    /// Adds a year's internodes, as far as the room allows unless it `mustGrow`. Returns whether there were any.
    bool growShoot(Internode node, float vigour, bool mustGrow) {
        const vec3 brightest = loads_[node.parent].own.brightest;
        const float reach = static_cast<float>(longestShoot) * std::min(vigour, 1.0f);
        const int count = static_cast<int>(reach + node.dice.unit("length"));
        const float bulge = count > 0 ? year_->room.bulgeToward(wood()[node.parent].position) : 1.0f;
        node.born = static_cast<std::int16_t>(year_->number);
        node.sideBuds = static_cast<std::uint8_t>(year_->crown->budsPerNode);
        int grown = 0;
        for (; grown < count; ++grown) {
            const vec3 from = wood()[node.parent].position;
            const vec3 heading = steered(node, brightest);
            const vec3 run =
                normalizeOr(heading + kinkOf(node), heading) * (year_->step * (0.7f + 0.5f * node.dice.unit("step")));
            const vec3 to = year_->clear(from + run);
            const bool isBlocked = !year_->room.holds(to, bulge) || (to.y < year_->room.base() && to.y < from.y) ||
                                   glm::distance(from, to) < 0.3f * year_->step;
            if (isBlocked && wood().size() > 1 && (grown > 0 || !mustGrow)) {
                break;
            }
            node.position = to;
            node.direction = normalizeOr(
                glm::mix(heading, normalizeOr(to - from, heading), to == from + run ? 0.35f : 1.0f), heading);
            passBole(node);
            node.turn = glm::fract(node.turn + year_->crown->divergence / 360.0f);
            wood().push_back(node);
            node.parent = static_cast<std::uint32_t>(wood().size() - 1);
            node.dice = node.dice.of("next");
            node.isLateral = false;
        }
        wood().back().isTip = wood().back().isTip || grown > 0;
        return grown > 0;
    }

    CrownYear* year_;
    std::span<const Load> loads_;
    Wood* wood_;
};

} // namespace

void sprout(CrownYear& year, std::span<const Load> loads, Wood& wood) { Sprouter(year, loads, wood).sprout(); }

} // namespace understory
