#include "app/pipeline/blend.h"

#include "app/pipeline/library.h"
#include "generator/core/overloaded.h"
#include "shaders/shared/tissue.glsl"

#include <set>

namespace understory {
namespace {

template <class T>
T mixed(const T& own, const T& other, float share) {
    return glm::mix(own, other, share);
}

bool mixed(bool own, bool /*other*/, float /*share*/) { return own; }
FilePath mixed(const FilePath& own, const FilePath& /*other*/, float /*share*/) { return own; }
int mixed(int own, int other, float share) {
    return roundToInt(glm::mix(static_cast<float>(own), static_cast<float>(other), share));
}

Curve mixed(const Curve& own, const Curve& other, float share) {
    std::set<float> places;
    for (const Curve* curve : {&own, &other}) {
        std::ranges::transform(curve->points, std::inserter(places, places.end()),
                               [](const vec2& point) { return std::round(50.0f * point.x) / 50.0f; });
    }
    Curve result;
    for (const float x : places) {
        result.points.emplace_back(x, glm::mix(own(x), other(x), share));
    }
    return result;
}

Varying mixed(const Varying& own, const Varying& other, float share) {
    return {mixed(own.value, other.value, share), mixed(own.variance, other.variance, share),
            mixed(own.along, other.along, share), mixed(own.overAge, other.overAge, share)};
}

Path mixed(const Path& own, const Path& other, float share) {
    Path result = own;
    for (int index = 0; vec2 & point : result.points) {
        point = glm::mix(point, other.at(fractionOf(index++, static_cast<int>(own.points.size()))), share);
    }
    return result;
}

Gradient mixed(Gradient own, const Gradient& other, float share) {
    for (vec4& stop : std::span(own.stops).first(own.count)) {
        // Mixing roots keeps a dark colour from being lost in a pale one.
        const vec3 root = glm::mix(glm::sqrt(vec3(stop)), glm::sqrt(shared::colourAt(other, stop.w)), share);
        stop = vec4(root * root, stop.w);
    }
    return own;
}

/// Of two things of one kind. Choices stay as they are.
template <class T>
void mixInto(T& own, T other, float share) {
    const Params theirs = paramsOf(other);
    for (auto next = theirs.begin(); const Param& param : paramsOf(own)) {
        std::visit(Overloaded{[](const Choice&) {},
                              [&]<class Value>(Value* value) {
                                  *value = mixed(*value, *std::get<Value*>(next->member), share);
                              }},
                   param.member);
        ++next;
    }
}

const Organ* matchFor(const Organ& organ, const Document& other) {
    const auto found = std::ranges::find(other.plant.organs, organ.id, &Organ::id);
    return found != other.plant.organs.end() && found->shape.index() == organ.shape.index() ? &*found : nullptr;
}

void mixOrgan(Organ& organ, const Organ& other, float share) {
    mixInto(organ.shape, other.shape, share);
    if (organ.placement.index() == other.placement.index()) {
        mixInto(organ.placement, other.placement, share);
        mixInto(organ, other, share);
    }
}

/// A pattern belongs to its own skin, so only the colours, the scale and the tissue move.
void mixMaterial(Material& material, const Material& other, float share) {
    auto* flesh = std::get_if<FleshPaint>(&material.recipe);
    if (const auto* theirs = std::get_if<FleshPaint>(&other.recipe); flesh != nullptr && theirs != nullptr) {
        flesh->colours = mixed(flesh->colours, theirs->colours, share);
        for (const auto member :
             {&FleshPaint::girth, &FleshPaint::span, &FleshPaint::roughness, &FleshPaint::slime, &FleshPaint::fibres}) {
            flesh->*member = mixed(flesh->*member, theirs->*member, share);
        }
    } else if (material.recipe.index() == other.recipe.index()) {
        mixInto(material.recipe, other.recipe, share);
    }
    mixInto(material.tissue, other.tissue, share);
    material.thicknessRange = mixed(material.thicknessRange, other.thicknessRange, share);
}

void mutate(Document& document, Dice dice) {
    for (Organ& organ : document.plant.organs) {
        const float stretch = std::exp2(0.3f * dice.at(hashText(organ.id)).centred("stretch"));
        if (auto* tube = std::get_if<Tube>(&organ.shape); tube != nullptr && !organ.isSupport) {
            tube->spine.length.value *= stretch;
        } else if (auto* lathe = std::get_if<Lathe>(&organ.shape)) {
            lathe->height.value *= stretch;
        }
    }
    const shared::Tint tint{1.0f + 0.25f * dice.unit("saturation"), 16.0f * dice.centred("hue")};
    for (Material& material : document.materials) {
        if (auto* flesh = std::get_if<FleshPaint>(&material.recipe)) {
            for (vec4& stop : flesh->colours.stops) {
                stop = vec4(glm::clamp(shared::tinted(stop, tint), 0.0f, 1.0f), stop.w);
            }
        }
    }
}

/// Whether they are kin whose main stems are the same organ, at much the same length unless both are small.
bool areOfAKind(const Document& first, const Document& second) {
    const auto own = std::ranges::find(first.plant.organs, false, &Organ::isSupport);
    const Organ* other = areKin(first, second) ? matchFor(*own, second) : nullptr;
    if (other == nullptr || !std::holds_alternative<Tube>(other->shape)) {
        return other != nullptr;
    }
    const auto sizeOf = [](const Organ& organ) { return std::get<Tube>(organ.shape).spine.length.value + 0.3f; };
    return std::abs(std::log(sizeOf(*own) / sizeOf(*other))) < 0.8f;
}

} // namespace

bool areKin(const Document& first, const Document& second) {
    return std::ranges::count_if(first.plant.organs, [&](const Organ& organ) {
               return !organ.isSupport && matchFor(organ, second) != nullptr;
           }) >= 2;
}

Result<Document> blended(const Document& first, const Document& second, float share) {
    if (share > 0.5f) {
        return blended(second, first, 1.0f - share);
    }
    if (!areKin(first, second)) {
        return Error{first.title + " and " + second.title +
                     " cannot be blended: they need two organs of the same name and shape"};
    }
    Document result = first;
    for (Organ& organ : result.plant.organs) {
        if (const Organ* other = matchFor(organ, second); other != nullptr && share > 0.0f) {
            mixOrgan(organ, *other, share);
        }
    }
    for (Material& material : result.materials) {
        if (const auto other = std::ranges::find(second.materials, material.id, &Material::id);
            other != second.materials.end() && share > 0.0f) {
            mixMaterial(material, *other, share);
        }
    }
    return result;
}

Result<Document> surprise(const Document& like, int seed) {
    std::vector<Document> kin;
    for (const std::string& id : speciesIds()) {
        if (const Result<Document> species = loadSpecies(id); species && areOfAKind(like, *species)) {
            kin.push_back(*species);
        }
    }
    const Dice dice = Dice(0).at(seed);
    std::ranges::sort(kin, {}, [&](const Document& species) { return dice.at(hashText(species.title)).unit("order"); });
    const auto partner = kin.empty() ? kin.end() : std::find_if(kin.begin() + 1, kin.end(), [&](const Document& other) {
        return areOfAKind(kin.front(), other);
    });
    if (partner == kin.end()) {
        return Error{"no two built-in species are enough like " + like.title + " to make a new one from"};
    }
    Result<Document> result = blended(kin.front(), *partner, 0.25f + 0.25f * dice.unit("share"));
    mutate(*result, dice);
    result->title += " × " + partner->title;
    result->plant.seed = seed;
    return result;
}

} // namespace understory
