#include "renderer/clipmap.h"

#include "generator/mesh/grid_mesh.h"
#include "renderer/gl/pass_scope.h"

namespace understory {
namespace {

constexpr int blockCells = 8;
constexpr int levelCount = 23;
constexpr int levelCells = 28; ///< Enough for what has no relief.
const Grid blockGrid{blockCells + 1, blockCells + 1};

/// Powers of two, so that a corner has the same place in every level that holds it.
float spacingOf(int level) { return std::exp2(static_cast<float>(level - 7)); }

/// The rings of a clipmap with `cells` along a side, as one camera needs them.
struct Rings {
    Rings(const Frame& frame, int cellsPerSide) : cells(cellsPerSide), eye(frame.uniforms.eye.x, frame.uniforms.eye.z) {
        const float height = std::abs(frame.shot.pose().eye.y - frame.landscape.land().heightAt(eye));
        const auto levelReaching = [&](float metres) {
            return std::clamp(
                static_cast<int>(std::ceil(std::log2(metres / (0.5f * static_cast<float>(cells)) + 1e-9f))) + 7, 0,
                levelCount - 2);
        };
        finest = levelReaching(std::max(5.0f * height, frame.shot.pose().distance));
        coarsest = std::max(levelReaching(std::max(8000.0f, 2000.0f * height)), finest);
    }

    /// It is even, so that the next level has a corner there too.
    [[nodiscard]] ivec2 firstCorner(int level) const {
        return 2 * ivec2(glm::floor(0.5f * eye / spacingOf(level) + 0.5f)) - cells / 2;
    }

    /// The level less the hole that the finer one fills, as first and last corners.
    [[nodiscard]] std::vector<glm::ivec4> rectanglesOf(int level) const {
        const ivec2 low = firstCorner(level);
        const ivec2 high = low + cells;
        if (level == finest) {
            return {{low, high}};
        }
        const ivec2 holeLow = firstCorner(level - 1) / 2;
        const ivec2 holeHigh = holeLow + cells / 2;
        return {{low, high.x, holeLow.y},
                {low.x, holeHigh.y, high},
                {low.x, holeLow.y, holeLow.x, holeHigh.y},
                {holeHigh.x, holeLow.y, high.x, holeHigh.y}};
    }

    int cells;
    vec2 eye;
    int finest;
    int coarsest;
};

int landCells(const Frame& frame) {
    return frame.shot.stage.terrain.isFlat() ? levelCells : frame.effort().terrainTexels - 4;
}

} // namespace

Clipmap::Clipmap() {
    std::vector<vec2> corners;
    for (int index = 0; index < static_cast<int>(blockGrid.vertexCount()); ++index) {
        corners.emplace_back(index / blockGrid.columns, index % blockGrid.columns);
    }
    std::vector<std::uint32_t> indices(3 * blockGrid.triangleCount());
    triangulate(blockGrid, 0, indices);
    corners_.upload(std::as_bytes(std::span(corners)));
    indices_.upload(std::as_bytes(std::span(indices)));
    glVertexArrayElementBuffer(layout_.name(), indices_.name());
    layout_.add(corners_, {2});
    layout_.add(blocks_, {4, 2}, gl::Rate::PerInstance);
}

void Clipmap::fill(int level, ivec2 first, ivec2 end) const {
    if (end.x > first.x && end.y > first.y) {
        glUniform4i(0, first.x, first.y, end.x, end.y);
        glUniform1i(1, level);
        glUniform1f(2, spacingOf(level));
        glDispatchCompute((end.x - first.x + 7) / 8, (end.y - first.y + 7) / 8, 1);
    }
}

void Clipmap::update(const Frame& frame) {
    if (frame.shot.stage.terrain.isFlat()) {
        return;
    }
    const gl::TimedScope scope("terrain", frame.times);
    const int side = frame.effort().terrainTexels;
    if (std::exchange(landRevision_, frame.landscape.landRevision()) != frame.landscape.landRevision() ||
        heights_.size().x != side) {
        heights_ = gl::Texture(ivec3(side, side, levelCount), {.format = GL_RGBA32F, .target = GL_TEXTURE_2D_ARRAY});
        held_.assign(levelCount, std::nullopt);
    }
    frame.programs.use({{"passes/clipmap.comp"}, frame.landscape.bindHeights()});
    glBindImageTexture(0, heights_.name(), 0, GL_TRUE, 0, GL_WRITE_ONLY, GL_RGBA32F);
    const Rings rings(frame, landCells(frame));
    for (int level = rings.finest; level <= rings.coarsest + 1; ++level) {
        const ivec2 low = rings.firstCorner(level);
        const ivec2 high = low + side;
        const ivec2 before = std::exchange(held_[level], low).value_or(high);
        const ivec2 keptLow = glm::clamp(before, low, high);
        const ivec2 keptHigh = glm::clamp(before + side, low, high);
        fill(level, low, {keptLow.x, high.y});
        fill(level, {keptHigh.x, low.y}, high);
        fill(level, {keptLow.x, low.y}, {keptHigh.x, keptLow.y});
        fill(level, {keptLow.x, keptHigh.y}, {keptHigh.x, high.y});
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

void Clipmap::draw(const Frame& frame, int cells, const std::function<vec2(float)>& heightsWithin) const {
    const Rings rings(frame, cells);
    std::vector<Block> blocks;
    for (int level = rings.finest; level <= rings.coarsest; ++level) {
        const float spacing = spacingOf(level);
        for (const glm::ivec4& rectangle : rings.rectanglesOf(level)) {
            for (int z = rectangle.y; z < rectangle.w; z += blockCells) {
                for (int x = rectangle.x; x < rectangle.z; x += blockCells) {
                    const vec4 corners(x, z, std::min(x + blockCells, rectangle.z),
                                       std::min(z + blockCells, rectangle.w));
                    // A corner may slide back by a cell.
                    const vec2 low = (vec2(corners) - 1.0f) * spacing;
                    const vec2 high = vec2(corners.z, corners.w) * spacing;
                    const vec2 heights = heightsWithin(glm::length(glm::max(-low, high)));
                    if (frame.sees({{low.x, heights.x, low.y}, {high.x, heights.y, high.y}})) {
                        blocks.push_back({corners, static_cast<float>(level), spacing});
                    }
                }
            }
        }
    }
    blocks_.upload(std::as_bytes(std::span(blocks)));
    glUniform1f(0, static_cast<float>(cells));
    glBindVertexArray(layout_.name());
    // From below, where a cap's gills are best seen, the ground is not drawn.
    glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * blockGrid.triangleCount()), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(blocks.size()));
    glDisable(GL_CULL_FACE);
}

void Clipmap::drawLand(const Frame& frame) const {
    frame.programs.use({{"passes/terrain.vert", "passes/terrain.frag"},
                        gl::definesOf({{"RELIEF", !frame.shot.stage.terrain.isFlat()},
                                       {"SIDE_VIEW", frame.lookout != Lookout::Camera}})});
    frame.scene.bindMaterial(frame.scene.groundMaterial());
    heights_.bind(17);
    draw(frame, landCells(frame), [&](float distance) { return frame.landscape.land().heightsWithin(distance); });
}

void Clipmap::drawWater(const Frame& frame) const {
    frame.programs.use({{"passes/terrain.vert", "passes/water.frag"}, {"WATER"}});
    draw(frame, levelCells, [&](float /*distance*/) { return vec2(frame.uniforms.water.x); });
}

} // namespace understory
