#include "core/io/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace carom {

namespace {

constexpr qint64 maxMegabytes = 512; // The most balls that a scene can hold take about 400.

struct Files {
    Q_DECLARE_TR_FUNCTIONS(carom::Files)
};

} // namespace

QByteArray readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        throw FileError(Files::tr("There is no such file."));
    }
    if (!info.isFile()) {
        throw FileError(Files::tr("This is a folder or a device, not a file."));
    }
    if (info.size() > maxMegabytes * 1'000'000) {
        throw FileError(Files::tr("The file is larger than %1 MB.").arg(maxMegabytes));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(Files::tr("The file cannot be read: %1").arg(file.errorString()));
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& content)
{
    if (!QFileInfo(path).dir().exists()) {
        throw FileError(Files::tr("There is no such folder."));
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit()) {
        throw FileError(Files::tr("The file cannot be written: %1").arg(file.errorString()));
    }
}

} // namespace carom
