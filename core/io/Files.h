#pragma once

#include "core/io/FileError.h"

#include <QByteArray>
#include <QFileDevice>

#include <memory>
#include <optional>

namespace carom {

/// Throws FileError, without reading, for what is not a plain file of a sensible size.
std::unique_ptr<QIODevice> openToRead(const QString& path);
/// contentOf() and readFile() give the whole content, or throw FileError.
QByteArray contentOf(QIODevice& file);
QByteArray readFile(const QString& path);

/// Tells one content of a file from any other. Its time stamp would not: copying and syncing change that.
using Fingerprint = QByteArray;
Fingerprint fingerprintOf(const QByteArray& content);
/// Nothing if there is no file, or it cannot be read.
std::optional<Fingerprint> fingerprintOfFile(const QString& path);

/// A file that is written piece by piece, and takes the old one's place only on commit(). Where the folder allows no
/// such exchange, commit() writes into the old file. Failures throw FileError.
class SafeFile {
public:
    explicit SafeFile(const QString& path);
    void write(const QByteArray& content);
    void commit();

private:
    QString m_path;
    std::unique_ptr<QFileDevice> m_draft;
    QByteArray m_pending;
};

/// Writes through a SafeFile, so that a failure, which throws FileError, leaves the old one whole.
void writeFile(const QString& path, const QByteArray& content);

} // namespace carom
