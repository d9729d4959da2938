#pragma once

#include "generator/leaf/leaf_form.h"
#include "shaders/shared/recipes.glsl"
#include "textures/photo/photo_recipe.h"

namespace understory {

using shared::BarkPaint;
using shared::FleshPaint;
using shared::GroundPaint;
using shared::LeafPaint;

/// A leaf or petal: a form, which the mesh follows too, and what is painted within it.
struct LeafRecipe {
    static constexpr const char* typeName = "leaf";
    LeafForm form;
    LeafPaint paint;
};

using Recipe = std::variant<FleshPaint, LeafRecipe, BarkPaint, GroundPaint, PhotoRecipe>;

Params paramsOf(LeafRecipe& leaf);

} // namespace understory

namespace understory::shared {

Params paramsOf(BarkPaint& bark);
Params paramsOf(FleshPaint& flesh);
Params paramsOf(GroundPaint& ground);

} // namespace understory::shared
