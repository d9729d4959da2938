#include "renderer/passes/hill_shade_pass.h"

#include "renderer/gl/pass_scope.h"

namespace understory {

void HillShadePass::run(const Frame& frame) {
    constexpr int side = 192;
    if (frame.shot.stage.terrain.hillHeight() == 0.0f) {
        return;
    }
    if (const std::pair now{frame.daylight.toSun, frame.landscape.landRevision()};
        std::exchange(drawnFor_, now) != now) {
        const gl::PassScope scope("terrain", frame.times, heights_.sized(ivec2(side)));
        frame.useFullScreen("passes/hill_shade.frag", frame.landscape.bindHeights());
        glUniform1f(0, side);
        frame.scene.drawFullScreen();
    }
    heights_[0].bind(16);
}

} // namespace understory
