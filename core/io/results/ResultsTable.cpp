#include "core/io/results/ResultsTable.h"

#include "core/io/tables/CsvReader.h"

#include <QCoreApplication>
#include <QLocale>

namespace carom {

namespace {

class ResultsTable {
    Q_DECLARE_TR_FUNCTIONS(carom::ResultsTable)

public:
    explicit ResultsTable(CsvDialect dialect) : m_dialect(dialect) {}

    QStringList headings(std::size_t questions) const;
    QStringList row(const StudentResult& student, const QString& shortPath) const;

private:
    QString number(double value) const;
    QString cellOf(const MarkedAnswer& answer) const;

    CsvDialect m_dialect;
};

QString ResultsTable::number(double value) const
{
    return QString::number(value + 0.0, 'g', QLocale::FloatingPointShortest)
        .replace('.', m_dialect == CsvDialect::Semicolons ? ',' : '.');
}

QString ResultsTable::cellOf(const MarkedAnswer& answer) const
{
    if (const auto* choice = std::get_if<std::size_t>(&answer.value)) {
        return letterOf(*choice);
    }
    if (const auto* value = std::get_if<double>(&answer.value)) {
        return number(*value);
    }
    if (const auto* arrow = std::get_if<Vec2>(&answer.value)) {
        return arrow->y == 0 ? number(arrow->x) : '(' + number(arrow->x) + " | " + number(arrow->y) + ')';
    }
    return guardedText(answer.text);
}

QStringList ResultsTable::headings(std::size_t questions) const
{
    const bool isPlain = m_dialect == CsvDialect::Plain;
    QStringList cells = isPlain ? QStringList{"name", "file"} : QStringList{tr("Name"), tr("File")};
    const QStringList ofQuestion = isPlain ? QStringList{"first%1", "firstRight%1", "later%1", "laterRight%1"}
                                           : QStringList{tr("%1: first answer"), tr("%1: first is right"),
                                                         tr("%1: later answer"), tr("%1: later is right")};
    for (std::size_t question = 1; question <= questions; ++question) {
        for (const QString& heading : ofQuestion) {
            cells << heading.arg(question);
        }
    }
    return cells + (isPlain ? QStringList{"rightAtFirst", "rightInTheEnd", "trials", "ownValues", "varied", "finding"}
                            : QStringList{tr("Right at first"), tr("Right in the end"), tr("Trials"),
                                          tr("Answers with own values"), tr("Varied"), tr("Finding")});
}

QStringList ResultsTable::row(const StudentResult& student, const QString& shortPath) const
{
    QStringList cells{guardedText(student.name),
                      guardedText(m_dialect == CsvDialect::Plain ? student.file : shortPath)};
    int withOwnValues = 0;
    for (const auto& rounds : student.answers) {
        for (const std::optional<MarkedAnswer>& answer : rounds) {
            cells << (answer ? cellOf(*answer) : QString())
                  << (answer && answer->isRight ? QString(*answer->isRight ? "1" : "0") : QString());
            withOwnValues += answer && answer->hadOwnValues ? 1 : 0;
        }
    }
    return cells << QString::number(student.countRight(Round::First))
                 << QString::number(student.countRight(Round::Later)) << QString::number(student.trials)
                 << QString::number(withOwnValues) << student.varied.join(' ') << guardedText(student.finding);
}

} // namespace

QByteArray resultsToCsv(const ClassResults& results, CsvDialect dialect)
{
    const ResultsTable table(dialect);
    QByteArray csv = dialect == CsvDialect::Plain ? "" : "\xef\xbb\xbf";
    const auto write = [&](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), quotedCell);
        csv += cells.join(dialect == CsvDialect::Semicolons ? ';' : ',').toUtf8() +
               (dialect == CsvDialect::Plain ? "\n" : "\r\n");
    };
    write(table.headings(results.questions.size()));
    for (const StudentResult& student : results.students) {
        write(table.row(student, results.shortPathOf(student.file)));
    }
    return csv;
}

} // namespace carom
