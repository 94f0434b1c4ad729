#include "core/io/Reading.h"

#include "core/io/Columns.h"
#include "core/io/Decoding.h"

#include <algorithm>

namespace carom {

namespace {

/// A lone # before the headings marks their line as a comment, unless the rows have a cell under it.
bool beginsWithCommentSign(const Reading& reading)
{
    if (reading.headings.cells.front() != "#" || !reading.separator.isSpace()) {
        return false;
    }
    CellReader reader(QStringView(reading.text).left(100'000), reading.separator);
    while (const auto row = reader.next()) {
        const qsizetype width = reading.separator == ' ' ? row->cells.size() : row->width;
        if (row->line > reading.headings.line && width >= reading.headings.cells.size()) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Reading> bestReading(const QByteArray& bytes)
{
    constexpr int mostTitleRows = 30; // Titles and notes may stand above the headings.
    constexpr qsizetype fewestKnown = 2;
    const QStringList texts = decodings(bytes);
    Reading best;
    for (const QString& text : texts) {
        for (const QChar separator : QStringLiteral("\t;,| ")) {
            CellReader reader(QStringView(text).left(100'000), separator);
            for (int count = 0; count <= mostTitleRows; ++count) {
                const CellRow row = reader.next().value_or(CellRow());
                const auto known = std::ranges::count_if(row.cells, [](const QString& cell) {
                    const auto heading = parseHeading(cell);
                    return heading && describesBall(heading->column);
                });
                if (known > best.known && (separator != ' ' || best.known < fewestKnown)) {
                    best = {text, separator, row, known,
                            texts.size() > 1 && row.cells.join("").toUtf8().size() == row.cells.join("").size()};
                }
            }
        }
    }
    if (best.known < fewestKnown) {
        return std::nullopt;
    }
    if (beginsWithCommentSign(best)) {
        best.headings.cells.removeFirst();
    }
    return best;
}

} // namespace carom
