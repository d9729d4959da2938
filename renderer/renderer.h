#pragma once

#include "renderer/pass_times.h"
#include "renderer/scene.h"
#include "renderer/shot.h"

namespace understory {

/// Pixels in RGBA, with the top row first.
template <class Pixel>
struct Picture {
    ivec2 size{0};
    std::vector<Pixel> pixels;

    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
};

/// Draws scenes for the viewport, the command line and the tests alike. One OpenGL 4.5 context must be current for
/// every call, the destructor included.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void setScene(std::shared_ptr<const Scene> scene);

    /// Adds one sample to the picture; sample 0 starts it afresh. With `times`, waits for each pass and adds its time.
    Status addSample(const Shot& wanted, int sample, PassTimes* times = nullptr);
    /// Tone-maps the picture into a framebuffer, and scales it to that size.
    Status present(const Shot& shot, unsigned framebuffer, ivec2 size, PassTimes* times = nullptr);
    /// Waits until the GPU has done all that it was given.
    static void finish();

    /// The linear radiance, before exposure, bloom and tone mapping. It is premultiplied by its alpha.
    [[nodiscard]] Picture<vec4> readRadiance() const;
    /// The picture as `present` shows it, in sRGB.
    Result<Picture<glm::u8vec4>> readDisplayed(const Shot& shot);

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

} // namespace understory
