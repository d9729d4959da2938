#include "generator/grow/competition.h"

#include "generator/grow/boughs.h"
#include "generator/grow/envelope.h"
#include "generator/grow/light_grid.h"

namespace understory {
namespace {

constexpr int longestShoot = 3; // In internodes.
constexpr int budYears = 4;     // After these a side bud no longer sprouts.

/// What an internode carries, itself included.
struct Load {
    float light = 0.0f;
    float claims = 0.0f; ///< The light of its children, weighted by their rank.
    float tips = 0.0f;
    float mass = 0.0f;
    float lost = 0.0f;
    vec3 moment{0.0f};
    float share = 1.0f; ///< Of vigour, for each unit of light.
    LightGrid::Sample own{0.0f, axisY};
};

class Competition {
public:
    Competition(const Crown& crown, const Socket& socket, const Site& site)
        : crown_(&crown), socket_(&socket), site_(&site), grown_(crown, socket, site, 1.0f), room_(grown_),
          boughs_(crown, grown_.extent(), socket.who.dice.of("boughs")),
          step_(2.1f * std::max(grown_.height(), 1.3f * grown_.radius()) /
                static_cast<float>(crown.years * longestShoot)),
          shoots_(static_cast<float>(crown.shoots) * (1.0f - 0.7f * site.crowding)),
          wind_(site.downwind() * site.prevailingWind) {
        wood_.push_back({.position = vec3(0.0f),
                         .direction = socket.rotation * axisY,
                         .dice = socket.who.dice,
                         .parent = 0,
                         .turn = socket.who.dice.unit("phase"),
                         .vigour = 1.0f,
                         .born = 0,
                         .isTrunk = true,
                         .isTip = true});
    }

    Wood grow() && {
        for (year_ = 1; year_ <= yearsOf(*crown_, socket_->who); ++year_) {
            maturity_ = static_cast<float>(year_) / static_cast<float>(crown_->years);
            room_ = Envelope(*crown_, *socket_, *site_, maturity_);
            gatherLight();
            shareVigour();
            shed();
            sag();
            sprout();
        }
        return std::move(wood_);
    }

private:
    [[nodiscard]] bool canSprout(const Internode& node) const {
        return node.sideBuds > 0 && year_ - node.born <= budYears;
    }

    /// The share of vigour that goes to a main axis. A young tree keeps its leader more firmly.
    [[nodiscard]] float rankOf(const Internode& node) const {
        const float main = 0.5f + crown_->dominance * (0.2f - 0.07f * std::min(maturity_, 1.0f));
        return node.isLateral ? 1.0f - main : main;
    }

    /// What the voxels cannot tell: a shoot fares badly under the crown, between boughs, or heading back inside.
    [[nodiscard]] float favourOf(const Internode& node) {
        const bool isUnder = node.position.y < 0.8f * room_.base() && node.direction.y < 0.4f;
        const vec3 place = room_.placeOf(node.position);
        const float inGap = crown_->gaps * std::min(2.0f * maturity_, 0.97f) * (1.0f - boughs_.at(place));
        const vec3 outward = normalizeOr(place * room_.extent() + axisY * (0.2f * room_.extent().y), axisY);
        return (isUnder ? 0.1f : 1.0f) * (1.0f - inGap) *
               (0.25f + 0.75f * shared::ramp(-0.2f, 0.6f, glm::dot(outward, node.direction)));
    }

    void gatherLight() {
        tips_.clear();
        for (const Internode& node : wood_) {
            if (node.isTip) {
                tips_.push_back(node.position);
            }
        }
        grid_.build(tips_, 0.85f * (1.0f - 0.45f * crown_->gaps) * grown_.area() / shoots_, 1.5f * step_, *site_,
                    socket_->position);
        loads_.assign(wood_.size(), {});
        for (std::size_t index = wood_.size(); index-- > 0;) {
            const Internode& node = wood_[index];
            Load& load = loads_[index];
            if (node.isTip || canSprout(node)) {
                load.own = grid_.at(node.position);
                load.own.light *= favourOf(node);
            }
            load.light += node.isTip ? load.own.light : 0.0f;
            load.tips += node.isTip ? 1.0f : 0.0f;
            load.mass += 1.0f;
            load.lost += node.lost;
            load.moment += node.position;
            if (Load& below = loads_[node.parent]; index > 0) {
                below.light += load.light;
                below.claims += rankOf(node) * load.light;
                below.tips += load.tips;
                below.mass += load.mass;
                below.lost += load.lost;
                below.moment += load.moment;
            }
        }
    }

