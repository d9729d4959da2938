#include "generator/grow/competition.h"

#include "generator/grow/boughs.h"
#include "generator/grow/sprouting.h"
#include "shaders/shared/prelude.glsl"

namespace understory {
namespace {

class Competition {
public:
    Competition(const Crown& crown, const Socket& socket, const Site& site)
        : year_{&crown, &socket, &site, Envelope(crown, socket, site, 1.0f)},
          boughs_(crown, year_.grown.extent(), socket.who.dice.of("boughs")) {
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
        const Crown& crown = *year_.crown;
        for (year_.number = 1; year_.number <= yearsOf(crown, year_.socket->who); ++year_.number) {
            year_.maturity = static_cast<float>(year_.number) / static_cast<float>(crown.years);
            year_.room = Envelope(crown, *year_.socket, *year_.site, year_.maturity);
            gatherLight();
            shareVigour();
            shed();
            sag();
            sprout(year_, loads_, wood_);
        }
        return std::move(wood_);
    }

private:
    /// The share of vigour that goes to a main axis. A young tree keeps its leader more firmly.
    [[nodiscard]] float rankOf(const Internode& node) const {
        const float main = 0.5f + year_.crown->dominance * (0.2f - 0.07f * std::min(year_.maturity, 1.0f));
        return node.isLateral ? 1.0f - main : main;
    }

    /// What the voxels cannot tell: a shoot fares badly under the crown, between boughs, or heading back inside.
    [[nodiscard]] float favourOf(const Internode& node) {
        const bool isUnder = node.position.y < 0.8f * year_.room.base() && node.direction.y < 0.4f;
        const vec3 place = year_.room.placeOf(node.position);
        const float inGap = year_.crown->gaps * std::min(2.0f * year_.maturity, 0.97f) * (1.0f - boughs_.at(place));
        const vec3 outward = normalizeOr(place * year_.room.extent() + axisY * (0.2f * year_.room.extent().y), axisY);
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
        grid_.build(tips_, 0.85f * (1.0f - 0.45f * year_.crown->gaps) * year_.grown.area() / year_.shoots,
                    1.5f * year_.step, *year_.site, year_.socket->position);
        loads_.assign(wood_.size(), {});
        for (std::size_t index = wood_.size(); index-- > 0;) {
            const Internode& node = wood_[index];
            Load& load = loads_[index];
            if (node.isTip || year_.canSprout(node)) {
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
        const int years = year_.number - node.born;
        if (node.isStub) {
            return years > year_.crown->years / 2;
        }
        if (load.tips == 0.0f && node.leaderDue == 0) {
            return true;
        }
        const Internode& parent = wood_[node.parent];
        if (node.isTrunk || years < (node.isLeader ? year_.crown->years / 3 : 2) ||
            load.tips == loads_[node.parent].tips) {
            return false;
        }
        if (parent.isTrunk && !node.isLeader && parent.position.y < std::min(year_.room.bole(), year_.grown.bole())) {
            return load.tips < loads_.front().tips;
        }
        // A limb's upkeep grows with its wood, so a long one with few shoots goes first.
        const float hardship = 0.6f + 0.8f * node.dice.unit("hardy");
        const float upkeep = (load.tips + 0.16f * load.mass) * hardship;
        // Nor can it reach far on a small share of the crown. That leaves a few great limbs in place of a broom.
        const float share = load.tips / loads_.front().tips;
        const float reach = glm::distance(load.moment / load.mass, parent.position) /
                            std::max(year_.room.extent().x, year_.room.extent().y);
        const bool isOverstretched = 2.0f * load.tips <= loads_[node.parent].tips && load.mass > 6.0f &&
                                     share < 0.5f * year_.crown->shedding * reach * reach * reach * hardship;
        return share < 0.12f && (load.light < 0.25f * year_.crown->shedding * upkeep || isOverstretched);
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
            if (isLost && !node.isStub && fed > 0.004f * year_.shoots + 4.0f) {
                node.lost = 0.25f * fed;
                node.born = static_cast<std::int16_t>(year_.number);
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
        const float yielding = year_.crown->sag * 60.0f * year_.step /
                               (shared::square(year_.grown.height()) * static_cast<float>(year_.crown->years));
        for (std::size_t index = 1; index < wood_.size(); ++index) {
            Internode& node = wood_[index];
            const Load& load = loads_[index];
            const vec3 lever = load.moment / load.mass - before[node.parent];
            const float slenderness =
                node.isTrunk ? 0.0f
                             : 4.0f * load.mass / (shared::square(load.tips + load.lost) + 3.0f * load.mass + 12.0f) +
                                   (node.isLeader ? 0.02f : 0.12f);
            const vec3 turn =
                turns[node.parent] + glm::cross(lever, 0.6f * year_.wind - axisY) * (yielding * slenderness);
            const vec3 run = node.position - before[node.parent];
            const float shrink =
                1.0f / std::sqrt(1.0f + glm::dot(glm::cross(turn, node.direction), glm::cross(turn, node.direction)));
            turns[index] = turn;
            before[index] = node.position;
            node.direction = (node.direction + glm::cross(turn, node.direction)) * shrink;
            node.position = year_.clear(wood_[node.parent].position + (run + glm::cross(turn, run)) * shrink);
        }
    }

    CrownYear year_;
    Boughs boughs_;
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
