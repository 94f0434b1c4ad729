#pragma once

#include "core/io/FileError.h"

#include <QByteArray>
#include <QSaveFile>

#include <memory>
#include <optional>

namespace carom {

/// Throws FileError, without reading, for what is not a plain file of a sensible size.
std::unique_ptr<QIODevice> openToRead(const QString& path);
/// From its start to its end. Both throw FileError.
QByteArray contentOf(QIODevice& file);
QByteArray readFile(const QString& path);

/// Tells one content of a file from any other. Its time stamp would not: copying and syncing change that.
using Fingerprint = QByteArray;
Fingerprint fingerprintOf(const QByteArray& content);
/// Nothing if there is no file, or it cannot be read.
std::optional<Fingerprint> fingerprintOfFile(const QString& path);

/// A file that is written piece by piece, and takes the old one's place only on commit(). Failures throw FileError.
class SafeFile {
public:
    explicit SafeFile(const QString& path);
    void write(const QByteArray& content);
    void commit();

private:
    void check(bool succeeded) const;

    QSaveFile m_file;
};

/// Replaces the file in one step, so that a failure, which throws FileError, leaves the old one whole.
void writeFile(const QString& path, const QByteArray& content);

} // namespace carom
