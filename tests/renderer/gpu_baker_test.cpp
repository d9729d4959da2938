#include "tests/support/support.h"

namespace understory::testing {
namespace {

/// In 255ths, between the values that would be written to files.
float greatestDifference(const TextureSet& first, const TextureSet& second, Map map) {
    std::vector<Image::Sample> one(static_cast<std::size_t>(first.size().x) * fileChannels(first, map));
    std::vector<Image::Sample> other = one;
    int greatest = 0;
    for (int y = 0; y < first.size().y; ++y) {
        readFileRow(first, map, y, true, one);
        readFileRow(second, map, y, true, other);
        for (std::size_t index = 0; index < one.size(); ++index) {
            greatest = std::max(greatest, std::abs(one[index] - other[index]));
        }
    }
    return static_cast<float>(greatest) / 257.0f;
}

} // namespace

class GpuBakerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void agreesWithTheCpu_data() {
        QTest::addColumn<Material>("material");
        QSet<std::uint64_t> seen;
        for (const std::string& id : speciesIds()) {
            Document document = species(id);
            document.materials.push_back(resized(document.stage.ground, 1024));
            for (const Material& material : document.materials) {
                if (!seen.contains(hashOf(material))) {
                    seen.insert(hashOf(material));
                    QTest::addRow("%s %s", id.c_str(), material.id.c_str()) << material;
                }
            }
        }
        for (const std::string& id : materialPresetIds()) {
            QTest::newRow(id.c_str()) << resized(must(loadMaterialPreset(id)), 640);
        }
        Material photo{.recipe = PhotoRecipe{FilePath(UNDERSTORY_TESTS_FOLDER) / "../docs/images/editor.jpg"},
                       .translucency = Translucency::Sheet};
        QTest::newRow("photograph") << resized(photo, 500);
        QTest::newRow("odd size") << resized(species("english-oak").materials.at(2), 203);
    }

    void agreesWithTheCpu() {
        QFETCH(const Material, material);
        const TextureSet onCpu = bakeOnCpu(material);
        const TextureSet onGpu = must(gpu_.textures(material));
        for (const MapInfo& info : allMaps) {
            QCOMPARE(onGpu[info.map] != nullptr, onCpu[info.map] != nullptr);
            const float difference = onCpu[info.map] ? greatestDifference(onCpu, onGpu, info.map) : 0.0f;
            QVERIFY2(difference <= 1.0f,
                     qPrintable(QString("%1 differs by %2/255").arg(std::string(info.name).c_str()).arg(difference)));
        }
    }

private:
    Pipeline gpu_{Device::Gpu, 0};
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::GpuBakerTest)
#include "gpu_baker_test.moc"
