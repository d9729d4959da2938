#pragma once

#include "generator/core/param.h"

#include <QSaveFile>

#include <filesystem>
#include <list>
#include <vector>

namespace understory {

inline FilePath toPath(const QString& text) { return text.toStdU16String(); }
inline QString toQString(const FilePath& path) { return QString::fromStdU16String(path.u16string()); }

/// A whole file, or a Qt resource. A file of more than `maxBytes` is refused.
Result<std::string> readFile(const QString& path, qint64 maxBytes);

/// Files that replace their earlier versions together. Until `commit`, and if anything fails, the earlier ones stay.
class StagedFiles {
public:
    /// `inputs` are the artist's own files, which are never written over.
    explicit StagedFiles(std::vector<FilePath> inputs = {}) : inputs_(std::move(inputs)) {}

    /// Makes the folder too. Different files may be written from different threads.
    Result<QSaveFile*> open(const FilePath& path);
    Status write(const FilePath& path, std::string_view bytes);
    /// Of those opened so far, without their folders.
    [[nodiscard]] std::vector<std::string> names() const;
    Result<std::vector<FilePath>> commit();

private:
    std::vector<FilePath> inputs_;
    std::list<QSaveFile> files_;
};

Error writeError(const QFileDevice& file);
Status writeAll(QFileDevice& file, std::string_view bytes);
Status makeFolder(const FilePath& folder);
Status writeFile(const FilePath& path, std::string_view bytes);

} // namespace understory
