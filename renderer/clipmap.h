#pragma once

#include "renderer/frame.h"

namespace understory {

/// Geometry clipmaps (Asirvatham and Hoppe 2005): square rings round the camera, each twice as wide and as coarse as
/// the last, all drawn from one small grid. The heights lie in a texture, of which a moving ring renews only its edge.
class Clipmap {
public:
    Clipmap();

    /// Follows the camera.
    void update(const Frame& frame);
    /// These two draw the blocks that the frame sees.
    void drawLand(const Frame& frame) const;
    void drawWater(const Frame& frame) const;

private:
    /// As shaders/passes/terrain.vert reads it.
    struct Block {
        vec4 corners;
        float level;
        float spacing;
    };

    void fill(int level, ivec2 first, ivec2 end) const;
    void draw(const Frame& frame, int cells, const std::function<vec2(float)>& heightsWithin) const;

    gl::Buffer corners_;
    gl::Buffer indices_;
    gl::Buffer blocks_;
    gl::VertexArray layout_;
    gl::Texture heights_;
    std::uint64_t landRevision_ = 0;
    std::vector<std::optional<ivec2>> held_; ///< For each level, the first corner that the texture holds.
};

} // namespace understory
