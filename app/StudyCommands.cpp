#include "app/Commands.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/io/tables/Csv.h"
#include "core/study/Solver.h"
#include "core/study/Sweep.h"
#include "core/text/numbers/ValueInput.h"

namespace carom {

namespace {

Moment endOfRun(const CommandLine& call)
{
    if (call.has("collision") && call.has("until")) {
        throw UsageError(CommandLine::tr("Give either --collision or --until."));
    }
    if (call.has("until")) {
        return Moment::atTime(call.number("until", 0, limits::maxTime));
    }
    return Moment::atCollision(call.has("collision") ? call.wholeNumber("collision", 1, mostCollisionsToCount) : 1);
}

ValueName startValueNamed(const QString& text, const Scene& scene)
{
    const std::optional<ValueName> name = ValueName::parse(text);
    if (!name || !name->isStartValue() || !name->existsIn(scene)) {
        throw UsageError(
            CommandLine::tr("“%1” is no start value of this scene. Try m1, r1, x1, y1, vx1, vy1, e, eWall or spring1.")
                .arg(text));
    }
    return *name;
}

void checkFormula(const QString& formula, const Scene& scene)
{
    if (!isFormulaFor(scene, formula)) {
        throw UsageError(
            CommandLine::tr("The formula “%1” is faulty, or has a name that this scene lacks.").arg(formula));
    }
    for (const QString& name : namesLackingPrime(formula)) {
        complain(describeMissingPrime(name));
    }
}

double valueIn(const QString& text, const DisplayUnit& unit)
{
    const auto value = readValue(text, unit);
    if (const auto* error = std::get_if<NumberError>(&value)) {
        throw UsageError(text + ": " + describe(*error, unit.symbol()));
    }
    return std::get<EnteredValue>(value).value;
}

} // namespace

ExitStatus sweepScene(const CommandLine& call)
{
    const Scene scene = call.scene().scene;
    const ValueName varied = startValueNamed(call.text("vary"), scene);
    const Sweep sweep{varied,
                      valueIn(call.text("from"), varied.value->dimension),
                      valueIn(call.text("to"), varied.value->dimension),
                      call.wholeNumber("steps", 1, mostSweepSteps),
                      call.texts("show"),
                      endOfRun(call)};
    for (const QString& formula : sweep.formulas) {
        checkFormula(formula, scene);
    }
    QByteArray table = csvHeadings(QStringList{varied.text()} + sweep.formulas, CsvDialect::Plain);
    withProgressLine([&](const ReportProgress& report) {
        for (const SweepRow& row : runSweep(scene, sweep, report).value_or(std::vector<SweepRow>())) {
            QStringList cells{csvNumber(row.value)};
            for (const std::optional<double>& result : row.results) {
                cells << (result ? csvNumber(*result) : QString());
            }
            table += csvLine(cells, CsvDialect::Plain);
        }
    });
    print(table);
    return ExitStatus::Done;
}

ExitStatus solveScene(const CommandLine& call)
{
    const Scene scene = call.scene().scene;
    StartSearch task{{}, {}, endOfRun(call), call.has("longer")};
    QStringList names = call.texts("for");
    if (names.removeDuplicates() > 0 || std::cmp_greater(names.size(), mostUnknowns) ||
        names.size() != call.texts("given").size()) {
        throw UsageError(
            CommandLine::tr("Give one to three different values with --for, and as many facts with --given."));
    }
    for (const QString& name : std::as_const(names)) {
        task.unknowns.push_back(startValueNamed(name, scene));
    }
    for (const QString& given : call.texts("given")) {
        if (!given.contains('=')) {
            throw UsageError(CommandLine::tr("--given needs a formula and its value, as in vx2'=1.5."));
        }
        const QString formula = given.section('=', 0, -2).trimmed();
        checkFormula(formula, scene);
        const std::optional<ValueName> name = ValueName::parse(formula);
        task.facts.push_back(
            {formula, valueIn(given.section('=', -1), name ? name->value->dimension : Dimension::None)});
    }

    Solutions solutions;
    withProgressLine(
        [&](const ReportProgress& report) { solutions = solve(scene, task, report).value_or(Solutions()); });
    if (solutions.values.empty()) {
        Scene inSi = scene;
        inSi.units.clear();
        throw FileError(call.sceneName() + ": " + describe(solutions.obstacle, task, inSi) +
                        (solutions.wasCutShort ? ' ' + CommandLine::tr("The search was a quick one; --longer goes on.")
                                               : QString()));
    }
    if (solutions.areMany()) {
        complain(CommandLine::tr("Many other values fit too."));
    }
    for (std::size_t other = 1; other < solutions.values.size() && !solutions.areMany(); ++other) {
        QStringList values;
        for (std::size_t k = 0; k < task.unknowns.size(); ++k) {
            values << task.unknowns[k].text() + '=' + csvNumber(solutions.values[other].at(k));
        }
        complain(CommandLine::tr("Another solution: %1").arg(values.join(' ')));
    }
    print(sceneToJson(std::get<Scene>(applied(withValues(task.unknowns, solutions.values.front()), scene))));
    return ExitStatus::Done;
}

} // namespace carom
