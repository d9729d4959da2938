#include "tests/support/support.h"

namespace understory::testing {
namespace {

std::array<Scattering, 3> bandsOf(TissueType type) {
    return scatteringOf({.type = type}).value_or(std::array<Scattering, 3>{});
}
Profile profileFor(const Tissue& tissue) { return profileOf(tissue).value_or(Profile{}); }

/// Every known tissue, and some that an artist might make.
std::vector<Tissue> manyTissues() {
    std::vector<Tissue> tissues;
    for (std::size_t type = 1; type < tissueNames.size(); ++type) {
        tissues.push_back({.type = static_cast<TissueType>(type)});
    }
    for (int seed = 0; seed < 60; ++seed) {
        const Dice dice(seed);
        tissues.push_back({.type = TissueType::Custom,
                           .colour{glm::clamp(0.5f + 0.6f * dice.inCube("colour"), 0.0f, 1.0f), 1.0f},
                           .distance = 0.05f * std::pow(1e4f, dice.unit("distance")),
                           .boost = std::pow(100.0f, dice.centred("boost"))});
    }
    return tissues;
}

} // namespace

class TissueTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theDipoleGivesTheMeasuredReflectances() {
        using enum TissueType;
        for (const auto& [type, wanted] : {std::pair{Apple, vec3(0.85f, 0.84f, 0.53f)},
                                           {Potato, {0.77f, 0.62f, 0.21f}},
                                           {Marble, {0.83f, 0.79f, 0.75f}},
                                           {Skin1, {0.44f, 0.22f, 0.13f}},
                                           {Skin2, {0.63f, 0.44f, 0.34f}},
                                           {Ketchup, {0.16f, 0.01f, 0.0f}},
                                           {WholeMilk, {0.91f, 0.88f, 0.76f}}}) {
            for (int band = 0; band < 3; ++band) {
                VERIFY_NEAR(profileFor({.type = type}).reflectance[band], wanted[band], 0.01f);
            }
        }
    }

    void slabsOfAppleFollowTheMultipoleAndARandomWalk() {
        const Scattering green = bandsOf(TissueType::Apple)[1];
        for (const auto& [thickness, byMultipole, byWalk] : {std::tuple{0.2, -0.307, 0.798},
                                                             {1.0, 0.46, 0.477},
                                                             {2.0, 0.319, 0.317},
                                                             {5.0, 0.152, 0.149},
                                                             {10.0, 0.062, 0.059}}) {
            VERIFY_NEAR(multipole(green, thickness).transmitted, byMultipole, 0.001);
            VERIFY_NEAR(slabResponse(green, thickness).transmitted, byWalk, 0.02);
        }
        VERIFY_NEAR(multipole(green, 1e4).reflected, reflectedBeyond(green, 0.0), 1e-9);
    }

    void noSlabGivesOutMoreThanItGets() {
        for (const Tissue& tissue : manyTissues()) {
            const Profile profile = profileFor(tissue);
            vec3 thinner(1.0f);
            for (int slot = 0; slot < shared::SLAB_SLOTS; ++slot) {
                const vec3 transmitted = profile.transmittance(shared::slabThickness(slot));
                const vec3 reflected = profile.reflectance * profile.reflected.at(slot);
                for (int band = 0; band < 3; ++band) {
                    VERIFY_WITHIN(transmitted[band], 0.0f, thinner[band] + 1e-5f);
                    VERIFY_WITHIN(reflected[band], 0.0f, 1.0001f - transmitted[band]);
                }
                thinner = transmitted;
            }
        }
    }

    void theGaussiansHoldTheDipolesLightWhereItDoes() {
        double worst = 0.0;
        for (const Tissue& tissue : manyTissues()) {
            const Profile profile = profileFor(tissue);
            const auto bands = scatteringOf(tissue);
            for (int band = 0; band < 3; ++band) {
                for (int step = 0; step < 40; ++step) {
                    const double radius =
                        step == 0 ? 0.0 : 0.1 * std::pow(1.2, step) * std::sqrt(profile.gaussians[0].w);
                    double beyond = 0.0;
                    for (const vec4& gaussian : profile.gaussians) {
                        QVERIFY(gaussian[band] >= 0.0f);
                        beyond += gaussian[band] * std::exp(-0.5 * radius * radius / gaussian.w);
                    }
                    QVERIFY(step > 0 || std::abs(beyond - 1.0) < 1e-5);
                    if (bands) {
                        worst = std::max(worst, std::abs(beyond * profile.reflectance[band] -
                                                         reflectedBeyond(bands->at(band), radius)));
                    }
                }
            }
        }
        qInfo("the worst error in the light beyond a radius is %.4f", worst);
        VERIFY_WITHIN(worst, 0.0, 0.02);
    }

    void aColourAndADistanceAreWhatTheTissueHas() {
        const Profile profile =
            profileFor({.type = TissueType::Custom, .colour{0.3f, 0.7f, 0.1f, 1.0f}, .distance = 5.0f, .boost = 2.0f});
        VERIFY_NEAR(glm::distance(profile.reflectance, vec3(0.3f, 0.7f, 0.1f)), 0.0f, 1e-3f);
        VERIFY_NEAR(1.0f / profile.attenuation.y, 10.0f, 0.01f);
        QVERIFY(profile.attenuation.z > profile.attenuation.x && profile.attenuation.x > profile.attenuation.y);
    }

    void theBakedMapsFollowTheTissue() {
        const Material flesh{
            .recipe = FleshPaint{.colours{{vec4(0.9f, 0.9f, 0.9f, 0.0f)}, 1}, .mottle = 0.0f, .fibres = 0.0f},
            .size = 16,
            .translucency = Translucency::Solid,
            .thicknessRange = 10.0f,
            .tissue{.type = TissueType::Apple, .liveThickness = 5.0f, .finish = Finish::Moist, .shine = 0.18f}};
        const TextureSet set = bakeOnCpu(flesh);
        VERIFY_NEAR(set[Map::Thickness]->at(0, 8, 8), 0.5f, 1e-4f);
        VERIFY_NEAR(set[Map::Transmission]->at(1, 8, 8), 0.152f, 0.001f);
        Material deep = flesh;
        deep.tissue.liveThickness = 10.0f;
        QCOMPARE(bakeOnCpu(deep)[Map::Transmission]->at(1, 8, 8), 0.0f);
        // Apple absorbs blue.
        VERIFY_WITHIN(set[Map::Subdermal]->at(2, 8, 8) / set[Map::Subdermal]->at(0, 8, 8), 0.01f, 0.3f);
        VERIFY_NEAR(set[Map::Specular]->at(0, 8, 8), shared::square(set[Map::Roughness]->at(0, 8, 8)), 1e-4f);
        VERIFY_NEAR(set[Map::Specular]->at(1, 8, 8), 0.18f, 1e-4f);
    }
};

} // namespace understory::testing

QTEST_APPLESS_MAIN(understory::testing::TissueTest)
#include "tissue_test.moc"
