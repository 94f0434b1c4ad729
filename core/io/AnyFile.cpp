#include "core/io/AnyFile.h"

#include "core/io/Files.h"
#include "core/io/TextEncoding.h"
#include "core/io/recordings/RecordingReader.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/tables/ParticleReader.h"
#include "core/io/tables/TableReader.h"
#include "core/scene/Limits.h"
#include "core/text/ProblemText.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

namespace carom {

namespace {

constexpr qint64 bytesPerPiece = 1 << 16;

void checkBallCount(std::size_t count)
{
    if (count > limits::maxBalls) {
        throw FileError(describe({Problem::Kind::TooManyBalls}));
    }
}

/// Counts the objects in each list of the top level, of which the balls are the longest.
void checkSizeOfJson(QIODevice& file)
{
    constexpr std::size_t deepestNesting = 1024; // The limit of Qt's parser.
    std::size_t depth = 0;
    std::size_t inList = 0;
    bool inText = false;
    bool escaped = false;
    for (QByteArray piece = file.read(bytesPerPiece); !piece.isEmpty(); piece = file.read(bytesPerPiece)) {
        for (const char sign : std::as_const(piece)) {
            if (inText) {
                inText = escaped || sign != '"';
                escaped = !escaped && sign == '\\';
            } else if (sign == '"') {
                inText = true;
            } else if (sign == '{' || sign == '[') {
                if (++depth > deepestNesting) {
                    throw FileError(QCoreApplication::translate("SizeCheck", "Brackets are nested more than %1 deep.")
                                        .arg(deepestNesting));
                }
                inList = depth < 3 ? 0 : inList + (depth == 3 ? 1 : 0);
                checkBallCount(inList);
            } else if ((sign == '}' || sign == ']') && depth > 0) {
                --depth;
            }
        }
    }
}

/// Counts the lines with at least three runs of digits, as every ball has and hardly any title.
void checkSizeOfTable(QIODevice& file)
{
    std::size_t rows = 0;
    std::size_t runs = 0;
    bool afterDigit = false;
    for (QByteArray piece = file.read(bytesPerPiece); !piece.isEmpty(); piece = file.read(bytesPerPiece)) {
        for (const char sign : std::as_const(piece)) {
            const bool digit = sign >= '0' && sign <= '9';
            runs = sign == '\n' || sign == '\r' ? 0 : runs + (digit && !afterDigit ? 1 : 0);
            rows += digit && !afterDigit && runs == 3 ? 1 : 0;
            afterDigit = sign == 0 ? afterDigit : digit; // UTF-16 has zeros in between.
        }
        checkBallCount(rows);
    }
}

LoadedScene readAny(QIODevice& file, const QString& name = {})
{
    const QByteArray start = jsonAsUtf8(file.peek(1000)).replace("\xef\xbb\xbf", "").trimmed();
    const bool isJson = start.startsWith('{') || start.isEmpty();
    if (auto recording = isJson ? std::nullopt : readRecording(file, name)) {
        return std::move(*recording);
    }
    // Read a piece at a time, a file that is plainly too large takes neither the memory nor the time of parsing it.
    isJson ? checkSizeOfJson(file) : checkSizeOfTable(file);
    const QByteArray bytes = contentOf(file);
    if (isJson) {
        return parseScene(bytes);
    }
    std::optional<LoadedScene> loaded = readTable(bytes);
    loaded = loaded ? std::move(loaded) : readParticles(bytes);
    if (!loaded) {
        throw FileError(QCoreApplication::translate(
            "AnyFile", "This is not a Carom scene, a recording or a table of balls. A recording needs headings such as "
                       "t, x1, x2 above its numbers, and a table of balls x, y, vx, vy, mass, radius."));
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
    return readAny(*openToRead(path), QFileInfo(path).fileName());
}

} // namespace carom
