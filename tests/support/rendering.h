#pragma once

#include "renderer/renderer.h"
#include "tests/support/support.h"

namespace understory::testing {

/// Collects all but the notifications from the current context's debug output.
class DriverComplaints {
public:
    DriverComplaints();
    DriverComplaints(const DriverComplaints&) = delete;
    DriverComplaints& operator=(const DriverComplaints&) = delete;
    ~DriverComplaints();

    QStringList take() { return std::exchange(messages_, {}); }

private:
    mutable QStringList messages_;
};

/// A scene and a shot of it, for a test to change.
struct Setup {
    Scene scene;
    Shot shot;

    /// Puts the eye at a point. The angles are those of a camera, so a positive elevation looks down.
    void lookFrom(const vec3& eye, float azimuth, float elevation);
    /// The first sample's ray through a pixel, which advances one metre in depth.
    [[nodiscard]] vec3 rayThrough(ivec2 pixel) const;
    /// Where that ray meets the plane y = 0, with its depth in w, which is negative if it never does.
    [[nodiscard]] vec4 groundAt(ivec2 pixel) const;
};

/// A real renderer in a context of its own. Any complaint from the driver ends the test program.
class Studio {
public:
    Setup setUp(const Document& document, View view = View::Shaded, ivec2 size = {160, 160});
    /// Linear radiance.
    Picture<vec4> render(const Setup& setup, int samples = 1);
    Picture<vec4> render(const Document& document, View view = View::Shaded, ivec2 size = {160, 160}, int samples = 1);
    Picture<vec4> render(const std::shared_ptr<const Scene>& scene, const Shot& shot, int samples = 1);
    /// As the screen shows it, from 0 to 255.
    Picture<vec4> display(const Setup& setup, int samples = 1);
    Pipeline& pipeline() { return pipeline_; }
    DriverComplaints& complaints() { return complaints_; }

private:
    void expectSilence();

    std::unique_ptr<gl::HeadlessContext> context_ = must(gl::HeadlessContext::create());
    DriverComplaints complaints_;
    Renderer renderer_;
    Pipeline pipeline_;
};

/// The mean over a rectangle given in shares of the picture, from its top left.
vec3 meanIn(const Picture<vec4>& picture, const Rect& region);
/// The share of the pixels in which some channel differs by more than `tolerance`.
float differingShare(const Picture<vec4>& first, const Picture<vec4>& second, float tolerance);

} // namespace understory::testing
