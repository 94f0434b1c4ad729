#pragma once

// Finds the headings of a table, and tells which columns and units they stand for.

#include "core/io/tables/Csv.h"

namespace carom {

enum class Column : std::uint8_t { X, Y, VelocityX, VelocityY, Mass, Radius, Name, Color, Velocity, Time };

/// Whether the column is one of a table of balls. The other columns only tell what kind of table it is.
constexpr bool describesBall(Column column)
{
    return column <= Column::Color;
}

struct ColumnHeading {
    Column column;
    QString unit; ///< As written; empty if there is none.
};

/// Knows symbols and the names in all three languages, in any letter case, with a unit in any usual form.
std::optional<ColumnHeading> parseHeading(const QString& text);
/// A value in that unit as SI; nothing if the unit does not suit the column. No unit means SI.
std::optional<double> inSiUnits(double value, const QString& unit, Column column);
/// The first unit in a title that may be meant for the column and is not SI, as it is written; empty if there is none.
QString otherUnitIn(const QString& title, Column column);

/// One way of reading a file, up to its headings.
struct CsvLayout {
    QString text;
    QChar separator;
    CsvRow headings;
    qsizetype known = 0;
    bool guessed = false;         ///< Nothing in the headings confirms the encoding.
    std::vector<CsvRow> titles{}; ///< The rows above the headings, in each encoding that the file may have.
};

/// The encoding, separator and row that give the most known headings; nothing if the file is no table of balls.
std::optional<CsvLayout> findCsvLayout(const QByteArray& bytes);

} // namespace carom
