#pragma once

#include "app/editor/draft_pace.h"
#include "app/editor/previewer.h"
#include "renderer/shot.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace understory {

class Renderer;

/// Shows the previewer's scene, and adds samples to the picture for as long as nothing changes. While things do
/// change, a GPU that cannot keep up draws small drafts.
class Viewport : public QOpenGLWidget {
    Q_OBJECT
public:
    static constexpr int sampleTarget = 64;

    Viewport(OpenDocument& open, Previewer& previewer);
    ~Viewport() override;

    void setView(View view);
    void setQuality(RenderQuality quality);
    /// Lets time run, for the wind and the water. Stopping it brings the plant to rest.
    void setPlaying(bool plays);
    [[nodiscard]] const Shot& shot() const { return shot_; }
    /// While a lamp is selected, dragging the light moves it rather than the sun.
    void select(Section owner) { selection_ = owner; }
    /// Fits the plant, as it is now, into the picture.
    void frameSubject();
    /// Smaller than the shot's while a draft is shown.
    [[nodiscard]] ivec2 drawnSize() const { return drawnShot_.size; }
    [[nodiscard]] int samples() const { return samples_; }
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

Q_SIGNALS:
    void statusChanged();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeGL(int width, int height) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void takeScene(bool isNewSubject);
    void takeSettings();
    void dragLight(vec2 drag);
    void restart();
    void releaseRenderer();
    void report(const Status& status);
    Status addSample(bool isDraft);
    Status draw();

    OpenDocument* open_;
    Previewer* previewer_;
    std::unique_ptr<Renderer> renderer_;
    std::shared_ptr<const Scene> drawnScene_;
    Shot shot_;
    Shot drawnShot_;
    DraftPace pace_;
    QElapsedTimer playing_;
    bool hasChanged_ = true;
    bool isDragging_ = false;
    Section selection_;
    int samples_ = 0;
    bool wantsSample_ = true;
    QTimer nextSample_;
    QPointF lastMouse_;
    std::optional<Error> problem_;
};

} // namespace understory