    void shareVigour() {
        for (std::size_t index = 1; index < wood_.size(); ++index) {
            const Load& below = loads_[wood_[index].parent];
            loads_[index].share = below.share * rankOf(wood_[index]) * below.light / (below.claims + 1e-12f);
        }
    }

    [[nodiscard]] bool falls(const Internode& node, const Load& load) const {
        const int years = year_ - node.born;
        if (node.isStub) {
            return years > crown_->years / 2;
        }
        if (load.tips == 0.0f && node.leaderDue == 0) {
            return true;
        }
        const Internode& parent = wood_[node.parent];
        if (node.isTrunk || years < (node.isLeader ? crown_->years / 3 : 2) || load.tips == loads_[node.parent].tips) {
            return false;
        }
        if (parent.isTrunk && parent.position.y < room_.bole()) {
            return load.tips < loads_.front().tips;
        }
        // A limb's upkeep grows with its wood, so a long one with few shoots goes first.
        const float hardship = 0.6f + 0.8f * node.dice.unit("hardy");
        const float upkeep = (load.tips + 0.16f * load.mass) * hardship;
        // Nor can it reach far on a small share of the crown. That leaves a few great limbs in place of a broom.
        const float share = load.tips / loads_.front().tips;
        const float reach =
            glm::distance(load.moment / load.mass, parent.position) / std::max(room_.extent().x, room_.extent().y);
        const bool isOverstretched = 2.0f * load.tips <= loads_[node.parent].tips && load.mass > 6.0f &&
                                     share < 0.5f * crown_->shedding * reach * reach * reach * hardship;
        return share < 0.12f && (load.light < 0.25f * crown_->shedding * upkeep || isOverstretched);
    }

    void shed() {
        constexpr std::uint32_t gone = ~0U;
        std::vector<std::uint32_t> moved(wood_.size(), 0);
        std::uint32_t kept = 1;
        for (std::size_t index = 1; index < wood_.size(); ++index) {
            Internode& node = wood_[index];
            if (moved[node.parent] == gone || wood_[node.parent].isStub) {
                moved[index] = gone;
                continue;
            }
            const bool isLost = falls(node, loads_[index]);
            const float fed = loads_[index].tips + loads_[index].lost;
            if (isLost && !node.isStub && fed > 0.004f * shoots_ + 4.0f) {
                node.lost = 0.25f * fed;
                node.born = static_cast<std::int16_t>(year_);
                node.isStub = true;
                node.isTip = false;
                node.sideBuds = 0;
            } else if (isLost) {
                wood_[node.parent].lost += node.isStub ? node.lost : 0.2f * fed;
                moved[index] = gone;
                continue;
            }
            moved[index] = kept++;
        }
        for (std::size_t index = 1; index < wood_.size(); ++index) {
            if (moved[index] != gone) {
                wood_[index].parent = moved[wood_[index].parent];
                wood_[moved[index]] = wood_[index];
                loads_[moved[index]] = loads_[index];
            }
        }
        wood_.resize(kept);
    }

    /// Curvature is moment over stiffness, which grows as the fourth power of the radius. The new shape then sets.
    void sag() {
        std::vector<vec3> turns(wood_.size(), vec3(0.0f));
        std::vector<vec3> before(wood_.size(), vec3(0.0f));
        const float yielding =
            crown_->sag * 60.0f * step_ / (shared::square(grown_.height()) * static_cast<float>(crown_->years));
        for (std::size_t index = 1; index < wood_.size(); ++index) {
            Internode& node = wood_[index];
            const Load& load = loads_[index];
            const vec3 lever = load.moment / load.mass - before[node.parent];
            const float slenderness =
                node.isTrunk ? 0.0f
                             : 4.0f * load.mass / (shared::square(load.tips + load.lost) + 3.0f * load.mass + 12.0f) +
                                   (node.isLeader ? 0.02f : 0.12f);
            const vec3 turn = turns[node.parent] + glm::cross(lever, 0.6f * wind_ - axisY) * (yielding * slenderness);
            const vec3 run = node.position - before[node.parent];
            const float shrink =
                1.0f / std::sqrt(1.0f + glm::dot(glm::cross(turn, node.direction), glm::cross(turn, node.direction)));
            turns[index] = turn;
            before[index] = node.position;
            node.direction = (node.direction + glm::cross(turn, node.direction)) * shrink;
            node.position = clear(wood_[node.parent].position + (run + glm::cross(turn, run)) * shrink);
        }
    }

