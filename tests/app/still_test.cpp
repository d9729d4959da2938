#include "app/pipeline/document_json.h"
#include "tests/support/support.h"

#include <OpenImageIO/imagebuf.h>
#include <QImage>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {

class StillTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aTransparentPictureHasNoFringe() {
        QCOMPARE(render("cut.png", {"--transparent", "--view", "albedo", "--samples", "8"}).status, 0);
        const QImage picture(folder_.filePath("cut.png"));
        QCOMPARE(picture.pixelColor(2, 88).alpha(), 0);
        QCOMPARE(picture.pixelColor(2, 2).alpha(), 0);
        std::array<vec2, 2> reds{};
        for (int index = 0; index < 120 * 90; ++index) {
            const QColor colour = picture.pixelColor(index % 120, index / 120);
            reds.at(colour.alpha() == 255 ? 1 : 0) += colour.alpha() > 0 ? vec2(colour.red(), 1.0f) : vec2(0.0f);
        }
        QVERIFY(reds[0].y > 100.0f);
        VERIFY_WITHIN((reds[0].x / reds[0].y) / (reds[1].x / reds[1].y), 0.8f, 1.3f);

        QCOMPARE(render("cut.exr", {"--transparent", "--view", "albedo", "--samples", "8"}).status, 0);
        const OIIO::ImageBuf linear(folder_.filePath("cut.exr").toStdString());
        for (int index = 0; index < 120 * 90; ++index) {
            VERIFY_NEAR(linear.getchannel(index % 120, index / 120, 0, 3),
                        picture.pixelColor(index % 120, index / 120).alphaF(), 0.005f);
        }
    }

    void aTurntableGoesOnceRound() {
        QCOMPARE(render("round/turn.png", {"--turntable", "4", "--samples", "1", "--camera", "10,20"}).status, 0);
        const auto frames = filesIn(folder_.filePath("round"));
        QCOMPARE(frames.keys(), (QStringList{"turn_0001.png", "turn_0002.png", "turn_0003.png", "turn_0004.png"}));
        QCOMPARE(render("quarter.png", {"--samples", "1", "--camera", "100,20"}).status, 0);
        QVERIFY(frames["turn_0002.png"] == contentsOf(folder_.filePath("quarter.png")));
        QVERIFY(frames["turn_0002.png"] != frames["turn_0001.png"]);
    }

    void misuseIsRefused() {
        for (const QStringList& options : {QStringList{"--time", "nan"}, {"--turntable", "0"}, {"--quality", "best"}}) {
            QCOMPARE(render("none.png", options).status, 2);
        }
        VERIFY_CONTAINS(render("none.png", {"--set", "stage.preset=forrest"}).errors, "forest");
        VERIFY_CONTAINS(render("none.png", {"--set", R"(stage.scatter=[{"plant": "gras"}])"}).errors,
                        "stage.scatter.0.plant");
        VERIFY_CONTAINS(render("none.png", {"--set", "stage.environment=absent.hdr"}).errors, "absent.hdr");
        QVERIFY(!QFile::exists(folder_.filePath("none.png")));
    }

    void everyStageIsSavedWholeWithTheDocument() {
        QSet<std::uint64_t> seen;
        for (const std::string& id : stageIds()) {
            Document document = species("male-fern");
            must(applyStage(document, id));
            const std::string text = formatJson(toJson(document));
            QVERIFY(text.find("preset") == std::string::npos);
            QCOMPARE(hashOf(must(parseDocument(text))), hashOf(document));
            seen.insert(hashOf(document));
        }
        QCOMPARE(seen.size(), 6);
    }

private:
    Run render(const QString& file, const QStringList& options) {
        return runUnderstory(QStringList{"render", "fly-agaric", "--stage", "backlit", "--size", "120x90",
                                         "--texture-size", "128", "-o", folder_.filePath(file)} +
                             options);
    }

    QTemporaryDir folder_;
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::StillTest)
#include "still_test.moc"
