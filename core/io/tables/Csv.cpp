#include "core/io/tables/Csv.h"

#include "core/io/FileError.h"
#include "core/text/numbers/NumberInput.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

bool endsLine(QChar sign)
{
    return sign == '\n' || sign == '\r';
}

/// A text that only looks guarded needs a guard too, or it would lose its own apostrophe when it is read back.
bool needsGuard(const QString& text)
{
    static const QRegularExpression risky(R"(^'*+(?:[=+\-@]|(?=\D*\d)[\d\s.,:/%eE+-]+$))");
    return text.normalized(QString::NormalizationForm_KC).contains(risky);
}

} // namespace

bool CsvReader::opensQuote() const
{
    if (m_rest.isEmpty() || m_rest.front() != '"') {
        return false;
    }
    qsizetype close = m_rest.indexOf('"', 1);
    while (close > 0 && m_rest.mid(close + 1).startsWith('"')) {
        close = m_rest.indexOf('"', close + 2);
    }
    const auto endsCell = [this](QChar sign) { return separates(sign) || endsLine(sign); };
    if (close < 0 || (close > 1 && endsCell(m_rest[1]) && endsCell(m_rest[close - 1]) && m_rest[1] != ' ')) {
        return false;
    }

    // Numbers among several lines are the rows of balls.
    constexpr int fewestInRow = 2;
    const QStringView content = m_rest.sliced(1, close - 1);
    int numbers = 0;
    const bool hasLines = std::ranges::any_of(content, endsLine);
    for (auto cell = content.begin(); hasLines && cell != content.end() && numbers < fewestInRow;) {
        const auto end = std::find_if(cell, content.end(), endsCell);
        numbers += plainNumberIn(QStringView(cell, end).toString()) ? 1 : 0;
        cell = end == content.end() ? end : end + 1;
    }
    return numbers < fewestInRow;
}

QString CsvReader::takeCell()
{
    while (!m_rest.isEmpty() && (m_rest.front() == ' ' || (m_separator == ' ' && m_rest.front() == '\t'))) {
        m_rest = m_rest.mid(1);
    }
    bool quoted = opensQuote();
    if (!quoted) {
        const auto end = std::ranges::find_if(m_rest, [this](QChar sign) { return separates(sign) || endsLine(sign); });
        const QStringView plain(m_rest.begin(), end);
        m_rest = m_rest.sliced(plain.size());
        return plain.trimmed().toString();
    }
    QString cell;
    qsizetype at = 1;
    for (; at < m_rest.size() && (quoted || !(separates(m_rest[at]) || endsLine(m_rest[at]))); ++at) {
        if (quoted && m_rest[at] == '"') {
            quoted = m_rest.mid(at + 1).startsWith('"');
            cell += quoted ? m_rest[at++] : QString();
        } else {
            m_line += m_rest[at] == '\n' ? 1 : 0;
            cell += m_rest[at];
        }
    }
    m_rest = m_rest.mid(at);
    return cell.trimmed();
}

std::optional<CsvRow> CsvReader::next()
{
    while (!m_rest.isEmpty()) {
        CsvRow row{m_line, {}};
        row.cells.reserve(8);
        row.cells << takeCell();
        while (!m_rest.isEmpty() && !endsLine(m_rest.front())) {
            m_rest = m_rest.mid(1);
            row.cells << takeCell();
        }
        m_rest = m_rest.mid(m_rest.startsWith(u"\r\n") ? 2 : std::min<qsizetype>(m_rest.size(), 1));
        ++m_line;
        row.width = row.cells.size();
        while (!row.cells.isEmpty() && row.cells.back().isEmpty()) {
            row.cells.removeLast();
        }
        if (!row.cells.isEmpty()) {
            return row;
        }
    }
    return std::nullopt;
}

void refuseLine(qsizetype line, const QString& cause)
{
    throw FileError(QCoreApplication::translate("CsvReader", "Line %1: %2").arg(line).arg(cause));
}

