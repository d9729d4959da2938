#pragma once

#include "app/editor/viewport.h"

namespace understory {

/// The viewport under a bar of the controls that are used most: seed, framing, stage and view.
class ViewportPage : public QWidget {
    Q_OBJECT
public:
    ViewportPage(OpenDocument& open, Previewer& previewer);

    Viewport& viewport() { return *viewport_; }

private:
    Viewport* viewport_;
};

} // namespace understory
