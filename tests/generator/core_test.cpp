#include "tests/support/support.h"

namespace understory::testing {

class CoreTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void curvesPassThroughTheirPointsAndNeverOvershoot() {
        for (int seed = 0; seed < 200; ++seed) {
            Curve curve;
            for (int index = 0; index < 6; ++index) {
                const Dice dice = Dice(seed).at(index);
                curve.points.emplace_back((static_cast<float>(index) + 0.9f * dice.unit("x")) / 6.0f,
                                          dice.centred("y"));
            }
            for (std::size_t index = 0; index + 1 < curve.points.size(); ++index) {
                const vec2 from = curve.points[index];
                const vec2 to = curve.points[index + 1];
                VERIFY_NEAR(curve(from.x), from.y, 1e-5f);
                for (const float t : {0.1f, 0.5f, 0.9f}) {
                    VERIFY_WITHIN(curve(glm::mix(from.x, to.x, t)), std::min(from.y, to.y) - 1e-5f,
                                  std::max(from.y, to.y) + 1e-5f);
                }
            }
        }
    }

    void aVaryingIsTheProductOfItsParts() {
        const Varying varying{2.0f, 0.5f, {{{0.0f, 1.0f}, {1.0f, 3.0f}}}, {{{0.0f, 0.0f}, {1.0f, 1.0f}}}};
        Box seen;
        for (int copy = 0; copy < 2000; ++copy) {
            seen.add(vec3(varying.draw({Dice(1).at(copy), 1.0f, 0.5f, 1.0f}, "length")));
        }
        VERIFY_NEAR(seen.low.x, 1.5f * 3.0f * 0.5f, 0.01f);
        VERIFY_NEAR(seen.high.x, 2.5f * 3.0f * 0.5f, 0.01f);
    }

    void diceAreUniformAndIndependent() {
        constexpr int count = 40000;
        std::array<int, 16> cells{};
        for (int index = 0; index < count; ++index) {
            const Dice dice = Dice(7).at(index);
            ++cells.at(4 * static_cast<int>(4.0f * dice.unit("first")) + static_cast<int>(4.0f * dice.unit("second")));
        }
        for (const int hits : cells) {
            VERIFY_NEAR(hits, count / 16, 200);
        }
    }

    void theCacheDropsWhatWasUsedLongestAgo() {
        Cache cache(100);
        cache.keep(1, 10, 40);
        cache.keep(2, 20, 40);
        QCOMPARE(*cache.find<int>(1), 10);
        QVERIFY(!cache.find<float>(1));
        cache.keep(3, 30, 40);
        QVERIFY(cache.find<int>(1) && !cache.find<int>(2) && cache.find<int>(3));
        QCOMPARE(*cache.keep(4, 40, 500), 40);
        QVERIFY(!cache.find<int>(4));
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::CoreTest)
#include "core_test.moc"
