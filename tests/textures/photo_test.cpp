#include "tests/support/pictures.h"
#include "textures/filters/opencv.h"

#include <OpenImageIO/imagebufalgo.h>
#include <QDir>
#include <QTemporaryDir>

namespace understory::testing {
namespace {

TextureSet bakePhoto(const PhotoRecipe& recipe) {
    return bakeOnCpu({.recipe = recipe, .translucency = Translucency::Sheet});
}

cv::Mat1b opaque(const TextureSet& set) { return planeOf(*set.opacity, 0) > 32767; }

double overlap(const cv::Mat1b& first, const cv::Mat1b& second) {
    return static_cast<double>(cv::countNonZero(first & second)) / cv::countNonZero(first | second);
}

Document bladesOf(const PhotoRecipe& recipe) {
    return {.plant{.organs{{.id = "leaves", .placement = Clump{{100.0f}}, .shape = Blade{.spine{.segments = 12}}}}},
            .materials{{.id = "leaf", .recipe = recipe}}};
}

} // namespace

class PhotoTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void opacityComesFromAlphaAMaskOrAPlainBackground() {
        const FilePath mask = save(OIIO::ImageBufAlgo::channels(pictureOf(leaf_), 1, {3}), file("mask.png"));
        std::vector<PhotoRecipe> recipes{
            {save(pictureOf(leaf_), file("alpha.png"))},
            {save(pictureOf(leaf_, true, vec3(0.1f, 0.15f, 0.04f)), file("on green.png")), mask}};
        for (const vec3& paper : {vec3(0.85f), vec3(0.0f), vec3(0.05f, 0.1f, 0.6f)}) {
            recipes.push_back({save(pictureOf(leaf_, true, paper), file(QString("paper%1.jpg").arg(paper.z)))});
        }
        for (const PhotoRecipe& recipe : recipes) {
            const TextureSet set = bakePhoto(recipe);
            QVERIFY2(set.opacity && set.edge == Edge::Clamp, recipe.image.c_str());
            VERIFY_WITHIN(overlap(opaque(set), opaque(leaf_)), 0.97, 1.0);
            // No paper is left in the colours, even far outside the leaf.
            for (const Map map : {Map::Albedo, Map::Scatter}) {
                VERIFY_WITHIN(cv::norm(floatPlaneOf(*set[map], 2), cv::NORM_INF), 0.0, 0.2);
            }
        }
    }

    void aSurfaceIsNotCutAndWrapsRound() {
        for (const char* id : {"bark-furrowed", "bark-papery", "bark-smooth", "ground-moss"}) {
            const TextureSet surface = bakeOnCpu(resized(must(loadMaterialPreset(id)), 256));
            const TextureSet set = bakePhoto({save(pictureOf(surface), file("surface.png"))});
            QVERIFY2(!set.opacity && set.edge == Edge::Wrap, id);
            VERIFY_WITHIN(meanDifference(set, bakeOnCpu({.recipe = must(loadMaterialPreset(id)).recipe, .size = 256}),
                                         Map::Scatter),
                          0.0f, 0.5f);
        }
    }

    void strayOrPackedAlphaIsNoOpacity() {
        OIIO::ImageBuf picture = OIIO::ImageBufAlgo::fill({0.9f, 0.5f, 0.8f, 1.0f}, {0, 32, 0, 32, 0, 1, 0, 4});
        picture.setpixel(3, 3, {0.9f, 0.5f, 0.8f, 0.98f});
        QVERIFY(!bakePhoto({save(picture, file("stray.png"))}).opacity);

        OIIO::ImageBufAlgo::fill(picture, {0.2f, 0.5f, 0.8f, 0.0f}, OIIO::ROI(0, 16, 0, 32));
        Material material{.size = 32};
        material.files[Map::Normal] = save(picture, file("packed.png"));
        VERIFY_NEAR(bakeOnCpu(material)[Map::Normal]->at(0, 4, 4), 0.2f, 0.005f);
    }

    void veinsAreFoundWhetherLightOrDark() {
        const cv::Mat1f truth = floatPlaneOf(*leaf_[Map::Thickness], 0) * leaf_.thicknessRange;
        cv::Mat1b blade;
        cv::erode(opaque(leaf_), blade, disc(5));
        const OIIO::ImageBuf light = pictureOf(leaf_);
        const OIIO::ImageBuf dark =
            OIIO::ImageBufAlgo::mad(light, {-1.0f, -1.0f, -1.0f, 1.0f}, {0.8f, 0.9f, 0.5f, 0.0f});
        for (const OIIO::ImageBuf& picture : {light, dark}) {
            const TextureSet set = bakePhoto({save(picture, file("veins.png"))});
            const cv::Mat1f found = floatPlaneOf(*set[Map::Thickness], 0) * set.thicknessRange;
            VERIFY_WITHIN(cv::mean(found, blade & (truth > 0.5))[0], 0.6, 2.0);
            VERIFY_WITHIN(cv::mean(found, blade & (truth < 0.27))[0], 0.25, 0.3);
        }
    }

