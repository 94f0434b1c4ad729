#include "core/io/Reading.h"

#include "core/io/Columns.h"
#include "core/io/Decoding.h"

#include <algorithm>

namespace carom {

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
                const auto known = std::ranges::count_if(
                    row.cells, [](const QString& cell) { return parseHeading(cell).has_value(); });
                if (known > best.known && (separator != ' ' || best.known < fewestKnown)) {
                    best = {text, separator, row, known,
                            texts.size() > 1 && row.cells.join("").toUtf8().size() == row.cells.join("").size()};
                }
            }
        }
    }
    return best.known >= fewestKnown ? std::optional(best) : std::nullopt;
}

} // namespace carom
