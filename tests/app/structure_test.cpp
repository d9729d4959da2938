#include "app/editor/outliner.h"
#include "app/pipeline/document_json.h"
#include "app/pipeline/structure.h"
#include "tests/support/editor_driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QToolButton>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

using Kind = Section::Kind;

/// Each organ's id, with those of its parent and its material.
std::set<std::string> linksOf(const Document& document) {
    std::set<std::string> links;
    for (const Organ& organ : document.plant.organs) {
        const std::optional<std::size_t> parent = organ.parent;
        links.insert(organ.id + " " + (parent ? document.plant.organs.at(*parent).id : "") + " " +
                     document.materials.at(organ.material).id);
    }
    return links;
}

Status editAtRandom(Document& document, Dice dice) {
    const auto pick = [&](std::size_t count, Salt salt) {
        return static_cast<std::size_t>(dice.unit(salt) * static_cast<float>(count));
    };
    const Section organ{Kind::Organ, pick(document.plant.organs.size(), "organ")};
    const Section owner =
        pick(3, "kind") > 0 ? organ : Section{Kind::Material, pick(document.materials.size(), "material")};
    switch (pick(3, "edit")) {
    case 0: return graft(document, must(loadPart(partIds()[pick(partIds().size(), "part")])), organ.index);
    case 1: return duplicate(document, owner);
    default: return remove(document, owner);
    }
}

void click(EditorDriver& editor, const QString& button) {
    QTest::mouseClick(&editor.find<QToolButton>(button), Qt::LeftButton);
}

void answerWithName(const QString& name) {
    EditorDriver::whenAsked([name](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyPartGrowsOnEveryTemplate() {
        for (const std::string& start : templateIds()) {
            const Document bare = must(loadTemplate(start));
            const std::size_t triangles = must(Pipeline().mesh(bare))->triangleCount();
            const std::size_t stem =
                std::ranges::find_if(bare.plant.organs,
                                     [](const Organ& organ) { return isStem(organ.shape) && !organ.isSupport; }) -
                bare.plant.organs.begin();
            for (const std::string& part : partIds()) {
                Document document = bare;
                must(graft(document, must(loadPart(part)), stem));
                QVERIFY2(must(Pipeline().mesh(document))->triangleCount() > triangles, joinPath(start, part).c_str());
                must(remove(document, {Kind::Organ, bare.plant.organs.size()}));
                QCOMPARE(hashOf(document), hashOf(bare));
            }
        }
    }

    void randomEditsKeepOtherLinksAndCanBeSaved() {
        Document document = species("male-fern");
        int refused = 0;
        for (int step = 0; step < 150; ++step) {
            const Document before = document;
            const bool isDone = static_cast<bool>(editAtRandom(document, Dice(7).at(step)));
            refused += isDone ? 0 : 1;
            QCOMPARE(hashOf(document) != hashOf(before), isDone);
            const std::set<std::string> was = linksOf(before);
            const std::set<std::string> is = linksOf(document);
            QVERIFY(std::ranges::includes(was, is) || std::ranges::includes(is, was));
        }
        VERIFY_WITHIN(refused, 1, 75);
        QCOMPARE(hashOf(must(parseDocument(formatJson(toJson(document))))), hashOf(document));
    }

    void removingABranchKeepsTheOthersLinks() {
        const Document before = species("silver-birch");
        Document after = must(loadTemplate("herb"));
        must(graft(after, before, std::nullopt));
        must(remove(after, {Kind::Organ, 0}));
        QCOMPARE(after.materials.size(), before.materials.size());
        for (std::size_t index = 0; index < before.plant.organs.size(); ++index) {
            const auto linksAt = [&](const Document& document) {
                const Organ& organ = document.plant.organs.at(index);
                return std::tuple(organ.parent, organ.material, organ.youngMaterial);
            };
            QVERIFY(linksAt(after) == linksAt(before));
        }
    }

    void badNamesAndNeededPartsAreRefused() {
        Document herb = must(loadTemplate("herb"));
        VERIFY_CONTAINS(errorOf(rename(herb, {Kind::Organ, 1}, "Stems")), "already taken");
        VERIFY_CONTAINS(errorOf(rename(herb, {Kind::Organ, 1}, "ground")), "already taken");
        VERIFY_CONTAINS(errorOf(rename(herb, {Kind::Material, 0}, "../up")), "letters");
        VERIFY_CONTAINS(errorOf(remove(herb, {Kind::Material, 1})), "\"leaves\" is made of it");
        VERIFY_CONTAINS(errorOf(remove(herb, {Kind::Organ, 0})), "needs one organ");
        QCOMPARE(hashOf(herb), hashOf(must(loadTemplate("herb"))));
    }

    void aNewSpeciesIsMadeInTheEditor() {
        EditorDriver editor("porcini");
        editor.chooseFromMenu("herb");
        const std::uint64_t bare = hashOf(editor.document());
        editor.showPage("Maps");
        answerWithName("Cranesbill");
        click(editor, "Rename");
        editor.selectPart("stems");
        editor.chooseFromMenu("branches");
        editor.chooseFromMenu("flower");
        editor.selectPart("petals");
        editor.type("organs.petals.shape.length", "0.02");
        click(editor, "Duplicate");
        QCOMPARE(editor.find<Outliner>().currentItem()->text(0), "petals-2");
        editor.selectPart("leaves");
        click(editor, "Remove");
        editor.settle();
        QVERIFY(!editor.window().previewer().problem());

        const QTemporaryDir folder;
        EditorDriver::answerWithFile(folder.filePath("cranesbill.plant"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        Document saved = must(loadPlantFile(toPath(folder.filePath("cranesbill.plant"))));
        QCOMPARE(saved.title, "Cranesbill");
        QCOMPARE(linksOf(saved),
                 (std::set<std::string>{"stems  stem", "branches stems branch", "flower branches centre",
                                        "petals flower petal", "petals-2 flower petal", "stamens flower stamen"}));
        QCOMPARE(std::get<Blade>(organNamed(saved, "petals-2").shape).spine.length.value, 0.02f);

        editor.selectPart("stamen", true);
        while (editor.window().openDocument().history().canUndo()) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
        editor.settle();
        QCOMPARE(hashOf(editor.document()), bare);
    }
};

} // namespace understory::testing

QTEST_MAIN(understory::testing::StructureTest)
#include "structure_test.moc"
