#include "core/io/tables/CsvLayout.h"

#include "core/io/TextEncoding.h"
#include "core/io/tables/TableColumns.h"

#include <algorithm>

namespace carom {

namespace {

/// A lone # before the headings marks their line as a comment, unless the rows have a cell under it.
bool beginsWithCommentSign(const CsvLayout& layout)
{
    if (layout.headings.cells.front() != "#" || !layout.separator.isSpace()) {
        return false;
    }
    CsvReader reader(QStringView(layout.text).left(100'000), layout.separator);
    while (const auto row = reader.next()) {
        const qsizetype width = layout.separator == ' ' ? row->cells.size() : row->width;
        if (row->line > layout.headings.line && width >= layout.headings.cells.size()) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<CsvLayout> findCsvLayout(const QByteArray& bytes)
{
    constexpr int mostTitleRows = 30; // Titles and notes may stand above the headings.
    constexpr qsizetype fewestKnown = 2;
    const QStringList texts = decodings(bytes);
    CsvLayout best;
    for (const QString& text : texts) {
        for (const QChar separator : QStringLiteral("\t;,| ")) {
            CsvReader reader(QStringView(text).left(100'000), separator);
            for (int count = 0; count <= mostTitleRows; ++count) {
                const CsvRow row = reader.next().value_or(CsvRow());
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
    for (const QString& text : texts) {
        CsvReader reader(QStringView(text).left(100'000), best.separator);
        for (auto row = reader.next(); row && row->line < best.headings.line; row = reader.next()) {
            best.titles.push_back(*row);
        }
    }
    return best;
}

} // namespace carom
