#pragma once

#include <QWidget>

namespace understory {

/// A widget that edits one value. It reports what the user does, and never what it is told to show.
class Field : public QWidget {
    Q_OBJECT
Q_SIGNALS:
    void edited();
    /// The edits between these two make one undo step.
    void gestureBegan();
    void gestureEnded();
};

} // namespace understory
