#include "tests/support/rendering.h"

namespace understory::testing {

Picture<vec4> Studio::render(const Document& document, View view, ivec2 size, int samples) {
    Document quick = document;
    quick.stage.ground.size = 64;
    const auto scene = must(pipeline_.scene(quick, {1024}));
    return render(scene, {quick.stage, quick.camera, visibleBounds(*scene->mesh), size, view}, samples);
}

Picture<vec4> Studio::render(const std::shared_ptr<const Scene>& scene, const Shot& shot, int samples) {
    renderer_.setScene(scene);
    for (int sample = 0; sample < samples; ++sample) {
        must(renderer_.addSample(shot, sample));
    }
    return renderer_.readRadiance();
}

vec3 meanIn(const Picture<vec4>& picture, const Rect& region) {
    const ivec2 low(region.low * vec2(picture.size));
    const ivec2 high = glm::max(ivec2(region.high * vec2(picture.size)), low + 1);
    vec3 sum(0.0f);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            sum += vec3(picture.at(x, y));
        }
    }
    return sum / static_cast<float>((high.x - low.x) * (high.y - low.y));
}

} // namespace understory::testing
