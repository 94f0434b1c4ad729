#include "core/io/AnyFile.h"

#include "core/io/Files.h"
#include "core/io/TableReader.h"
#include "core/scene/Limits.h"
#include "core/text/ProblemText.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace carom {

LoadedScene parseAny(const QByteArray& bytes)
{
    const QString start =
        QString(QStringDecoder(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8))(
                    bytes.left(1000)))
            .trimmed();
    const bool isJson = start.startsWith('{') || bytes.trimmed().isEmpty();
    // Counting is quick, and spares the memory for a file that is far too full.
    constexpr qsizetype slack = 100'000;
    if (bytes.count(isJson ? '{' : '\n') > static_cast<qsizetype>(limits::maxBalls) + slack) {
        throw FileError(describe({Problem::Kind::TooManyBalls}));
    }
    if (isJson) {
        return parseScene(bytes);
    }
    std::optional<LoadedScene> loaded = readTable(bytes);
    loaded = loaded ? std::move(loaded) : readParticles(bytes);
    if (!loaded) {
        throw FileError(QCoreApplication::translate(
            "AnyFile",
            "This is not a Carom scene, a particle file, or a table with the headings x, y, vx, vy, mass and radius."));
    }
    loaded->imported = true;
    return validated(std::move(*loaded));
}

LoadedScene loadAny(const QString& path)
{
    return parseAny(readFile(path));
}

} // namespace carom
