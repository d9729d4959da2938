#include "app/editor/map_viewer.h"

#include "app/editor/fields/file_field.h"
#include "app/editor/material_edits.h"
#include "app/editor/theme.h"
#include "app/editor/widgets.h"
#include "generator/core/parallel.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QGridLayout>
#include <QLabel>
#include <QTabBar>

namespace understory {
namespace {

/// `gain` multiplies the linear values.
QImage toQImage(const TextureSet& set, Map map, const Image* opacity, float gain) {
    const ivec2 size = set[map]->size();
    const auto channels = static_cast<std::size_t>(fileChannels(set, map));
    const bool isColour = infoOf(map).isColour();
    QImage image(size.x, size.y, QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), set[map]->area());
    parallelRanges(size.y, 32, [&](int first, int end) {
        std::vector<Image::Sample> row(channels * size.x);
        const auto byteAt = [&](std::size_t x, std::size_t channel) {
            const Image::Sample sample = row[x * channels + std::min(channel, channels - 1)];
            return toByte(isColour ? srgbEncoded(toSample(gain * toUnit(sample))) : sample);
        };
        for (int y = first; y < end; ++y) {
            readFileRow(set, map, y, false, row);
            for (int x = 0; x < size.x; ++x) {
                pixels[static_cast<std::size_t>(y) * size.x + x] = qRgba(
                    byteAt(x, 0), byteAt(x, 1), byteAt(x, 2), opacity != nullptr ? toByte(opacity->row(0, y)[x]) : 255);
            }
        }
    });
    return image;
}

/// The material itself or, in a game asset, the atlas that is most like it.
const SceneMaterial* standingFor(const Scene& scene, const Material& material) {
    const auto likeness = [&](const SceneMaterial& other) {
        return std::tuple(other.settings.id == material.id, other.textures.edge == Edge::Clamp && !other.isBillboard,
                          other.settings.translucency == material.translucency);
    };
    const SceneMaterial& best = *std::ranges::max_element(scene.materials, {}, likeness);
    return best.settings.id == material.id || !scene.levelTriangles.empty() ? &best : nullptr;
}

} // namespace

MapViewer::MapViewer(OpenDocument& open, Previewer& previewer)
    : open_(&open), previewer_(&previewer), channels_(makeChild<QTabBar>(this)),
      backlit_(makeChild<QCheckBox>(this, tr("Backlit"))), caption_(makeChild<QLabel>(this)),
      canvas_(makeChild<MapCanvas>(this)), controlBar_(makeChild<QWidget>(this)) {
    setAcceptDrops(true);
    makeLayout<QHBoxLayout>(controlBar_, 6, 6);
    for (const MapInfo& info : allMaps) {
        channels_->addTab(toQString(info.label));
    }
    channels_->setExpanding(false);
    channels_->setDrawBase(false);
    auto* tiled = makeChild<QCheckBox>(this, tr("Tile"));
    backlit_->setToolTip(tr("The material on a light table: what crosses it, cut to its outline."));
    caption_->setMargin(6);

    auto* grid = makeLayout<QGridLayout>(this, 0, 0);
    grid->setHorizontalSpacing(12);
    grid->addWidget(channels_, 0, 0, 1, 3);
    grid->addWidget(canvas_, 1, 0, 1, 3);
    grid->addWidget(caption_, 2, 0);
    grid->addWidget(tiled, 2, 1);
    grid->addWidget(backlit_, 2, 2);
    grid->addWidget(controlBar_, 3, 0, 1, 3);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    connect(tiled, &QCheckBox::toggled, canvas_, &MapCanvas::setTiled);
    connect(backlit_, &QCheckBox::toggled, this, &MapViewer::refresh);
    connect(channels_, &QTabBar::tabBarClicked, backlit_, [this] { backlit_->setChecked(false); });
    connect(channels_, &QTabBar::currentChanged, this, &MapViewer::refresh);
    connect(previewer_, &Previewer::sceneChanged, this, &MapViewer::refresh);
    connect(open_, &OpenDocument::replaced, this, [this] { owner_ = {}; });
    connect(open_, &OpenDocument::changed, this, &MapViewer::refreshControls);
    refreshControls();
}

void MapViewer::select(Section owner) {
    owner_ = owner;
    refreshControls();
    refresh();
}

void MapViewer::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedImage(*event->mimeData()).empty());
}

void MapViewer::dropEvent(QDropEvent* event) {
    usePhotograph(*open_, materialFor(open_->document(), owner_), draggedImage(*event->mimeData()));
}

void MapViewer::refreshControls() {
    Document document = open_->document();
    const Section material = materialFor(document, owner_);
    const Params params = paramsOf(document, material);
    if (controls_.empty() ||
        !controls_.front().field()->objectName().startsWith(QString::fromStdString(pathOf(document, material) + ".")) ||
        controls_.front().section() != material) {
        for (const BoundField& control : std::exchange(controls_, {})) {
            control.release();
            control.label()->deleteLater();
            control.field()->deleteLater();
        }
        for (const Param& param : params) {
            if (param.key == "subdermal" || param.key == "saturation" || param.key == "hueShift" ||
                param.key == "blur") {
                const BoundField& control = controls_.emplace_back(*open_, material, param, controlBar_);
                controlBar_->layout()->addWidget(control.label());
                controlBar_->layout()->addWidget(control.field());
            }
        }
    }
    for (const BoundField& control : controls_) {
        control.show(params);
    }
}

void MapViewer::showEvent(QShowEvent* /*event*/) { refresh(); }

void MapViewer::refresh() {
    if (!isVisible() || previewer_->awaitsSubject()) {
        return;
    }
    const Document& document = open_->document();
    const auto [kind, index] = materialFor(document, owner_);
    const bool isGround = kind == Section::Kind::Ground;
    const SceneMaterial* shown =
        isGround ? &previewer_->scene()->ground : standingFor(*previewer_->scene(), document.materials[index]);
    // A material that has just been added has no maps yet.
    if (shown == nullptr) {
        return;
    }
    const TextureSet& set = shown->textures;
    for (const MapInfo& info : allMaps) {
        channels_->setTabEnabled(static_cast<int>(info.map), set[info.map] != nullptr);
    }
    backlit_->setEnabled(set[Map::Transmission] != nullptr);
    const bool backlit = backlit_->isChecked() && backlit_->isEnabled();
    const Map map = backlit ? Map::Transmission : static_cast<Map>(channels_->currentIndex());
    if (!set[map]) {
        channels_->setCurrentIndex(static_cast<int>(Map::Albedo));
        return;
    }
    constexpr float lightTableGain = 2.8f;
    canvas_->setDark(backlit);
    canvas_->setImage(toQImage(set, map, backlit || map == Map::Albedo ? set.opacity.get() : nullptr,
                               backlit ? lightTableGain : 1.0f));

    QString caption = tr("%1 · %2 × %3")
                          .arg(QString::fromStdString((isGround ? document.stage.ground : shown->settings).id))
                          .arg(set.size().x)
                          .arg(set.size().y);
    if (map == Map::Thickness || map == Map::Height) {
        caption += tr(" · white is %1 mm").arg(map == Map::Height ? set.heightRange : set.thicknessRange, 0, 'g', 3);
    }
    caption_->setText(caption);
}

} // namespace understory
