#pragma once

#include "renderer/gl/objects.h"
#include "renderer/scene.h"

namespace understory {

/// Every material's numbers and diffusion profile, for shaders/lib/frame.glsl and profile.glsl.
class MaterialTable {
public:
    void set(std::span<const SceneMaterial> materials);
    void bind() const;

private:
    gl::Buffer numbers_;
    gl::Texture profiles_;
};

} // namespace understory
