#include "core/io/Files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace carom {

namespace {

constexpr qint64 maxMegabytes = 512; // The most balls that a scene can hold take about 400.
constexpr qint64 bytesPerWrite = 1 << 16;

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

void checkWriting(bool succeeded, const QIODevice& file)
{
    if (!succeeded) {
        throw FileError(Files::tr("The file cannot be written: %1").arg(file.errorString()));
    }
}

/// The system takes what still fits without complaint, and names the cause only when it is given the rest. Qt's own
/// buffer never tries that, so the file must have none.
void writeAll(QIODevice& file, QByteArrayView content)
{
    while (!content.isEmpty()) {
        const qint64 written = file.write(content.data(), content.size());
        checkWriting(written > 0, file);
        content = content.sliced(written);
    }
}

void copyRange(QIODevice& source, QIODevice& target, qint64 from, qint64 to)
{
    checkWriting(source.seek(from), source);
    checkWriting(target.seek(from), target);
    while (source.pos() < to) {
        const QByteArray piece = source.read(std::min(bytesPerWrite, to - source.pos()));
        checkWriting(!piece.isEmpty(), source);
        writeAll(target, piece);
    }
}

/// What goes beyond the old end is written first, so that a full disk shows while the old content is still whole.
void writeInPlace(QIODevice& source, const QString& path)
{
    QFile target(path);
    checkWriting(target.open(QIODevice::ReadWrite | QIODevice::Unbuffered), target);
    const qint64 oldSize = target.size();
    const qint64 shared = std::min(oldSize, source.size());
    try {
        copyRange(source, target, shared, source.size());
    } catch (const FileError&) {
        target.resize(oldSize);
        throw;
    }
    copyRange(source, target, 0, shared);
    checkWriting(target.resize(source.size()), target);
}

/// In a folder that all may write to, the sticky bit lets only its owner replace a file.
bool isHeldByOwner([[maybe_unused]] const QFileInfo& file)
{
#ifdef Q_OS_UNIX
    struct stat folder{};
    return file.exists() && file.ownerId() != geteuid() &&
           stat(QFile::encodeName(file.canonicalPath()).constData(), &folder) == 0 && (folder.st_mode & S_ISVTX) != 0;
#else
    return false;
#endif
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

SafeFile::SafeFile(const QString& path) : m_path(path), m_draft(std::make_unique<QSaveFile>(path))
{
    const QFileInfo info(path);
    refuseUnlessPlain(info); // QSaveFile would put a plain file in its place.
    if (!info.dir().exists()) {
        throw FileError(Files::tr("There is no such folder."));
    }
    if (info.exists() && !info.isWritable()) {
        throw FileError(Files::tr("The file is write-protected."));
    }
    if (!isHeldByOwner(info) && m_draft->open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return;
    }
    if (!info.exists()) {
        checkWriting(!QFileInfo(info.absolutePath()).isWritable(), *m_draft);
        throw FileError(Files::tr("The folder is write-protected."));
    }
    // QSaveFile's own fallback would empty the old file before the new content is complete.
    m_draft = std::make_unique<QTemporaryFile>();
    checkWriting(m_draft->open(QIODevice::ReadWrite | QIODevice::Unbuffered), *m_draft);
}

void SafeFile::write(const QByteArray& content)
{
    m_pending += content;
    if (m_pending.size() >= bytesPerWrite) {
        writeAll(*m_draft, std::exchange(m_pending, {}));
    }
}

void SafeFile::commit()
{
    writeAll(*m_draft, std::exchange(m_pending, {}));
    if (auto* replacement = qobject_cast<QSaveFile*>(m_draft.get())) {
        checkWriting(replacement->commit(), *replacement);
    } else {
        writeInPlace(*m_draft, m_path);
    }
}

void writeFile(const QString& path, const QByteArray& content)
{
    SafeFile file(path);
    file.write(content);
    file.commit();
}

} // namespace carom
