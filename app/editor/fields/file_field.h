#pragma once

#include "app/editor/fields/field.h"
#include "generator/core/param.h"

class QMimeData;
class QPushButton;
class QToolButton;

namespace understory {

/// An image file: click to choose one, or drop one on it.
class FileField : public Field {
    Q_OBJECT
public:
    FileField();

    [[nodiscard]] const FilePath& value() const { return file_; }
    void setValue(const FilePath& file);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void change(const FilePath& file);

    FilePath file_;
    QPushButton* choose_;
    QToolButton* clear_;
};

/// The image that is being dragged, or an empty path if it is something else.
FilePath draggedImage(const QMimeData& dragged);

} // namespace understory
