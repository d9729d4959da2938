#include "generator/lod/level_plan.h"

#include <algorithm>
#include <set>

namespace understory {
namespace {

/// A card's size over the tolerance of the surfaces beside it.
constexpr float cardInTolerances = 26.0f;

class Planner {
public:
    Planner(const Survey& survey, std::size_t budget) : survey_(&survey), budget_(budget) {}

    /// Decides what goes on cards. Returns false if that alone is over the budget.
    bool sort(float cardSize) {
        modelled_.clear();
        std::vector<std::uint32_t> sprigs;
        isOnCard_.assign(survey_->parts.size(), false);
        for (std::uint32_t index = 0; index < survey_->parts.size(); ++index) {
            const PartFacts& part = survey_->parts[index];
            isOnCard_[index] = part.host != noPart && isOnCard_[part.host];
            if (!isOnCard_[index] && (part.role == Role::Body || part.role == Role::Blade)) {
                isOnCard_[index] = 2.0f * part.reach.radius() <= cardSize && 12.0f * part.bulk < cardSize;
                (isOnCard_[index] ? sprigs : modelled_).push_back(index);
            }
        }
        if (modelled_.size() > 2 * budget_) {
            return false;
        }
        plan_.clusters = clustersOf(*survey_, std::move(sprigs), cardSize);
        weedClusters();
        std::ranges::stable_sort(modelled_, {}, [&](std::uint32_t part) { return survey_->parts[part].load.area; });
        thinRadius_ = 0.7f * cardSize / cardInTolerances;
        plan_.kept.clear();
        cardTriangles_ = plan_.mostTriangles();
        return cardTriangles_ <= budget_;
    }

    /// Shapes what is not on cards. Returns false if the whole is over the budget.
    bool shape(float tolerance) {
        plan_.kept.clear();
        std::size_t total = cardTriangles_;
        for (const std::uint32_t part : modelled_) {
            total += plan_.kept.emplace_back(keptWithin(*survey_, part, tolerance)).grid.triangleCount();
        }
        // The stems that bear least go first, and none goes that would leave a modelled part in the air.
        std::set<std::uint32_t> bearers;
        float spare = 0.03f * survey_->mass.area;
        std::erase_if(plan_.kept, [&](const KeptPart& kept) {
            const PartFacts& part = survey_->parts[kept.part];
            const bool goes = total > budget_ && 3 * (total - cardTriangles_) > budget_ && part.role == Role::Body &&
                              part.radius < thinRadius_ && part.area < spare && !bearers.contains(kept.part);
            if (!goes) {
                bearers.insert(part.host);
            }
            total -= goes ? kept.grid.triangleCount() : 0;
            spare -= goes ? part.area : 0.0f;
            return goes;
        });
        return total <= budget_;
    }

    LevelPlan finish() {
        std::vector<bool> isKept(survey_->parts.size(), false);
        std::vector<bool> isContinued(survey_->parts.size(), false);
        for (const KeptPart& kept : plan_.kept) {
            isKept[kept.part] = true;
            if (const MeshPart& part = survey_->mesh->parts[kept.part]; part.continuesHost) {
                isContinued[part.host] = true;
            }
        }
        std::vector<bool> isCutShort(survey_->parts.size(), false);
        for (const MeshPart& part : survey_->mesh->parts) {
            if (part.continuesHost && !isContinued[part.host]) {
                isCutShort[part.host] = true;
            }
        }
        for (KeptPart& kept : plan_.kept) {
            kept.grid.endsAtPoint = kept.grid.endsAtPoint || isCutShort[kept.part];
        }
        listParts(isKept);
        return std::move(plan_);
    }

private:
    /// Leaves out the faintest clusters, and models a blade or two, which takes no more triangles than their cards.
    void weedClusters() {
        std::ranges::stable_sort(plan_.clusters, {}, [](const Cluster& cluster) { return cluster.mass.area; });
        float spare = 0.004f * survey_->mass.area;
        std::erase_if(plan_.clusters, [&](const Cluster& cluster) {
            spare -= cluster.mass.area;
            const auto isBareBlade = [&](std::uint32_t sprig) {
                const PartFacts& part = survey_->parts[sprig];
                return part.role == Role::Blade && part.load.area == part.area;
            };
            const bool isModelled = spare < 0.0f && std::ssize(cluster.sprigs) <= cluster.cardCount &&
                                    std::ranges::all_of(cluster.sprigs, isBareBlade);
            if (isModelled) {
                modelled_.insert(modelled_.end(), cluster.sprigs.begin(), cluster.sprigs.end());
            }
            return spare >= 0.0f || isModelled;
        });
    }

    /// A card also shows the stem that its sprigs grow on, if that was left out.
    void listParts(const std::vector<bool>& isKept) {
        std::vector<Cluster*> owners(survey_->parts.size(), nullptr);
        for (Cluster& cluster : plan_.clusters) {
            for (const std::uint32_t sprig : cluster.sprigs) {
                owners[sprig] = &cluster;
                const std::uint32_t host = survey_->parts[sprig].host;
                if (host != noPart && !isKept[host] && std::ranges::count(cluster.parts, host) == 0) {
                    cluster.parts.push_back(host);
                }
            }
        }
        for (std::uint32_t part = 0; part < owners.size(); ++part) {
            if (const std::uint32_t host = survey_->parts[part].host; owners[part] == nullptr && host != noPart) {
                owners[part] = owners[host];
            }
            if (owners[part] != nullptr) {
                owners[part]->parts.push_back(part);
            }
        }
    }

    const Survey* survey_;
    std::size_t budget_;
    LevelPlan plan_;
    std::vector<bool> isOnCard_;
    std::vector<std::uint32_t> modelled_;
    std::size_t cardTriangles_ = 0;
    float thinRadius_ = 0.0f;
};

/// Bisects by ratio. `fits` must hold for `high`, and is last called with the result.
float leastThat(float low, float high, int steps, const auto& fits) {
    for (int step = 0; step < steps; ++step) {
        const float middle = std::sqrt(low * high);
        (fits(middle) ? high : low) = middle;
    }
    fits(high);
    return high;
}

} // namespace

std::size_t LevelPlan::mostTriangles() const {
    std::size_t total = 0;
    for (const KeptPart& part : kept) {
        total += part.grid.triangleCount();
    }
    for (const Cluster& cluster : clusters) {
        total += cluster.cardCount * (maxCardCorners - 2);
    }
    return total;
}

LevelPlan planLevel(const Survey& survey, std::size_t triangles) {
    Planner planner(survey, triangles);
    const float radius = survey.bounds.radius();
    const float cardSize = leastThat(radius / 400.0f, 16.0f * radius, 9, [&](float size) {
        return planner.sort(size) && planner.shape(size / cardInTolerances);
    });
    // Many parts may have gone on cards at once, and the surfaces take up the slack.
    const float tolerance = cardSize / cardInTolerances;
    leastThat(tolerance / 8.0f, tolerance, 5, [&](float finer) { return planner.shape(finer); });
    return planner.finish();
}

} // namespace understory
