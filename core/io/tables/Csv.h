#pragma once

#include <QStringList>

#include <map>
#include <optional>

// Reading and writing the rows and cells of a table as spreadsheets do.
namespace carom {

struct CsvRow {
    qsizetype line = 0;  ///< Where it begins, from 1.
    QStringList cells;   ///< Without the empty ones at the end.
    qsizetype width = 0; ///< The number of cells, with the empty ones at the end.
};

/// Splits a text into rows and trimmed cells, one row at a time, as spreadsheets write them: a cell in quotation marks
/// may hold separators and line ends. A space as the separator stands for any run of blanks.
class CsvReader {
public:
    CsvReader(QStringView text, QChar separator) : m_rest(text), m_separator(separator) {}

    /// Skips rows without any content; nothing at the end.
    std::optional<CsvRow> next();

private:
    bool separates(QChar sign) const { return sign == m_separator || (m_separator == ' ' && sign == '\t'); }
    /// Whether a quotation mark comes next that begins a quoted cell. A ditto mark, or one left open, is plain text.
    bool opensQuote() const;
    QString takeCell();

    QStringView m_rest;
    QChar m_separator;
    qsizetype m_line = 1;
};

/// Throws a FileError that names the line.
[[noreturn]] void refuseLine(qsizetype line, const QString& cause);
/// Reads only digits with at most one decimal mark, but quickly.
std::optional<double> plainNumberIn(const QString& cell);
/// Refuses the line unless the cell is a number.
double numberIn(const QString& cell, qsizetype line);
/// Takes out marks between thousands where they can be nothing else: 1,250.5 and 1.250,5 and 1 250 and 1,000,000.
QString ungrouped(const QString& cell);

/// The mark in 1.234 or 1,234 is a decimal mark only if another number of the table shows that.
class DecimalMarks {
public:
    explicit DecimalMarks(QChar separator = {}) : m_certain(separator == ',' ? "." : "") {}

    void note(const QString& cell, qsizetype line);
    /// Refuses the first line whose number is still in doubt.
    void refuseDoubts() const;

private:
    QString m_certain;                                       ///< Those that were seen as a decimal mark.
    std::map<QChar, std::pair<qsizetype, QString>> m_doubts; ///< The first cell in which each might group thousands.
};

/// A user's text on one line, behind an apostrophe if a spreadsheet would take it for a formula, or turn it into a
/// number or a date as it does "007" and "1-2".
QString guardedText(const QString& text);
/// Takes off the apostrophe that guardedText() has added.
QString unguardedText(const QString& cell);

enum class CsvDialect : std::uint8_t {
    Plain,      ///< For programs: commas, decimal points and fixed headings.
    Commas,     ///< For spreadsheets: with a byte order mark, and headings in the present language.
    Semicolons, ///< For spreadsheets with decimal commas, such as German ones.
};

/// The dialect of a spreadsheet in the present language.
CsvDialect spreadsheetDialect();
/// The first line of a table, with what must stand before it.
QByteArray csvHeadings(const QStringList& headings, CsvDialect dialect);
QByteArray csvLine(QStringList cells, CsvDialect dialect);
/// With as many digits as it needs to read back bit for bit.
QString csvNumber(double value, CsvDialect dialect = CsvDialect::Plain);

} // namespace carom
