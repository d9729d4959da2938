#include "renderer/passes/cascade_pass.h"

#include "renderer/gl/pass_scope.h"
#include "renderer/passes/draw.h"

namespace understory {

void CascadePass::draw(const Frame& frame, int index, const vec4& map) {
    const int side = frame.effort().cascadeSide;
    const gl::PassScope scope("cascades", frame.times, atlas_.sized(ivec2(2 * side)),
                              {.clearDepth = 1.0f, .region = glm::ivec4(index % 2, index / 2, 1, 1) * side});
    const Box& subject = frame.shot.subject;
    const vec3 sun = subject.centre() + 1e4f * frame.daylight.toSun;
    const glm::mat3 turn(frame.uniforms.worldToSun);
    const glm::mat3 spread(glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2]));
    drawProps(frame, {{"passes/shadow.vert", "passes/shadow.frag"}}, std::numeric_limits<float>::infinity(),
              [&](const Box& copy) {
                  const vec2 apart =
                      glm::abs(vec2(turn * copy.centre()) - vec2(map)) - 0.5f * vec2(spread * copy.size());
                  const bool casts = std::max(apart.x, apart.y) < 0.5f / map.z && !hides(copy, subject, sun);
                  return casts ? std::optional(1.5f * map.w) : std::nullopt;
              });
}

void CascadePass::run(const Frame& frame, shared::CascadeUniforms cascades) {
    const Casters casters{frame.daylight.toSun, frame.shot.subject.centre(), frame.uniforms.wind, cascades.depthScale,
                          frame.landscape.revision()};
    if (std::exchange(casters_, casters) != casters) {
        drawn_ = {};
    }
    block_.bindUniforms(6, cascades);
    if (frame.scene.scene().props.empty()) {
        return;
    }
    for (int index = 0; index < shared::CASCADES; ++index) {
        cascades.drawn = cascades.maps[index];
        if (std::exchange(drawn_.at(index), cascades.drawn) != cascades.drawn) {
            block_.bindUniforms(6, cascades);
            draw(frame, index, cascades.drawn);
        }
    }
    atlas_[0].bind(10);
}

} // namespace understory
