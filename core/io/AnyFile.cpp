#include "core/io/AnyFile.h"

#include "core/io/Files.h"
#include "core/io/SizeCheck.h"
#include "core/io/TextEncoding.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/tables/ParticleReader.h"
#include "core/io/tables/TableReader.h"

#include <QBuffer>
#include <QCoreApplication>

namespace carom {

namespace {

LoadedScene readAny(QIODevice& file)
{
    const QByteArray start = jsonAsUtf8(file.peek(1000)).replace("\xef\xbb\xbf", "").trimmed();
    const bool isJson = start.startsWith('{') || start.isEmpty();
    checkSize(file, isJson);
    const QByteArray bytes = contentOf(file);
    if (isJson) {
        return parseScene(bytes);
    }
    std::optional<LoadedScene> loaded = readTable(bytes);
    loaded = loaded ? std::move(loaded) : readParticles(bytes);
    if (!loaded) {
        throw FileError(QCoreApplication::translate("AnyFile", "This is not a Carom scene or a table of balls. A table "
                                                               "needs a row of headings: x, y, vx, vy, mass, radius."));
    }
    loaded->imported = true;
    return validated(std::move(*loaded));
}

} // namespace

LoadedScene parseAny(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readAny(buffer);
}

LoadedScene loadAny(const QString& path)
{
    return readAny(*openToRead(path));
}

} // namespace carom