std::optional<double> plainNumberIn(const QString& cell)
{
    QVarLengthArray<char, 32> ascii(cell.size());
    std::ranges::transform(cell, ascii.begin(), [](QChar sign) {
        return sign == ','
                   ? '.'
                   : (sign == u'−' ? '-' : (sign.unicode() > 0 && sign.unicode() < 0x80 ? sign.toLatin1() : '?'));
    });
    bool plain = false;
    const double value = QByteArrayView(ascii.data(), ascii.size()).toDouble(&plain);
    return plain && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double numberIn(const QString& cell, qsizetype line)
{
    if (const auto value = plainNumberIn(cell)) {
        return *value;
    }
    if (cell.isEmpty()) {
        refuseLine(line, QCoreApplication::translate("CsvReader", "A cell that needs a number is empty."));
    }
    const auto parsed = parseNumber(cell.left(100));
    if (const auto* error = std::get_if<NumberError>(&parsed); error || cell.size() > 100) {
        refuseLine(line, QCoreApplication::translate("CsvReader", "“%1”: %2")
                             .arg(cell.left(30), describe(error ? *error : NumberError::NotANumber)));
    }
    return std::get<double>(parsed);
}

QString ungrouped(const QString& cell)
{
    static const QRegularExpression grouped(
        R"(^([-+−]?[1-9]\d{0,2}([.,'’ \x{a0}\x{202f}])\d{3}((?:\2\d{3})*))((?!\2)[.,]\d+)?$)");
    const QRegularExpressionMatch match = grouped.match(cell);
    const bool certain = match.capturedLength(3) > 0 || match.capturedLength(4) > 0 ||
                         !QStringView(u".,").contains(match.capturedView(2));
    return certain ? match.captured(1).remove(match.captured(2)) + match.captured(4) : cell;
}

void DecimalMarks::note(const QString& cell, qsizetype line)
{
    static const QRegularExpression maybeThousands(R"(^[-+−]?[1-9]\d{0,2}[.,]\d{3}$)");
    for (const QChar mark : {QChar('.'), QChar(',')}) {
        if (!m_certain.contains(mark) && cell.contains(mark)) {
            cell.contains(maybeThousands) ? void(m_doubts.try_emplace(mark, line, cell)) : void(m_certain += mark);
        }
    }
}

void DecimalMarks::refuseDoubts() const
{
    for (const auto& [mark, doubt] : m_doubts) {
        if (!m_certain.contains(mark)) {
            refuseLine(doubt.first,
                       QCoreApplication::translate(
                           "CsvReader",
                           "In “%1”, the mark may be a decimal mark or group thousands. Add a 0 at the end for "
                           "the first, or take the mark out for the second.")
                           .arg(doubt.second));
        }
    }
}

QString guardedText(const QString& text)
{
    const QString plain = text.simplified();
    return (needsGuard(plain) ? "'" : "") + plain;
}

QString unguardedText(const QString& cell)
{
    return cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

CsvDialect spreadsheetDialect()
{
    return QLocale().decimalPoint() == "," ? CsvDialect::Semicolons : CsvDialect::Commas;
}

QByteArray csvHeadings(const QStringList& headings, CsvDialect dialect)
{
    return (dialect == CsvDialect::Plain ? "" : "\xef\xbb\xbf") + csvLine(headings, dialect);
}

QByteArray csvLine(QStringList cells, CsvDialect dialect)
{
    // LibreOffice splits at commas, semicolons and tabs all at once, so even a decimal comma between semicolons needs
    // quotation marks.
    for (QString& cell : cells) {
        if (std::ranges::any_of(std::as_const(cell),
                                [](QChar sign) { return QStringView(u",;\t\"\r\n").contains(sign); })) {
            cell = '"' + cell.replace('"', "\"\"") + '"';
        }
    }
    return cells.join(dialect == CsvDialect::Semicolons ? ';' : ',').toUtf8() +
           (dialect == CsvDialect::Plain ? "\n" : "\r\n");
}

QString csvNumber(double value, CsvDialect dialect)
{
    return QString::number(value + 0.0, 'g', QLocale::FloatingPointShortest)
        .replace('.', dialect == CsvDialect::Semicolons ? ',' : '.');
}

} // namespace carom
