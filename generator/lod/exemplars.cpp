#include "generator/core/parallel.h"
#include "generator/lod/cluster.h"

#include <Eigen/Core>

#include <numeric>

namespace understory {
namespace {

/// A column for each cluster: its shape, how densely it is filled, and what with. Its size counts for less, because
/// cards are scaled to fit.
Eigen::MatrixXf traitsOf(const Survey& survey, std::span<const Cluster> clusters) {
    const auto materials = static_cast<Eigen::Index>(survey.areas.size());
    Eigen::MatrixXf traits = Eigen::MatrixXf::Zero(materials + 4, std::ssize(clusters));
    for (Eigen::Index index = 0; index < traits.cols(); ++index) {
        const Cluster& cluster = clusters[index];
        auto own = traits.col(index);
        for (const std::uint32_t part : cluster.parts) {
            own[survey.parts[part].material] += survey.parts[part].area;
        }
        own = 4.0f * (own / own.sum()).cwiseSqrt();
        for (int axis = 0; axis < 3; ++axis) {
            const float moment = glm::dot(cluster.axes[axis], cluster.mass.spread * cluster.axes[axis]);
            own[materials + axis] = 0.5f * std::log(std::max(moment / cluster.mass.area / cluster.mass.area, 0.02f));
        }
        own[materials + 3] = 0.7f * std::log(cluster.mass.area);
    }
    return traits;
}

Eigen::Index nearestTo(const Eigen::MatrixXf& among, const auto& column) {
    Eigen::Index nearest = 0;
    (among.colwise() - column).colwise().squaredNorm().minCoeff(&nearest);
    return nearest;
}

/// Lloyd's k-means, from evenly spaced columns. Returns the column that is nearest to each mean.
std::vector<Eigen::Index> typicalOf(const Eigen::MatrixXf& traits, Eigen::Index count) {
    Eigen::MatrixXf means = traits(Eigen::all, Eigen::seqN(0, count, traits.cols() / count));
    for (int round = 0; round < 6; ++round) {
        std::vector<Eigen::Index> groups(traits.cols());
        parallelFor(traits.cols(), 64,
                    [&](Eigen::Index index) { groups[index] = nearestTo(means, traits.col(index)); });
        std::vector<float> members(count, 0.0f);
        for (Eigen::Index index = 0; index < traits.cols(); ++index) {
            auto mean = means.col(groups[index]);
            mean += (traits.col(index) - mean) / ++members[groups[index]];
        }
    }
    std::vector<Eigen::Index> typical;
    for (const auto& mean : means.colwise()) {
        typical.push_back(nearestTo(traits, mean));
    }
    return typical;
}

} // namespace

std::vector<std::size_t> chooseExemplars(const Survey& survey, std::span<const Cluster> clusters, std::size_t count) {
    std::vector<std::size_t> exemplars(clusters.size());
    std::iota(exemplars.begin(), exemplars.end(), 0);
    if (count >= clusters.size()) {
        return exemplars;
    }
    const Eigen::MatrixXf all = traitsOf(survey, clusters);
    for (const int cardCount : {1, 2}) {
        std::vector<std::size_t> alike;
        for (std::size_t index = 0; index < clusters.size(); ++index) {
            if (clusters[index].cardCount == cardCount) {
                alike.push_back(index);
            }
        }
        if (alike.empty()) {
            continue;
        }
        const Eigen::MatrixXf traits = all(Eigen::all, alike);
        const auto typical =
            typicalOf(traits, static_cast<Eigen::Index>(1 + (count - 1) * alike.size() / clusters.size()));
        const Eigen::MatrixXf chosen = traits(Eigen::all, typical);
        parallelFor(traits.cols(), 64, [&](Eigen::Index index) {
            exemplars[alike[index]] = alike[typical[nearestTo(chosen, traits.col(index))]];
        });
    }
    return exemplars;
}

} // namespace understory
