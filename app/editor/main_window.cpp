#include "app/editor/main_window.h"

#include "app/editor/export_dialog.h"
#include "app/editor/inspector.h"
#include "app/editor/map_viewer.h"
#include "app/editor/outliner.h"
#include "app/editor/part_commands.h"
#include "app/editor/picture_dialog.h"
#include "app/editor/species_list.h"
#include "app/editor/viewport_page.h"
#include "app/editor/widgets.h"
#include "app/pipeline/library.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolButton>

namespace understory {

MainWindow::MainWindow(Document document, Origin origin)
    : open_(std::move(document), std::move(origin)), previewer_(open_), files_(open_, *this),
      exportDialog_(std::make_unique<ExportDialog>(open_, this).release()), problem_(makeChild<QLabel>(this)),
      status_(makeChild<QLabel>(this)) {
    addPanels();
    pictureDialog_ = std::make_unique<PictureDialog>(open_, previewer_, *viewport_, this).release();
    addMenus();
    auto* hint = makeChild<QLabel>(
        this, tr(" Drag: orbit   ·   Middle-drag: pan   ·   Wheel: zoom   ·   Shift+right-drag: sun or lamp"));
    hint->setEnabled(false);
    statusBar()->addWidget(hint);
    statusBar()->addPermanentWidget(status_);
    resize(QSize(1500, 900).boundedTo(screen()->availableSize()));

    connect(&open_, &OpenDocument::renamed, this, &MainWindow::showTitle);
    connect(&open_.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&previewer_, &Previewer::statusChanged, this, &MainWindow::showStatus);
    connect(viewport_, &Viewport::statusChanged, this, &MainWindow::showStatus, Qt::QueuedConnection);
    for (const JobDialog* dialog : std::initializer_list<JobDialog*>{exportDialog_, pictureDialog_}) {
        connect(dialog, &JobDialog::wrote, this,
                [this](const QString& summary) { statusBar()->showMessage(summary, 10000); });
    }
    showTitle();
    showStatus();
}

// The history signals once more as it goes, when this window is already half gone.
MainWindow::~MainWindow() { open_.history().disconnect(this); }

void MainWindow::addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = makeChild<QDockWidget>(this, title);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);
}

QWidget* MainWindow::makeSpeciesPanel() {
    auto* panel = makeChild<QWidget>(this);
    auto* surprise = makeChild<QToolButton>(panel);
    surprise->setText(tr("Surprise me"));
    surprise->setObjectName("surprise");
    connect(surprise, &QToolButton::clicked, this, [this] { files_.openSurprise(); });
    QWidget* blend =
        makeMenuButton(panel, tr("Blend with"), speciesIds(), [this](const std::string& id) { files_.blendWith(id); });
    blend->setObjectName("blend");
    auto* layout = makeLayout<QVBoxLayout>(panel, 0, 0);
    layout->addWidget(makeChild<SpeciesList>(panel, open_, files_));
    layout->addWidget(sideBySide(panel, {surprise, blend}));
    return panel;
}

void MainWindow::addPanels() {
    auto* centre = makeChild<QWidget>(this);
    auto* pages = makeChild<QTabWidget>(centre);
    auto* viewportPage = makeChild<ViewportPage>(pages, open_, previewer_);
    auto* maps = makeChild<MapViewer>(pages, open_, previewer_);
    viewport_ = &viewportPage->viewport();
    pages->addTab(viewportPage, tr("Viewport"));
    pages->addTab(maps, tr("Maps"));
    problem_->setObjectName("problem");
    problem_->setTextFormat(Qt::PlainText);
    problem_->setWordWrap(true);
    // A problem lies over the picture, which would jump if it had to make room.
    auto* layout = makeLayout<QGridLayout>(centre, 0, 0);
    layout->addWidget(pages, 0, 0);
    layout->addWidget(problem_, 0, 0, Qt::AlignBottom);
    problem_->raise();
    setCentralWidget(centre);

    auto* parts = makeChild<QWidget>(this);
    auto* outliner = makeChild<Outliner>(parts, open_);
    makeLayout<QVBoxLayout>(parts, 0, 0)->addWidget(outliner);
    parts->layout()->addWidget(makeChild<PartCommands>(parts, open_, *outliner));
    auto* inspector = makeChild<Inspector>(this, open_);
    addDock(tr("Species"), makeSpeciesPanel(), Qt::LeftDockWidgetArea);
    addDock(tr("Parts"), parts, Qt::LeftDockWidgetArea);
    addDock(tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    connect(outliner, &Outliner::selected, inspector, &Inspector::select);
    connect(outliner, &Outliner::selected, maps, &MapViewer::select);
    connect(outliner, &Outliner::selected, viewport_, &Viewport::select);
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QMenu* templates = file->addMenu(tr("&New from a Template"));
    for (const std::string& id : templateIds()) {
        templates->addAction(QString::fromStdString(id), this, [this, id] { files_.openTemplate(id); });
    }
    file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] { files_.askToOpen(); });
    file->addAction(tr("&Save"), QKeySequence::Save, this, [this] { files_.save(); });
    file->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { files_.askToSaveAs(); });
    file->addSeparator();
    file->addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, exportDialog_, &QDialog::open);
    file->addAction(tr("Save a &Picture…"), Qt::CTRL | Qt::Key_P, pictureDialog_, &QDialog::open);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addAction(open_.history().createUndoAction(this));
    edit->actions().constLast()->setShortcut(QKeySequence::Undo);
    edit->addAction(open_.history().createRedoAction(this));
    edit->actions().constLast()->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addSeparator();
    edit->addAction(tr("Bake on the &GPU"), this,
                    [this](bool onGpu) {
                        previewer_.setDevice(onGpu ? Device::Gpu : Device::Cpu);
                        exportDialog_->setDevice(onGpu ? Device::Gpu : Device::Cpu);
                    })
        ->setCheckable(true);
}

void MainWindow::showTitle() {
    setWindowTitle(QString::fromStdString(open_.name()) + "[*] – Understory");
    setWindowModified(!open_.history().isClean());
}

void MainWindow::showStatus() {
    const std::optional<Error>& problem = previewer_.problem() ? previewer_.problem() : viewport_->problem();
    problem_->setText(problem ? QString::fromStdString(problem->message) : QString());
    problem_->setVisible(problem.has_value());

    QStringList parts;
    if (previewer_.isBusy()) {
        parts << tr("Working…");
    }
    if (previewer_.scene()) {
        const Mesh& mesh = *previewer_.scene()->mesh;
        const vec3 size = mesh.bounds.size();
        parts << tr("%1 m tall, %2 m wide").arg(size.y, 0, 'g', 3).arg(std::max(size.x, size.z), 0, 'g', 3)
              << tr("%L1 triangles").arg(mesh.triangleCount())
              << tr("sample %1 of %2 ").arg(viewport_->samples()).arg(Viewport::sampleTarget);
    }
    status_->setText(parts.join("   ·   "));
}

void MainWindow::closeEvent(QCloseEvent* event) { event->setAccepted(files_.mayLeave()); }

} // namespace understory
