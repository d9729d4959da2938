#include "app/pipeline/files.h"

#include <QFile>
#include <fmt/core.h>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace understory {

Result<std::string> readFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Error{fmt::format("{}: cannot read: {}", path.toStdString(), file.errorString().toStdString())};
    }
    const QByteArray bytes = file.read(maxBytes + 1);
    if (bytes.size() > maxBytes) {
        return Error{fmt::format("{}: larger than the limit of {} MB", path.toStdString(), maxBytes >> 20)};
    }
    return bytes.toStdString();
}

Error writeError(const QFileDevice& file) {
    return {fmt::format("{}: cannot write: {}", file.fileName().toStdString(), file.errorString().toStdString())};
}

Status writeAll(QFileDevice& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0) {
            return writeError(file);
        }
        bytes.remove_prefix(written);
    }
    return {};
}

Status makeFolder(const FilePath& folder) {
    std::error_code error;
    if (!folder.empty() && !std::filesystem::create_directories(folder, error) && error) {
        return Error{fmt::format("{}: cannot make the folder: {}", folder.string(), error.message())};
    }
    return {};
}

Result<QSaveFile*> StagedFiles::open(const FilePath& path) {
    std::error_code absent;
    if (std::ranges::any_of(inputs_,
                            [&](const FilePath& input) { return std::filesystem::equivalent(input, path, absent); })) {
        return Error{path.string() + ": a material reads this image, so it is not written over; choose another place"};
    }
    if (std::ranges::any_of(files_, [&](const QSaveFile& file) {
            return file.fileName().compare(toQString(path), Qt::CaseInsensitive) == 0;
        })) {
        return Error{path.string() + ": two of the files to be written have this name"};
    }
    RETURN_IF_FAILED(makeFolder(path.parent_path()));
    QSaveFile& file = files_.emplace_back(toQString(path));
    // Unbuffered, so that a full disk shows in the write that meets it.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return writeError(file);
    }
    return &file;
}

Status StagedFiles::write(const FilePath& path, std::string_view bytes) {
    const Result<QSaveFile*> file = open(path);
    RETURN_IF_FAILED(file);
    return writeAll(**file, bytes);
}

std::vector<std::string> StagedFiles::names() const {
    std::vector<std::string> found;
    for (const QSaveFile& file : files_) {
        found.push_back(toPath(file.fileName()).filename().string());
    }
    return found;
}

Result<std::vector<FilePath>> StagedFiles::commit() {
#ifdef Q_OS_UNIX
    // All reach the disk before any is renamed, so that the renames follow each other at once and none meets a full
    // disk.
    for (const QSaveFile& file : files_) {
        if (::fsync(file.handle()) != 0 && errno != EINVAL) {
            return Error{
                fmt::format("{}: cannot write: {}", file.fileName().toStdString(), qt_error_string().toStdString())};
        }
    }
#endif
    std::vector<FilePath> paths;
    for (QSaveFile& file : files_) {
        if (!file.commit()) {
            return writeError(file);
        }
        paths.push_back(toPath(file.fileName()));
    }
    return paths;
}

Status writeFile(const FilePath& path, std::string_view bytes) {
    StagedFiles files;
    RETURN_IF_FAILED(files.write(path, bytes));
    RETURN_IF_FAILED(files.commit());
    return {};
}

} // namespace understory