    [[nodiscard]] vec3 clear(vec3 point) const {
        point.y = std::max(point.y, std::min(0.5f * step_, 0.25f * room_.base()));
        return site_->obstacle.radius > 0.0f
                   ? site_->obstacle.expelled(point + socket_->position, step_) - socket_->position
                   : point;
    }

    [[nodiscard]] float urgeOf(std::size_t index) const {
        const Internode& node = wood_[index];
        return canSprout(node) ? shared::square(loads_[index].own.light) : 0.0f;
    }

    void sprout() {
        // As many buds open as the year's crown has room for, the best lit first.
        const std::size_t count = wood_.size();
        float urges = 1e-6f;
        float tips = 0.0f;
        for (std::size_t index = 0; index < count; ++index) {
            urges += urgeOf(index);
            tips += wood_[index].isTip ? 1.0f : 0.0f;
        }
        const float wanted = shoots_ * room_.area() / grown_.area() + 2.0f;
        const float opening = std::max(wanted - tips, 0.0f) / (urges * static_cast<float>(crown_->budsPerNode));
        for (std::uint32_t index = 0; index < count; ++index) {
            const Dice dice = wood_[index].dice.at(year_);
            if (wood_[index].isTip) {
                extendTip(index, dice, tips < wanted);
            }
            if (wood_[index].leaderDue > 0) {
                openLeader(index, dice);
            } else if (dice.unit("opens") < opening * urgeOf(index)) {
                openSideBuds(index, dice);
            }
        }
    }

    [[nodiscard]] static vec3 aside(const Internode& node, float turn, float radians) {
        const vec3 across = normalizeOr(glm::cross(node.direction, axisY + 0.01f * axisX), axisX);
        const vec2 round = onCircle(turn);
        return node.direction * std::cos(radians) +
               (across * round.x + glm::cross(across, node.direction) * round.y) * std::sin(radians);
    }

    void extendTip(std::uint32_t index, Dice dice, bool mayFork) {
        const Internode node = wood_[index];
        const float light = loads_[index].own.light;
        const float vigour = std::sqrt(light) * std::min(loads_[index].share, 1.3f) * node.vigour;
        const bool forks = mayFork && (!node.isTrunk || node.position.y > 0.6f * grown_.height()) &&
                           dice.unit("forks") < crown_->forking * vigour;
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
                    aside(node, node.turn + slotCentre(way, 2), 0.55f * glm::radians(crown_->branchAngle));
            }
            grew = growShoot(shoot, shoot.isTrunk || shoot.isLeader ? 1.0f : vigour, false) || grew;
            shoot.isLeader = false;
        }
        wood_[index].isTip = !grew;
    }

    /// The lowest spreads widest.
    void openLeader(std::uint32_t index, Dice dice) {
        const int rank = std::exchange(wood_[index].leaderDue, 0);
        const float spread =
            glm::mix(1.0f, 0.55f, fractionOf(rank - 1, crown_->leaders - 1)) * glm::radians(crown_->branchAngle);
        const float turn = socket_->who.dice.unit("leaders") + goldenTurn * static_cast<float>(rank);
        const Internode upright{.direction = socket_->rotation * axisY};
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
        const bool owes = node.isTrunk && node.position.y >= grown_.bole() && leaders_ + 1 < crown_->leaders;
        node.leaderDue = owes ? ++leaders_ : 0;
        if (owes && leaders_ + 1 == crown_->leaders) {
            node.direction = aside(node, node.turn, 0.25f * glm::radians(crown_->branchAngle));
            node.isTrunk = false;
            node.isLeader = true;
        }
    }

