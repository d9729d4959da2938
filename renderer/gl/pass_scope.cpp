#include "renderer/gl/pass_scope.h"

#include <algorithm>

namespace understory::gl {
namespace {

void setEnabled(GLenum capability, bool enabled) { (enabled ? glEnable : glDisable)(capability); }

} // namespace

TimedScope::TimedScope(std::string_view name, PassTimes* times) : name_(name), times_(times) {
    glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, static_cast<GLsizei>(name.size()), name.data());
}

TimedScope::~TimedScope() {
    glPopDebugGroup();
    if (times_ != nullptr) {
        glFinish();
        const auto found = std::ranges::find(*times_, name_, &PassTime::name);
        PassTime& time = found != times_->end() ? *found : times_->emplace_back(PassTime{name_, 0.0});
        time.milliseconds += stopwatch_.milliseconds();
    }
}

PassScope::PassScope(std::string_view name, PassTimes* times, const Destination& destination, const PassState& state)
    : TimedScope(name, times) {
    glBindFramebuffer(GL_FRAMEBUFFER, destination.framebuffer);
    const glm::ivec4 region = state.region.value_or(glm::ivec4(0, 0, destination.size));
    glViewport(region.x, region.y, region.z, region.w);
    glScissor(region.x, region.y, region.z, region.w);
    setEnabled(GL_SCISSOR_TEST, state.region.has_value());
    setEnabled(GL_CLIP_DISTANCE0, state.clips);
    glFrontFace(state.isMirrored ? GL_CW : GL_CCW);
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    for (const GLenum capability : {GL_CULL_FACE, GL_STENCIL_TEST, GL_FRAMEBUFFER_SRGB, GL_DITHER}) {
        glDisable(capability);
    }
    setEnabled(GL_DEPTH_TEST, state.clearDepth || state.mask);
    if (const std::optional<Mask>& mask = state.mask) {
        maskedFramebuffer_ = destination.framebuffer;
        glNamedFramebufferTexture(destination.framebuffer, GL_DEPTH_ATTACHMENT, mask->texture, 0);
        glDepthMask(GL_FALSE);
        glDepthFunc(mask->test);
        glDepthRangef(mask->depth, mask->depth);
    }
    if (state.clearDepth) {
        glDepthMask(GL_TRUE);
        glDepthFunc(*state.clearDepth == 0.0f ? GL_GREATER : GL_LESS);
        glClearBufferfv(GL_DEPTH, 0, &*state.clearDepth);
    }
    if (const std::optional<vec4>& colour = state.clearColour) {
        for (int index = 0; index < destination.colourCount; ++index) {
            glClearBufferfv(GL_COLOR, index, &colour->x);
        }
    }
    setEnabled(GL_BLEND, state.adds || state.blendShare < 1.0f);
    glBlendColor(0.0f, 0.0f, 0.0f, state.blendShare);
    glBlendFunc(state.adds ? GL_ONE : GL_CONSTANT_ALPHA, state.adds ? GL_ONE : GL_ONE_MINUS_CONSTANT_ALPHA);
}

PassScope::~PassScope() {
    if (maskedFramebuffer_) {
        glNamedFramebufferTexture(*maskedFramebuffer_, GL_DEPTH_ATTACHMENT, 0, 0);
    }
    // Qt composes the window with this context, and expects the defaults.
    glDepthMask(GL_TRUE);
    glDepthRangef(0.0f, 1.0f);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
}

} // namespace understory::gl
