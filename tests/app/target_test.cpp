#include "app/export/fbx_tree.h"
#include "app/export/wind_data.h"
#include "tests/support/support.h"

#include <OpenImageIO/imagebuf.h>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <glm/gtc/packing.hpp>
#include <nlohmann/json.hpp>

namespace understory::testing {

class TargetTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyTargetWritesWhatItsManifestLists() {
        for (const std::string& id : targetIds()) {
            const nlohmann::json manifest = exported(id);
            QStringList listed{"poppy_manifest.json"};
            for (const auto& file : manifest["files"]) {
                listed << QString::fromStdString(file.get<std::string>());
            }
            listed.sort();
            QCOMPARE(filesIn(folderOf(id)).keys(), listed);
            const nlohmann::json& levels = manifest["levels"];
            QCOMPARE(levels.size(), 4U);
            for (std::size_t level = 1; level < levels.size(); ++level) {
                QVERIFY(levels[level]["from_m"] == levels[level - 1]["to_m"] &&
                        levels[level]["from_m"] > levels[level - 1]["from_m"]);
                QVERIFY(levels[level]["from_screen"] < levels[level - 1]["from_screen"]);
            }
        }
    }

    void enginesAreToldToKeepAlphaCoverageInMips() {
        for (const auto& [id, option] : {std::pair{"unreal", "do_scale_mips_for_alpha_coverage"},
                                         {"unity-hdrp", "mipMapsPreserveCoverage"},
                                         {"unity-urp", "mipMapsPreserveCoverage"},
                                         {"godot", "mip_coverage"}}) {
            exported(id);
            QVERIFY2(std::ranges::any_of(filesIn(folderOf(id)),
                                         [word = option](const QByteArray& text) { return text.contains(word); }),
                     id);
        }
    }

    void mapsArePackedAndTurnedAsEachEngineReadsThem() {
        const auto texelOf = [&](const std::string& id, const std::string& map) {
            const std::string file = exported(id)["materials"][0]["maps"].at(map);
            const QImage image(folderOf(id) + "/" + QString::fromStdString(file));
            const QRgb texel = image.pixel(37, 90);
            return glm::ivec4(qRed(texel), qGreen(texel), qBlue(texel), qAlpha(texel));
        };
        const int ao = texelOf("generic", "ao").x;
        const int roughness = texelOf("generic", "roughness").x;
        const glm::ivec4 normal = texelOf("generic", "normal");
        QVERIFY(ao != roughness && std::abs(normal.y - 128) > 1);
        QVERIFY(texelOf("unreal", "orm") == glm::ivec4(ao, roughness, 0, 255));
        QVERIFY(texelOf("unity-hdrp", "mask") * glm::ivec4(1, 1, 0, 1) == glm::ivec4(0, ao, 0, 255 - roughness));
        QCOMPARE(texelOf("unreal", "normal").y, 255 - normal.y);
        QVERIFY(texelOf("godot", "normal") == normal);
    }

    void unrealGetsALodGroupAndACollisionShape() {
        const nlohmann::json manifest = exported("unreal");
        FbxNode root = must(readFbx(contentsOf(folderOf("unreal") + "/SM_poppy.fbx").toStdString()));
        std::map<std::string, const FbxNode*> byId;
        for (const FbxNode& node : root.child("Objects")->children) {
            byId[node.properties[0]] = &node;
        }
        const auto nameOf = [](const FbxNode* node) { return QString(node->properties[1].substr(5).c_str()); };
        QStringList inGroup;
        QStringList atRoot;
        for (const FbxNode& link : root.child("Connections")->children) {
            const FbxNode* child = byId.at(link.properties[1]);
            const auto parent = byId.find(link.properties[2]);
            if (parent == byId.end()) {
                atRoot << nameOf(child);
            } else if (parent->second->properties[2] == fbxString("LodGroup")) {
                inGroup << (child->name == "NodeAttribute" && child->properties[2] == fbxString("LodGroup")
                                ? "attribute"
                                : nameOf(child));
            }
        }
        QCOMPARE(inGroup.join(' '), "SM_poppy_LOD0 SM_poppy_LOD1 SM_poppy_LOD2 SM_poppy_LOD3 attribute");
        QCOMPARE(atRoot.join(' '), "SM_poppy UCX_SM_poppy_LOD0_00");
    }

