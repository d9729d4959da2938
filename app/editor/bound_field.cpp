#include "app/editor/bound_field.h"

#include "app/editor/theme.h"
#include "app/editor/widgets.h"

#include <QLabel>

namespace understory {
namespace {

const Param& rowOf(const Params& params, std::string_view key) { return *std::ranges::find(params, key, &Param::key); }

} // namespace

BoundField::BoundField(OpenDocument& open, Section section, const Param& param, QWidget* parent)
    : section_(section), key_(param.key), field_(makeField(param, parent)),
      label_(makeChild<QLabel>(parent, toQString(param.label))) {
    const QString path = QString::fromStdString(joinPath(pathOf(open.document(), section), param.key));
    label_->setMinimumHeight(parent->fontMetrics().height() + 8);
    label_->setToolTip(QString("<p>%1</p><code>%2</code>").arg(toQString(param.help).toHtmlEscaped(), path));
    field()->setToolTip(label_->toolTip());
    field()->setObjectName(path);

    QObject::connect(field(), &Field::gestureBegan, &open, &OpenDocument::beginGesture);
    QObject::connect(field(), &Field::gestureEnded, &open, &OpenDocument::endGesture);
    const QString description = OpenDocument::tr("Change %1").arg(label_->text().toLower());
    QObject::connect(field(), &Field::edited, &open, [&open, section, description, key = key_, store = field_.store] {
        open.edit(description, [&](Document& document) { store(rowOf(paramsOf(document, section), key)); });
    });
}

void BoundField::show(const Params& params) const {
    const Param& param = rowOf(params, key_);
    field_.show(param);
    field()->setEnabled(param.applies);
    label_->setEnabled(param.applies);
}

void BoundField::release() const { QObject::disconnect(field(), &Field::edited, nullptr, nullptr); }

} // namespace understory
