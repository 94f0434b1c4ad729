#include "core/io/SizeCheck.h"

#include "core/io/FileError.h"
#include "core/scene/Limits.h"
#include "core/text/ProblemText.h"

#include <QCoreApplication>
#include <QIODevice>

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

} // namespace

void checkSize(QIODevice& file, bool isJson)
{
    isJson ? checkSizeOfJson(file) : checkSizeOfTable(file);
}

} // namespace carom