    void aCutOutGivesTheBladeItsShapeWhicheverWayItLies() {
        OIIO::ImageBuf picture = pictureOf(leaf_);
        for (int turn = 0; turn < 4; ++turn, picture = OIIO::ImageBufAlgo::rotate90(picture)) {
            const PhotoRecipe recipe{save(picture, file(QString("turn%1.png").arg(turn)))};
            const auto mesh = must(Pipeline().mesh(bladesOf(recipe)));
            const cv::Mat1b leaf = opaque(bakePhoto(recipe));
            const cv::Mat1b cards = uvCoverage(*mesh, 0, leaf.cols) > 0;
            QCOMPARE(cv::countNonZero(leaf & ~cards), 0);
            VERIFY_WITHIN(overlap(leaf, cards), 0.75, 1.0);
            // The second vertex is the middle of the first row, where the stalk should be.
            const vec2 stalk = std::array<vec2, 4>{{{0.5f, 0.0f}, {0.0f, 0.5f}, {0.5f, 1.0f}, {1.0f, 0.5f}}}.at(turn);
            VERIFY_WITHIN(glm::distance(mesh->vertices[1].uv, stalk), 0.0f, 0.12f);
        }
    }

    void scannedLeavesAreTracedWithTheirStalks() {
        if (!qEnvironmentVariableIsSet("UNDERSTORY_TEST_DATA")) {
            QSKIP("UNDERSTORY_TEST_DATA is not set");
        }
        const std::string stem =
            qEnvironmentVariable("UNDERSTORY_TEST_DATA").toStdString() + "/leafset023/LeafSet023_1K-JPG_";
        const UvLayout layout = must(uvLayoutOf({.recipe = PhotoRecipe{stem + "Color.jpg", stem + "Opacity.jpg"}}));
        const LeafAtlas& atlas = *std::get<LeafUvs>(layout).atlas;
        QCOMPARE(atlas.leaves.size(), 6);
        for (const AtlasLeaf& leaf : atlas.leaves) {
            VERIFY_WITHIN(glm::normalize(leaf.uv.along).x, 0.97f, 1.0f);
        }
    }

    void anOwnMapTakesItsPlaceAndLaterMapsFollow() {
        const Material plain = resized(must(loadMaterialPreset("leaf-heart")), 128);
        const TextureSet before = bakeOnCpu(plain);
        const FilePath flat =
            save(OIIO::ImageBufAlgo::fill({0.2f, 0.4f, 0.6f}, {0, 50, 0, 30, 0, 1, 0, 3}), file("flat.png"));
        for (const MapInfo& info : allMaps) {
            Material material = plain;
            material.files[info.map] = flat;
            const TextureSet set = bakeOnCpu(material);
            QVERIFY(set[info.map]->size() == ivec2(128));
            VERIFY_NEAR(set[info.map]->at(0, 30, 30), info.isColour() ? 0.0331f : 0.2f, 0.001f);
            QCOMPARE(meanDifference(before, set, Map::Normal) > 0.0f,
                     info.map == Map::Normal || info.map == Map::Height);
            QCOMPARE(meanDifference(before, set, Map::Scatter) > 0.0f,
                     info.map == Map::Albedo || info.map == Map::Subdermal || info.map == Map::Scatter);
        }
    }

    void aPlantMovesWithItsImages() {
        QVERIFY(QDir(folder_.path()).mkpath("project/images"));
        Document document = bladesOf({save(pictureOf(leaf_), file("project/images/feuille é.png"))});
        must(savePlantFile(document, toPath(file("project/plants/a.plant"))));
        QByteArray text = contentsOf(file("project/plants/a.plant"));
        VERIFY_CONTAINS(text, R"("image": "../images/feuille é.png")");
        must(writeFile(toPath(file("project/plants/windows.plant")),
                       text.replace("../images/", R"(..\\images\\)").toStdString()));

        QVERIFY(QDir(folder_.path()).rename("project", "moved"));
        for (const char* name : {"moved/plants/a.plant", "moved/plants/windows.plant"}) {
            QVERIFY(bakeOnCpu(must(loadPlantFile(toPath(file(name)))).materials[0]).opacity);
        }
        VERIFY_CONTAINS(errorOf(Pipeline().mesh(document)),
                        "materials.leaf: " + file("project/images/feuille é.png") + ": cannot read");
    }

    void anExportNeverWritesOverAnImageThatItReads() {
        const QStringList bake{"bake", "leaf-entire", "-o", file("painted"), "--texture-size", "64"};
        QCOMPARE(runUnderstory(bake).status, 0);
        const auto before = filesIn(file("painted"));
        const Run run = runUnderstory(bake + QStringList{"--set", "materials.leaf-entire.files.height=" +
                                                                      file("painted/leaf-entire_height.png")});
        VERIFY_CONTAINS(run.errors, "leaf-entire_height.png: a material reads this image");
        QVERIFY(run.status == 1 && filesIn(file("painted")) == before);
    }

private:
    [[nodiscard]] QString file(const QString& name) const { return folder_.filePath(name); }

    QTemporaryDir folder_;
    TextureSet leaf_ = sampleLeaf(512);
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::PhotoTest)
#include "photo_test.moc"
