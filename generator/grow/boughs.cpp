#include "generator/grow/boughs.h"

#include "shaders/shared/prelude.glsl"

namespace understory {

Boughs::Boughs(const Crown& crown, const vec3& extent, Dice dice)
    : cellsPerUnit_(extent / (crown.boughSize * extent.x * vec3(2.0f, 2.0f - 1.3f * crown.level, 2.0f))), dice_(dice),
      known_(static_cast<std::size_t>(side) * side * side, -1.0f) {
    cellsPerUnit_ = glm::min(cellsPerUnit_, 100.0f);
}

float Boughs::evaluate(const vec3& place) const {
    const vec3 inCells = place * cellsPerUnit_ + 0.5f;
    const ivec3 corner(glm::floor(inCells - 0.5f));
    float fullest = 0.0f;
    for (int index = 0; index < 8; ++index) {
        const ivec3 cell = corner + ivec3(index % 2, index / 2 % 2, index / 4);
        const Dice dice = dice_.at(cell.x).at(cell.y).at(cell.z);
        const float away = glm::distance(inCells, vec3(cell) + 0.5f + 0.33f * dice.inCube("centre"));
        fullest = std::max(fullest, shared::ramp(0.6f, 0.36f, away + 0.12f * dice.centred("size")));
    }
    return fullest;
}

float Boughs::at(const vec3& place) {
    const ivec3 cell = glm::clamp(ivec3((0.5f + 0.5f * place / reach) * static_cast<float>(side)), 0, side - 1);
    float& known = known_[(cell.y * side + cell.z) * side + cell.x];
    if (known < 0.0f) {
        known = evaluate(((vec3(cell) + 0.5f) * (2.0f / side) - 1.0f) * reach);
    }
    return known;
}

} // namespace understory
