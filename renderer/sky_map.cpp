#include "renderer/sky_map.h"

namespace understory {

Daylight SkyMap::fit(const Scene& scene, const Stage& stage) {
    if (const Weather weather = weatherOf(stage); !scene.environment && std::exchange(weather_, weather) != weather) {
        computed_ = std::make_shared<const Sky>(skyIn(weather));
    }
    const std::shared_ptr<const Sky>& sky = scene.environment ? scene.environment : computed_;
    if (std::exchange(uploaded_, sky) != sky) {
        texture_ = gl::Texture(ivec2(sky->side), {GL_RGBA16F, GL_LINEAR});
        texture_.upload(GL_RGBA, GL_FLOAT, sky->radiance.data());
    }
    texture_.bind(14);
    return daylightOf(stage, *sky);
}

} // namespace understory