    void openSideBuds(std::uint32_t index, Dice dice) {
        const Internode node = wood_[index];
        wood_[index].sideBuds = 0;
        for (int bud = 0; bud < node.sideBuds; ++bud) {
            const Dice own = dice.of("bud").at(bud);
            const float angle = glm::radians(crown_->branchAngle) * (1.0f + 0.25f * own.centred("angle"));
            const float vigour =
                glm::mix(1.0f, 0.15f + 0.85f * shared::square(own.unit("vigour")), std::sqrt(crown_->dominance));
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
            return normalizeOr(node.direction + 0.3f * (socket_->rotation * axisY) + 0.1f * wind_, axisY);
        }
        const vec3 outward =
            0.6f * normalizeOr(room_.placeOf(wood_[node.parent].position), axisY) * vec3(1.0f, 0.0f, 1.0f);
        const float lift = node.isLeader ? 0.3f * std::max(0.55f - node.direction.y, 0.0f)
                                         : 0.22f * crown_->rise - 0.4f * crown_->level * node.direction.y;
        const float seeking = (node.isLeader ? 0.05f : 0.22f) * crown_->lightSeeking;
        return normalizeOr(node.direction + axisY * lift + seeking * (brightest + outward) + 0.25f * wind_,
                           node.direction);
    }

    /// Most internodes run nearly straight on, and a few make an elbow.
    [[nodiscard]] vec3 kinkOf(const Internode& node) const {
        const float sharpness = node.isTrunk ? 0.5f : node.dice.unit("elbow") < 0.35f ? 2.6f : 0.7f;
        return node.dice.inCube("kink") * (glm::radians(crown_->kink) * sharpness);
    }

    /// Adds a year's internodes, as far as the room allows unless it `mustGrow`. Returns whether there were any.
    bool growShoot(Internode node, float vigour, bool mustGrow) {
        const vec3 brightest = loads_[node.parent].own.brightest;
        const float reach = static_cast<float>(longestShoot) * std::min(vigour, 1.0f);
        const int count = static_cast<int>(reach + node.dice.unit("length"));
        const float bulge = count > 0 ? room_.bulgeToward(wood_[node.parent].position) : 1.0f;
        node.born = static_cast<std::int16_t>(year_);
        node.sideBuds = static_cast<std::uint8_t>(crown_->budsPerNode);
        int grown = 0;
        for (; grown < count; ++grown) {
            const vec3 from = wood_[node.parent].position;
            const vec3 heading = steered(node, brightest);
            const vec3 run =
                normalizeOr(heading + kinkOf(node), heading) * (step_ * (0.7f + 0.5f * node.dice.unit("step")));
            const vec3 to = clear(from + run);
            const bool isBlocked = !room_.holds(to, bulge) || (to.y < room_.base() && to.y < from.y) ||
                                   glm::distance(from, to) < 0.3f * step_;
            if (isBlocked && wood_.size() > 1 && (grown > 0 || !mustGrow)) {
                break;
            }
            node.position = to;
            node.direction = normalizeOr(
                glm::mix(heading, normalizeOr(to - from, heading), to == from + run ? 0.35f : 1.0f), heading);
            passBole(node);
            node.turn = glm::fract(node.turn + crown_->divergence / 360.0f);
            wood_.push_back(node);
            node.parent = static_cast<std::uint32_t>(wood_.size() - 1);
            node.dice = node.dice.of("next");
            node.isLateral = false;
        }
        wood_.back().isTip = wood_.back().isTip || grown > 0;
        return grown > 0;
    }

    const Crown* crown_;
    const Socket* socket_;
    const Site* site_;
    Envelope grown_;
    Envelope room_;
    Boughs boughs_;
    float step_;
    float shoots_;
    vec3 wind_;
    int year_ = 0;
    int leaders_ = 0;
    float maturity_ = 0.0f;
    Wood wood_;
    std::vector<Load> loads_;
    std::vector<vec3> tips_;
    LightGrid grid_;
};

} // namespace

int yearsOf(const Crown& crown, const Individual& who) {
    return std::max(roundToInt(who.age / matureAge * static_cast<float>(crown.years)), 2);
}

Wood compete(const Crown& crown, const Socket& socket, const Site& site) {
    return Competition(crown, socket, site).grow();
}

} // namespace understory
