#pragma once

#include "generator/leaf/leaf_form.h"
#include "generator/leaf/polyline.h"

namespace understory {

/// Half a blade, on the +x side, as panels of webbing between neighbouring veins. In a panel, s runs from the lower
/// vein to the upper, and t from their roots to the uncut outline.
class LeafHalf {
public:
    /// `side` is 1 or -1, and sets which way the veins are staggered.
    LeafHalf(const LeafForm& form, float side, Dice dice);

    [[nodiscard]] int panelCount() const { return static_cast<int>(ribs_.size()) - 1; }
    [[nodiscard]] vec2 at(int panel, float s, float t) const;
    /// The t at which the margin crosses s: 1 at the veins, less between lobes.
    [[nodiscard]] float marginAt(int panel, float s) const;
    [[nodiscard]] vec2 outlineAt(float share) const { return outline_.at(share); }

private:
    struct Rib {
        vec2 root;
        vec2 bow;
        vec2 tip;
        float onOutline;
        float reach;    ///< Moves the tip in or out of the outline.
        float cutAbove; ///< The depth of the gap between this lobe and the next.

        vec3 meander{0.0f}; ///< The sizes of three sideways waves along it.
        float sweep = 0.0f; ///< How far it runs beside the midrib before it turns out.

        [[nodiscard]] vec2 at(float t) const;
    };

    const LeafForm* form_;
    Polyline outline_;
    std::vector<Rib> ribs_; ///< The first stands for the base and the last for the tip of the midrib.
};

} // namespace understory
