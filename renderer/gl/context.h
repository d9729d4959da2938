#pragma once

#include "generator/core/result.h"

#include <memory>

namespace understory::gl {

/// An OpenGL 4.5 core context that needs no window or display. It is current on the thread that made it for as long
/// as it lives.
class HeadlessContext {
public:
    static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext() = default;
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

/// Fails, naming the driver, unless the current context has OpenGL 4.5.
Status checkVersion();

/// Reports the first error that the current context has raised since the last call.
Status checkErrors();

/// The name of the current context's device.
std::string deviceName();

} // namespace understory::gl
