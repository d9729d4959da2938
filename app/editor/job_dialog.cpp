#include "app/editor/job_dialog.h"

#include "app/editor/widgets.h"
#include "app/pipeline/files.h"
#include "app/pipeline/guarded.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace understory {

JobDialog::JobDialog(const QString& verb, QWidget* parent)
    : QDialog(parent), form_(makeLayout<QFormLayout>(makeChild<QWidget>(this), 0, 8)),
      progress_(makeChild<QProgressBar>(this)), message_(makeChild<QLabel>(this)) {
    setWindowTitle(verb);
    setMinimumWidth(480);
    message_->setWordWrap(true);
    message_->setTextFormat(Qt::PlainText);
    auto* buttons = makeChild<QDialogButtonBox>(this, QDialogButtonBox::Cancel);
    start_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    start_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &JobDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &JobDialog::reject);

    auto* layout = makeLayout<QVBoxLayout>(this, 14, 10);
    for (QWidget* widget : std::initializer_list<QWidget*>{form_->parentWidget(), progress_, message_, buttons}) {
        layout->addWidget(widget);
    }
    setRunning(false);
}

void JobDialog::setRunning(bool running) {
    form_->parentWidget()->setEnabled(!running);
    start_->setEnabled(!running);
    progress_->setVisible(running);
    progress_->setValue(0);
    message_->clear();
}

void JobDialog::start() {
    const Job work = job();
    if (!work) {
        return;
    }
    setRunning(true);
    worker_ = std::jthread([this, work](const std::stop_token& stop) {
        const auto showProgress = [this](const std::string& step, float done) {
            QMetaObject::invokeMethod(this, [this, step, done] {
                message_->setText(QString::fromStdString(step) + "…");
                progress_->setValue(roundToInt(100.0f * done));
            });
        };
        const auto files = guarded([&] { return work(showProgress, stop); });
        QMetaObject::invokeMethod(this, [this, files] { finish(files); });
    });
}

void JobDialog::finish(const Result<std::vector<FilePath>>& files) {
    const bool wasCancelled = worker_.get_stop_token().stop_requested();
    worker_ = {};
    setRunning(false);
    if (files) {
        Q_EMIT wrote(files->size() == 1
                         ? tr("Wrote %1").arg(toQString(files->front()))
                         : tr("Wrote %1 files to %2").arg(files->size()).arg(toQString(files->front().parent_path())));
        accept();
    } else {
        message_->setText(wasCancelled ? tr("Cancelled.") : QString::fromStdString(files.error().message));
    }
}

void JobDialog::reject() {
    if (!worker_.request_stop() && !worker_.joinable()) {
        QDialog::reject();
    }
}

} // namespace understory