    void pivotPainterTexturesHoldTheBonesThatMoveTheViewport() {
        const nlohmann::json files = exported("unreal")["wind"];
        OIIO::ImageSpec straightAlpha;
        straightAlpha["oiio:UnassociatedAlpha"] = 1;
        const auto open = [&](const char* key) {
            return OIIO::ImageBuf(folderOf("unreal").toStdString() + "/" + files[key].get<std::string>(), 0, 0, nullptr,
                                  &straightAlpha);
        };
        const OIIO::ImageBuf pivots = open("pivots");
        const OIIO::ImageBuf axes = open("axes");
        QVERIFY(pivots.nativespec().format == OIIO::TypeHalf);
        const int side = pivots.spec().width;
        const Mesh& mesh = *must(pipeline_.gameAsset(poppy_))->levels.front();
        const std::vector<WindVertex> wind = windOf(mesh, std::vector(mesh.vertices.size(), 1.0f));
        int deepest = 0;
        for (const MeshPart& part : mesh.parts) {
            const vec2 uv = wind[part.firstVertex].pivotUv;
            int texel = static_cast<int>(uv.x * static_cast<float>(side)) +
                        side * static_cast<int>((1.0f - uv.y) * static_cast<float>(side));
            int depth = 0;
            for (std::uint32_t index = part.bone; index != shared::NO_BONE; index = mesh.bones[index].parent) {
                vec4 pivot;
                vec4 axis;
                pivots.getpixel(texel % side, texel / side, &pivot.x, 4);
                axes.getpixel(texel % side, texel / side, &axis.x, 4);
                VERIFY_WITHIN(glm::distance(0.01f * vec3(pivot.x, pivot.z, pivot.y), vec3(mesh.bones[index].pivot)),
                              0.0f, 0.001f);
                VERIFY_WITHIN(glm::distance(2.0f * vec3(axis.x, axis.z, axis.y) - 1.0f, vec3(mesh.bones[index].axis)),
                              0.0f, 0.01f);
                texel = glm::packHalf1x16(pivot.w) - 1024;
                deepest = std::max(deepest, ++depth);
            }
        }
        VERIFY_WITHIN(deepest, 2, 4);
    }

    void aStudioCopiesAndEditsATarget() {
        const QString folder = folder_.filePath("studio");
        QCOMPARE(runUnderstory({"target", "unreal", "-o", folder}).status, 0);
        VERIFY_CONTAINS(runUnderstory({"target", "unreal", "-o", folder}).errors, "already exists");
        const QString file = folder + "/unreal.json";
        const QByteArray original = contentsOf(file);
        const auto loadWith = [&](const char* before, const char* after) {
            must(writeFile(toPath(file),
                           "\xef\xbb\xbf" +
                               QByteArray(original).replace(before, after).replace("\n", "\r\n").toStdString()));
            return loadTarget(file.toStdString());
        };
        VERIFY_CONTAINS(errorOf(loadWith("\"green\"", "\"gren\"")),
                        "unreal.json: gren: unknown key \"gren\"; did you mean \"green\"?");
        VERIFY_CONTAINS(errorOf(loadWith("T_{name}", "../{name}")), "names: map: expected letters");
        VERIFY_CONTAINS(errorOf(loadWith("\"roughness\"", "\"rough\"")), "maps: orm: unknown channel");
        VERIFY_CONTAINS(errorOf(loadWith("unreal-set-up.py", "absent.py")), "absent.py: cannot read");
        must(loadWith("SM_", "Mesh_"));
        QCOMPARE(runUnderstory({"export", "porcini", "--target", file, "--texture-size", "32", "-o", folder + "/out"})
                     .status,
                 0);
        QVERIFY(filesIn(folder + "/out").contains("Mesh_porcini.fbx"));
        VERIFY_CONTAINS(runUnderstory({"export", "porcini", "--target", file, "--format", "obj", "--texture-size", "32",
                                       "-o", folder})
                            .errors,
                        "reads the fbx file");
    }

private:
    [[nodiscard]] QString folderOf(const std::string& target) const {
        return folder_.filePath(QString::fromStdString(target));
    }

    nlohmann::json exported(const std::string& target) {
        if (!QDir(folderOf(target)).exists()) {
            must(exportPlant(pipeline_, poppy_,
                             exportOptions(folderOf(target), "poppy", {must(loadTarget(target)).format}, target),
                             [](auto&&...) {}));
        }
        return nlohmann::json::parse(contentsOf(folderOf(target) + "/poppy_manifest.json").toStdString());
    }

    QTemporaryDir folder_;
    Pipeline pipeline_;
    Document poppy_ = species("corn-poppy", {"game.atlasSize=512"});
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::TargetTest)
#include "target_test.moc"
