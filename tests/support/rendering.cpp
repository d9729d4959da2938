#include "tests/support/rendering.h"

#include <epoxy/gl.h>

namespace understory::testing {

DriverComplaints::DriverComplaints() {
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_LOW, 0, nullptr, GL_TRUE);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_NOTIFICATION, 0, nullptr, GL_FALSE);
    glDebugMessageCallback([](GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar* message,
                              const void* self) { static_cast<const DriverComplaints*>(self)->messages_ << message; },
                           this);
}

DriverComplaints::~DriverComplaints() { glDebugMessageCallback(nullptr, nullptr); }

void Setup::lookFrom(const vec3& eye, float azimuth, float elevation) {
    shot.camera = {.azimuth = azimuth, .elevation = elevation};
    shot.camera.pan = (eye - shot.pose().eye) / shot.subject.radius();
}

vec3 Setup::rayThrough(ivec2 pixel) const {
    const CameraPose pose = shot.pose();
    return pose.axes *
           vec3((2.0f * (vec2(pixel) + 0.5f) / vec2(shot.size) - 1.0f) * vec2(1.0f, -1.0f) * pose.halfView, -1.0f);
}

vec4 Setup::groundAt(ivec2 pixel) const {
    const vec3 eye = shot.pose().eye;
    const vec3 ray = rayThrough(pixel);
    return {eye - ray * (eye.y / ray.y), -eye.y / ray.y};
}

void Studio::expectSilence() {
    if (const QStringList messages = complaints_.take(); !messages.isEmpty()) {
        qFatal("the OpenGL driver complained: %s", qPrintable(messages.join('\n')));
    }
}

Setup Studio::setUp(const Document& document, View view, ivec2 size) {
    Document quick = document;
    quick.stage.ground.size = 64;
    const auto scene = must(pipeline_.scene(quick, {1024}));
    return {*scene, {quick.stage, quick.camera, visibleBounds(*scene->mesh), size, view}};
}

Picture<vec4> Studio::render(const Setup& setup, int samples) {
    return render(std::make_shared<const Scene>(setup.scene), setup.shot, samples);
}

Picture<vec4> Studio::render(const Document& document, View view, ivec2 size, int samples) {
    return render(setUp(document, view, size), samples);
}

Picture<vec4> Studio::render(const std::shared_ptr<const Scene>& scene, const Shot& shot, int samples) {
    renderer_.setScene(scene);
    for (int sample = 0; sample < samples; ++sample) {
        must(renderer_.addSample(shot, sample));
    }
    expectSilence();
    return renderer_.readRadiance();
}

Picture<vec4> Studio::display(const Setup& setup, int samples) {
    render(setup, samples);
    const auto shown = must(renderer_.readDisplayed(setup.shot));
    expectSilence();
    return {shown.size, {shown.pixels.begin(), shown.pixels.end()}};
}

float differingShare(const Picture<vec4>& first, const Picture<vec4>& second, float tolerance) {
    float differing = 0.0f;
    for (std::size_t index = 0; index < first.pixels.size(); ++index) {
        differing += glm::all(glm::lessThanEqual(glm::abs(first.pixels[index] - second.pixels[index]), vec4(tolerance)))
                         ? 0.0f
                         : 1.0f;
    }
    return differing / static_cast<float>(first.pixels.size());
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
