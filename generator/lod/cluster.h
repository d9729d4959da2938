#pragma once

#include "generator/lod/survey.h"

namespace understory {

/// Neighbouring sprigs, each a part with all that grows on it, which one card or two crossed ones stand in for.
struct Cluster {
    std::vector<std::uint32_t> sprigs; ///< The heaviest first.
    Mass mass{};
    Box box{};
    /// A single card lies across Z. Two cross along Y, and Z lies between their fronts.
    glm::mat3 axes{1.0f};
    int cardCount = 1;
    std::vector<std::uint32_t> parts{}; ///< All that the cards show.
};

/// No cluster is more than `size` metres across, unless a sprig is. Sprigs stay with others of their host where they
/// can. Leaves `parts` empty.
std::vector<Cluster> clustersOf(const Survey& survey, std::vector<std::uint32_t> sprigs, float size);

/// For each cluster, the one whose cards it wears. About `count` wear their own, and no cluster's number of cards
/// changes.
std::vector<std::size_t> chooseExemplars(const Survey& survey, std::span<const Cluster> clusters, std::size_t count);

} // namespace understory
