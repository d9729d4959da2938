#include "app/editor/viewport.h"

#include "app/editor/navigation.h"
#include "generator/core/stopwatch.h"
#include "renderer/gl/context.h"
#include "renderer/renderer.h"

#include <QMouseEvent>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace understory {
namespace {

// Refining waits this long after a change, so that it does not get in the way of the next one.
constexpr int settleMs = 120;

/// Of all but the ground and the scattered plants, which come with the scene.
std::uint64_t hashOfLight(Stage stage) {
    std::uint64_t hash = mixHash(hashOf(joined(paramsOf(stage), paramsOf(stage.terrain))), stage.ground.recipe.index());
    for (Lamp& lamp : stage.lamps) {
        hash = mixHash(hash, hashOf(paramsOf(lamp)));
    }
    return hash;
}

} // namespace

Viewport::Viewport(OpenDocument& open, Previewer& previewer) : open_(&open), previewer_(&previewer) {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setVersion(4, 5);
    format.setProfile(QSurfaceFormat::CoreProfile);
    setFormat(format);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(320, 200);

    nextSample_.setSingleShot(true);
    connect(&nextSample_, &QTimer::timeout, this, [this] {
        wantsSample_ = true;
        update();
    });
    connect(previewer_, &Previewer::sceneChanged, this, &Viewport::takeScene);
    connect(open_, &OpenDocument::changed, this, &Viewport::takeSettings);
    connect(open_, &OpenDocument::cameraMoved, this, &Viewport::takeSettings);
}

Viewport::~Viewport() {
    releaseRenderer();
    if (context() != nullptr) {
        context()->disconnect(this);
    }
}

void Viewport::setView(View view) {
    shot_.view = view;
    restart();
}

void Viewport::setQuality(RenderQuality quality) {
    shot_.quality = quality;
    restart();
}

void Viewport::setPlaying(bool plays) {
    plays ? playing_.start() : playing_.invalidate();
    shot_.time = 0.0f;
    restart();
}

void Viewport::frameSubject() {
    if (previewer_->scene()) {
        shot_.subject = visibleBounds(*previewer_->scene()->mesh);
        open_->moveCamera({.azimuth = shot_.camera.azimuth, .elevation = shot_.camera.elevation});
        restart();
    }
}

void Viewport::takeScene(bool isNewSubject) {
    // The frame holds through edits, or a plant that was made taller would look the same size. A mesh may be
    // scaled a hundredfold at a stroke, so it is framed anew.
    if (isNewSubject || open_->document().isScan) {
        shot_.subject = visibleBounds(*previewer_->scene()->mesh);
    }
    takeSettings();
    restart();
}

void Viewport::takeSettings() {
    Stage stage = open_->document().stage;
    const Camera& camera = open_->document().camera;
    if (!previewer_->awaitsSubject() && (camera != shot_.camera || hashOfLight(stage) != hashOfLight(shot_.stage))) {
        shot_.stage = std::move(stage);
        shot_.camera = camera;
        restart();
    }
}

void Viewport::restart() {
    samples_ = 0;
    hasChanged_ = true;
    nextSample_.stop();
    update();
}

void Viewport::report(const Status& status) {
    if (!status) {
        problem_ = status.error();
    }
    Q_EMIT statusChanged();
}

void Viewport::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    drawnScene_.reset();
    samples_ = 0;
    doneCurrent();
}

void Viewport::initializeGL() {
    const Status usable = gl::checkVersion();
    if (usable) {
        renderer_ = std::make_unique<Renderer>();
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    }
    report(usable);
}

void Viewport::showEvent(QShowEvent* event) {
    QOpenGLWidget::showEvent(event);
    QTimer::singleShot(0, this, [this] {
        if (!isValid()) {
            report(Error{"OpenGL 4.5 is not available: the driver made no context. Update the graphics driver"});
        }
    });
}

void Viewport::resizeGL(int /*width*/, int /*height*/) { restart(); }

Status Viewport::addSample(bool isDraft) {
    drawnShot_ = shot_;
    if (isDraft) {
        drawnShot_.quality = RenderQuality::Draft;
        drawnShot_.size = pace_.draftSize(shot_.size);
    }
    const Stopwatch stopwatch;
    RETURN_IF_FAILED(renderer_->addSample(drawnShot_, samples_));
    Renderer::finish();
    samples_ += isDraft ? 0 : 1;
    isDraft ? pace_.noteDraft(stopwatch.milliseconds(), shot_.size) : pace_.noteSample(stopwatch.milliseconds());
    return {};
}

Status Viewport::draw() {
    const ivec2 pixels(glm::round(glm::dvec2(width(), height()) * devicePixelRatio()));
    if (std::exchange(drawnScene_, previewer_->scene()) != previewer_->scene()) {
        renderer_->setScene(drawnScene_);
        hasChanged_ = true;
    }
    if (playing_.isValid()) {
        shot_.time += 0.001f * static_cast<float>(playing_.restart());
        hasChanged_ = true;
    }
    const bool isFresh = std::exchange(shot_.size, pixels) != pixels || hasChanged_;
    hasChanged_ = false;
    samples_ = isFresh ? 0 : samples_;
    if (std::exchange(wantsSample_, false) || isFresh) {
        RETURN_IF_FAILED(addSample(isFresh && pace_.needsDrafts()));
        // A slow sample in the middle of a drag would hold it up.
        if (samples_ < sampleTarget && !(isDragging_ && pace_.needsDrafts())) {
            nextSample_.start(isFresh && !playing_.isValid() ? settleMs : 1);
        }
    }
    return renderer_->present(drawnShot_, defaultFramebufferObject(), pixels);
}

void Viewport::paintGL() {
    if (renderer_ && previewer_->scene()) {
        problem_.reset();
        report(draw());
        return;
    }
    context()->functions()->glClearColor(0.1f, 0.11f, 0.12f, 1.0f);
    context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    lastMouse_ = event->position();
    isDragging_ = true;
    nextSample_.stop();
    open_->beginGesture();
}

void Viewport::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isDragging_ = false;
    open_->endGesture();
    if (samples_ < sampleTarget) {
        nextSample_.start(settleMs);
    }
}

void Viewport::dragLight(vec2 drag) {
    if (selection_.kind == Section::Kind::Lamp) {
        open_->edit(tr("Move a lamp"),
                    [&](Document& document) { dragLamp(document.stage.lamps[selection_.index], drag); });
    } else {
        open_->edit(tr("Move the sun"), [&](Document& document) { dragSun(document.stage, drag); });
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = (event->position() - std::exchange(lastMouse_, event->position())) / height();
    const vec2 drag(moved.x(), moved.y());
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (previewer_->awaitsSubject()) {
        return;
    }
    if (event->buttons().testFlag(Qt::RightButton)) {
        if (shift) {
            dragLight(drag);
        } else {
            open_->moveCamera(zoomed(shot_.camera, 20.0f * (drag.x - drag.y)));
        }
    } else if (event->buttons().testFlag(Qt::MiddleButton) || shift) {
        open_->moveCamera(panned(shot_, drag));
    } else {
        open_->moveCamera(orbited(shot_.camera, drag));
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    open_->moveCamera(zoomed(open_->document().camera, static_cast<float>(event->angleDelta().y()) / 120.0f));
}

} // namespace understory
