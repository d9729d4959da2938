#include "renderer/gl/context.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <array>
#include <vector>

namespace understory::gl {
namespace {

std::string glText(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

/// Every device that EGL knows, then Mesa's surfaceless display. NVIDIA's driver offers only the first kind.
std::vector<EGLDisplay> headlessDisplays() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl()) {
        return displays;
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLint index = 0; index < count; ++index) {
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(index), nullptr));
        }
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    }
    return displays;
}

} // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    constexpr std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 5, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    const std::vector<EGLDisplay> displays = headlessDisplays();
    for (EGLDisplay display : displays) {
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
            continue;
        }
        auto headless = std::make_unique<HeadlessContext>();
        headless->display_ = display;
        headless->context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (headless->context_ != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context_) == EGL_TRUE) {
            return headless;
        }
    }
    return Error{fmt::format(
        "OpenGL 4.5 is not available: {}. Update the graphics driver, or install Mesa's (libegl-mesa0 and libgl1-mesa-dri)",
        displays.empty() ? "no EGL driver was found" : "no EGL device offers a 4.5 core context")};
}

HeadlessContext::~HeadlessContext() {
    if (context_ != EGL_NO_CONTEXT) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }
}

Status checkVersion() {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 45) {
        return Error{fmt::format("OpenGL 4.5 is not available: {} offers {}. Update the graphics driver", deviceName(),
                                 glText(GL_VERSION))};
    }
    return {};
}

Status checkErrors() {
    const GLenum code = glGetError();
    if (code == GL_OUT_OF_MEMORY) {
        return Error{deviceName() + " ran out of memory; try a smaller size"};
    }
    if (code != GL_NO_ERROR) {
        return Error{fmt::format("{} reported OpenGL error {:#x}", deviceName(), code)};
    }
    return {};
}

std::string deviceName() { return glText(GL_RENDERER); }

} // namespace understory::gl
