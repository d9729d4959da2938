#pragma once

#include "app/export/export.h"
#include "app/pipeline/library.h"

#include <QProcess>
#include <QTest>
#include <opencv2/core.hpp>

#include <set>

namespace understory::testing {

/// The value of a result that must be good. A failure ends the whole test program, with its message.
template <class T>
T must(Result<T> result) {
    if (!result) {
        qFatal("%s", result.error().message.c_str());
    }
    return std::move(*result);
}

/// The message of a result that should have failed, or a note that it did not.
template <class T>
QString errorOf(const Result<T>& result) {
    return result ? "(no error)" : QString::fromStdString(result.error().message);
}

/// A built-in species with settings applied, as `--set` would.
Document species(const std::string& id, const std::vector<std::string>& settings = {});
/// An age at which a species is quick to write and read: its own, unless it is a tree, which takes minutes as OBJ.
std::string handyAgeOf(const std::string& id);
/// Adds a row for each built-in species, in a column `id`.
void addSpeciesRows();

/// The same for a few unlike species, or for all if UNDERSTORY_TEST_ALL is set.
void addSampleRows(const std::vector<std::string>& sample);

/// For the generic target, unless another is named.
ExportOptions exportOptions(const QString& folder, const std::string& name, const std::set<MeshFormat>& formats,
                            const std::string& target = defaultTargetId);

std::size_t organIndex(const Document& document, std::string_view id);
Organ& organNamed(Document& document, std::string_view id);
Material& materialNamed(Document& document, std::string_view id);
const Submesh& submeshOf(const Mesh& mesh, const Document& document, std::string_view organ);
std::span<const Vertex> verticesOf(const Mesh& mesh, const Document& document, std::string_view organ);

/// Each value is random, but the same on every run.
Image noiseImage(ivec2 size, int channels, int seed);
TextureSet bakeOnCpu(const Material& material);

/// Sets a number to one end of its hard range. Returns false for other kinds of parameter.
bool pushToEnd(const Param& param, bool high);

/// How many of the material's triangles lie on each texel of a square texture.
cv::Mat1i uvCoverage(const Mesh& mesh, std::size_t material, int size);

struct Run {
    int status;
    QByteArray output;
    QString errors;
};

/// Runs a program without a display. `environment` holds extra NAME=VALUE entries.
Run runProgram(const QString& program, const QStringList& arguments, const QStringList& environment = {});
/// Runs a script, named by its path under `tests/`, in Blender.
Run runBlender(const QString& script, const QStringList& arguments);
Run runUnderstory(const QStringList& arguments, const QStringList& environment = {});

QByteArray contentsOf(const QString& file);
/// Every file in the folder, hidden ones too, by name.
QMap<QString, QByteArray> filesIn(const QString& folder);

} // namespace understory::testing

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
#define VERIFY_WITHIN(value, low, high) \
    QVERIFY2((value) >= (low) && (value) <= (high), \
             qPrintable(QString(#value " is %1, outside %2 to %3").arg(value).arg(low).arg(high)))
#define VERIFY_NEAR(value, wanted, tolerance) VERIFY_WITHIN(value, (wanted) - (tolerance), (wanted) + (tolerance))
