#pragma once

#include "app/export/progress.h"
#include "generator/core/param.h"

#include <QDialog>

#include <thread>

class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace understory {

/// A form that writes files in the background, with progress. It keeps its choices from one use to the next.
class JobDialog : public QDialog {
    Q_OBJECT
public:
    /// Cancels a running job, or else closes the dialog.
    void reject() override;

Q_SIGNALS:
    void wrote(const QString& summary);

protected:
    using Job = std::function<Result<std::vector<FilePath>>(const Progress&, const std::stop_token&)>;

    JobDialog(const QString& verb, QWidget* parent);

    QFormLayout& form() { return *form_; }
    /// The work that the form asks for, or none if the artist thought better of it. It runs on another thread.
    virtual Job job() = 0;

private:
    void start();
    void finish(const Result<std::vector<FilePath>>& files);
    void setRunning(bool running);

    QFormLayout* form_;
    QProgressBar* progress_;
    QLabel* message_;
    QPushButton* start_ = nullptr;
    std::jthread worker_;
};

} // namespace understory
