#pragma once

#include "generator/core/curve.h"
#include "generator/core/random.h"

#include <algorithm>

namespace understory {

/// What sets one copy of an organ apart from its siblings.
struct Individual {
    Dice dice;
    float along; ///< Its place on its parent, from 0 to 1.
    float age;
    float scale;
    bool isDead = false;
};

/// A number that differs between copies of an organ: (value ± variance) × curve along the parent × curve over age.
struct Varying {
    float value = 0.0f;
    float variance = 0.0f;
    Curve along{};
    Curve overAge{};

    [[nodiscard]] float draw(const Individual& who, Salt salt) const {
        const float offset = variance == 0.0f ? 0.0f : variance * who.dice.centred(salt);
        return (value + offset) * along(who.along) * overAge(who.age);
    }
    [[nodiscard]] float drawFraction(const Individual& who, Salt salt) const {
        return glm::clamp(draw(who, salt), 0.0f, 1.0f);
    }
    [[nodiscard]] float drawRadians(const Individual& who, Salt salt) const { return glm::radians(draw(who, salt)); }
    /// A length at the individual's scale, never so short that triangles collapse.
    [[nodiscard]] float drawMetres(const Individual& who, Salt salt) const {
        return std::max(draw(who, salt) * who.scale, 2e-5f);
    }
    [[nodiscard]] int drawCount(const Individual& who, Salt salt) const {
        return std::max(roundToInt(draw(who, salt)), 0);
    }
    bool operator==(const Varying&) const = default;
};

} // namespace understory
