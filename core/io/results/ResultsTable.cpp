#include "core/io/results/ResultsTable.h"

#include "core/scene/Rounding.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct ResultsTable {
    Q_DECLARE_TR_FUNCTIONS(carom::ResultsTable)
};

QString answerCell(const MarkedAnswer& answer, CsvDialect dialect)
{
    const auto number = [dialect](double value) { return csvNumber(value, dialect); };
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

QStringList resultHeadings(std::size_t questions, CsvDialect dialect)
{
    const bool isPlain = dialect == CsvDialect::Plain;
    QStringList cells =
        isPlain ? QStringList{"name", "file"} : QStringList{ResultsTable::tr("Name"), ResultsTable::tr("File")};
    const QStringList ofQuestion =
        isPlain ? QStringList{"first%1", "firstRight%1", "later%1", "laterRight%1"}
                : QStringList{ResultsTable::tr("%1: first answer"), ResultsTable::tr("%1: first is right"),
                              ResultsTable::tr("%1: later answer"), ResultsTable::tr("%1: later is right")};
    for (std::size_t question = 1; question <= questions; ++question) {
        for (const QString& heading : ofQuestion) {
            cells << heading.arg(question);
        }
    }
    return cells + (isPlain ? QStringList{"rightAtFirst", "rightInTheEnd", "trials", "ownValues", "varied", "finding"}
                            : QStringList{ResultsTable::tr("Right at first"), ResultsTable::tr("Right in the end"),
                                          ResultsTable::tr("Trials"), ResultsTable::tr("Answers with own values"),
                                          ResultsTable::tr("Varied"), ResultsTable::tr("Finding")});
}

QStringList resultRow(const StudentResult& student, const QString& shortPath, CsvDialect dialect)
{
    QStringList cells{guardedText(student.name), guardedText(dialect == CsvDialect::Plain ? student.file : shortPath)};
    int withOwnValues = 0;
    for (const auto& rounds : student.answers) {
        for (const std::optional<MarkedAnswer>& answer : rounds) {
            cells << (answer ? answerCell(*answer, dialect) : QString())
                  << (answer && answer->isRight ? QString(*answer->isRight ? "1" : "0") : QString());
            withOwnValues += answer && answer->hadOwnValues ? 1 : 0;
        }
    }
    return cells << QString::number(student.countRight(Round::First))
                 << QString::number(student.countRight(Round::Later)) << QString::number(student.trials)
                 << QString::number(withOwnValues) << student.varied.join(' ') << guardedText(student.finding);
}

} // namespace

QByteArray runsToCsv(const std::vector<RunPoint>& points, CsvDialect dialect)
{
    QStringList headings{ResultsTable::tr("Run")};
    for (const QString& name :
         {ResultsTable::tr("Momentum before (kg·m/s)"), ResultsTable::tr("Momentum after (kg·m/s)"),
          ResultsTable::tr("Change of momentum (%)"), ResultsTable::tr("Kinetic energy before (J)"),
          ResultsTable::tr("Kinetic energy after (J)"), QString("e")}) {
        headings << name << "±";
    }
    QByteArray csv = csvHeadings(headings, dialect);
    for (const RunPoint& point : points) {
        const Uncertain change{100 * point.momentumChange.value, 100 * point.momentumChange.error};
        QStringList cells{guardedText(point.name)};
        for (const std::optional<Uncertain>& number : {std::optional(point.momentum[0]),
                                                       {point.momentum[1]},
                                                       {change},
                                                       {point.energy[0]},
                                                       {point.energy[1]},
                                                       point.restitution}) {
            cells << (number ? csvNumber(roundedToDigits(number->value, 6), dialect) : QString())
                  << (number && number->error > 0 ? csvNumber(roundedToDigits(number->error, 2), dialect) : QString());
        }
        csv += csvLine(cells, dialect);
    }
    return csv;
}

QByteArray resultsToCsv(const ClassResults& results, CsvDialect dialect)
{
    QByteArray csv = csvHeadings(resultHeadings(results.questions.size(), dialect), dialect);
    for (const StudentResult& student : results.students) {
        csv += csvLine(resultRow(student, results.shortPathOf(student.file), dialect), dialect);
    }
    return csv;
}

} // namespace carom
