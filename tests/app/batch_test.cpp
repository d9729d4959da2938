#include "app/cli/batch.h"
#include "tests/support/support.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace understory::testing {
namespace {

QStringList batchInto(const QString& folder, const QStringList& plants = {"porcini", "tulip"}) {
    return QStringList{"batch"} + plants +
           QStringList{"--seeds", "1-3", "--texture-size", "32", "--triangles", "600", "--json", "-o", folder};
}

nlohmann::json reportOf(const Run& run) { return nlohmann::json::parse(run.output.toStdString()); }

} // namespace

class BatchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void seedsAreListsOfRanges() {
        QCOMPARE(must(parseSeeds("7, 2-4,3")), (std::vector{2, 3, 4, 7}));
        for (const char* text : {"", "4-2", "1,,2", "-3", "1-99999999", "0-200000", "one"}) {
            QVERIFY2(!parseSeeds(text), text);
        }
    }

    void aSecondRunDoesOnlyWhatIsMissingOrHasChanged() {
        const QTemporaryDir folder;
        QCOMPARE(reportOf(runUnderstory(batchInto(folder.path())))["exported"].size(), 6U);
        const QImage sheet(folder.filePath("contact-sheet.png"));
        QVERIFY(sheet.copy(0, 0, 256, 256) != sheet.copy(256, 0, 256, 256));
        QVERIFY(QFile::remove(folder.filePath("tulip_2/tulip_2.fbx")));
        const auto again = reportOf(runUnderstory(batchInto(folder.path())));
        QVERIFY(again["exported"] == nlohmann::json::array({"tulip_2"}) && again["skipped"].size() == 5);
        QCOMPARE(QImage(folder.filePath("contact-sheet.png")), sheet);
        QCOMPARE(reportOf(runUnderstory(batchInto(folder.path()) << "--set" << "age=0.5"))["exported"].size(), 6U);
    }

    void anImageCountsByWhatIsInIt() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("leaf.png");
        const auto exportedWith = [&](Qt::GlobalColor colour) {
            QImage image(16, 16, QImage::Format_RGB32);
            image.fill(colour);
            image.save(file);
            return reportOf(runUnderstory(batchInto(folder.path(), {"tulip"})
                                          << "--set" << "materials.leaf.files.albedo=" + file))["exported"]
                .size();
        };
        QCOMPARE(exportedWith(Qt::green), 3U);
        QCOMPARE(exportedWith(Qt::green), 0U);
        QCOMPARE(exportedWith(Qt::red), 3U);
    }

    void oneFailureDoesNotStopTheRest() {
        const QTemporaryDir folder;
        must(writeFile(toPath(folder.filePath("broken.plant")), "{"));
        const Run run = runUnderstory(batchInto(folder.path(), {folder.filePath("broken.plant"), "porcini"}));
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "broken_1: failed: " + folder.filePath("broken.plant"));
        QVERIFY(reportOf(run)["exported"].size() == 3 && reportOf(run)["failed"].size() == 3);
        VERIFY_CONTAINS(runUnderstory(batchInto(folder.path(), {"porcini", "other/Porcini.plant"})).errors,
                        "under one name");
    }

    void shardsUnderGnuParallelMakeTheSameFilesAsOneRun() {
        const QTemporaryDir folder;
        QCOMPARE(runUnderstory(batchInto(folder.filePath("whole"))).status, 0);
        const Run run =
            runProgram("parallel", QStringList{"--will-cite", "--quote", "--jobs", "2", UNDERSTORY_PROGRAM} +
                                       batchInto(folder.filePath("split")) +
                                       QStringList{"--shard", "{}/4", ":::", "1", "2", "3", "4"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors.count(": exported"), 6);
        for (const QString& name : QDir(folder.filePath("whole")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QVERIFY(filesIn(folder.filePath("split/" + name)) == filesIn(folder.filePath("whole/" + name)));
        }
        QVERIFY(QFile::exists(folder.filePath("split/contact-sheet_4-of-4.png")));
        QCOMPARE(runUnderstory(batchInto(folder.path()) << "--shard" << "5/4").status, 2);
    }
};

} // namespace understory::testing

QTEST_GUILESS_MAIN(understory::testing::BatchTest)
#include "batch_test.moc"
