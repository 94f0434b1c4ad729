#include "core/io/Files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace carom {

namespace {

constexpr qint64 maxMegabytes = 512; // The most balls that a scene can hold take about 400.

struct Files {
    Q_DECLARE_TR_FUNCTIONS(carom::Files)
};

[[noreturn]] void refuseToRead(const QIODevice& file)
{
    throw FileError(Files::tr("The file cannot be read: %1").arg(file.errorString()));
}

void refuseUnlessPlain(const QFileInfo& info)
{
    if (info.exists() && !info.isFile()) {
        throw FileError(Files::tr("This is a folder, a pipe or a device, not a file."));
    }
}

} // namespace

std::unique_ptr<QIODevice> openToRead(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        throw FileError(Files::tr("There is no such file."));
    }
    refuseUnlessPlain(info);
    if (info.size() > maxMegabytes * 1'000'000) {
        throw FileError(Files::tr("The file is larger than %1 MB.").arg(maxMegabytes));
    }
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        refuseToRead(*file);
    }
    return file;
}

QByteArray contentOf(QIODevice& file)
{
    file.seek(0);
    QByteArray content = file.readAll();
    if (content.size() < file.size()) {
        refuseToRead(file);
    }
    return content;
}

QByteArray readFile(const QString& path)
{
    return contentOf(*openToRead(path));
}

Fingerprint fingerprintOf(const QByteArray& content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex();
}

std::optional<Fingerprint> fingerprintOfFile(const QString& path)
{
    try {
        return fingerprintOf(readFile(path));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

SafeFile::SafeFile(const QString& path) : m_file(path)
{
    refuseUnlessPlain(QFileInfo(path)); // QSaveFile would put a plain file in its place.
    if (!QFileInfo(path).dir().exists()) {
        throw FileError(Files::tr("There is no such folder."));
    }
    check(m_file.open(QIODevice::WriteOnly));
}

void SafeFile::write(const QByteArray& content)
{
    check(m_file.write(content) == content.size());
}

void SafeFile::commit()
{
    // A full disk may show only when the last bytes are flushed.
    check(m_file.flush() && m_file.commit());
}

void SafeFile::check(bool succeeded) const
{
    if (!succeeded) {
        throw FileError(Files::tr("The file cannot be written: %1").arg(m_file.errorString()));
    }
}

void writeFile(const QString& path, const QByteArray& content)
{
    SafeFile file(path);
    file.write(content);
    file.commit();
}

} // namespace carom
