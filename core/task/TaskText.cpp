#include "core/task/TaskText.h"

#include "core/task/Compass.h"
#include "core/task/ExactForm.h"
#include "core/text/expression/MarkupText.h"
#include "core/text/numbers/Formatting.h"

#include <QLocale>

#include <cmath>

namespace carom {

DisplayUnit TaskText::unitOf(CellIndex cell, double value) const
{
    const Givens& givens = m_answer.givens();
    const Dimension dimension = m_theory.cells[cell].dimension;
    if (const auto asked = givens.soughtUnits.find(cell); asked != givens.soughtUnits.end()) {
        return asked->second;
    }
    if (m_theory.cells[cell].isShare) {
        return DisplayUnit("%");
    }
    // Velocities are compared with each other, so the task's unit serves for more of them than for other values.
    const double least = dimension == Dimension::Speed ? 0.01 : 0.1;
    for (const TaskGiven& given : givens.values) {
        const double shown = given.unit ? std::abs(given.unit->fromSi(value)) : -1;
        if (given.unit && dimension != Dimension::None && given.unit->dimension() == dimension &&
            (shown == 0 || (shown >= least && shown < 1e4))) {
            return *given.unit;
        }
    }
    const DisplayUnit unit = unitIn(Scene(), dimension, value);
    return std::ranges::count(DisplayUnit::all(dimension), unit) > 0 ? unit : DisplayUnit(dimension);
}

Working::Spelling TaskText::spellingOf(double value, const Unit::Powers& dimension) const
{
    const Givens& givens = m_answer.givens();
    const auto [letters, rest] = givens.letters.split(dimension);
    const bool isPlain = rest == Unit::Powers{};
    Working::Spelling spelling{.letters = letters.empty() ? QString() : ExactForm{1}.markupWith(letters),
                               .unitBesideLetters = isPlain ? QString() : siUnitWith(rest)};
    const bool mayBeExact = isPlain && (givens.hasFractions || !givens.letters.isEmpty());
    if (value == 0 && dimension[3] == 0) {
        spelling.exact = "0";
    } else if (const std::optional<ExactForm> form = mayBeExact ? ExactForm::of(value) : std::nullopt;
               form && !form->isDecimal()) {
        spelling.exact = form->markupWith(letters);
    }
    return spelling;
}

QString TaskText::markupOf(double value, const Unit::Powers& dimension, int digits) const
{
    return quantityMarkup({.parts = {value, 0}, .spelling = spellingOf(value, dimension)}, digits);
}

QString TaskText::amountText(double value, const Unit::Powers& dimension) const
{
    const std::optional<Dimension> known = dimensionWith(dimension);
    return known && m_answer.givens().letters.isEmpty() ? readingIn(Scene(), *known, value)
                                                        : plainTextOf(markupOf(value, dimension, shownDigits()));
}

QString TaskText::valueText(CellIndex cell, double value) const
{
    const Cell& own = m_theory.cells[cell];
    if (own.range == Cell::Range::FullTurn && m_answer.givens().usesCompass) {
        return compassText(value);
    }
    const Unit::Powers dimension = DisplayUnit(own.dimension).unit().powers;
    const Working::Spelling spelling = spellingOf(value, dimension);
    return own.isShare || (spelling.exact + spelling.letters).isEmpty()
               ? unitOf(cell, value).reading(value)
               : plainTextOf(markupOf(value, dimension, shownDigits()));
}

QString TaskText::formulaOf(CellIndex cell, double value) const
{
    const Letters& all = m_answer.givens().letters;
    const auto [letters, rest] = all.split(DisplayUnit(m_theory.cells[cell].dimension).unit().powers);
    // 3.999999999999999 is 4 with the rounding of a few operations.
    const double round = QString::number(value, 'g', 11).toDouble();
    const QString number = QString::number((std::abs(round - value) <= 4e-15 * std::abs(value) ? round : value) + 0.0,
                                           'g', QLocale::FloatingPointShortest);
    const std::optional<ExactForm> form =
        value != 0 && !all.isEmpty() && rest == Unit::Powers{} ? ExactForm::of(value) : std::nullopt;
    if (form) {
        return form->formulaWith(letters);
    }
    return letters.empty() || value == 0 ? number : number + '*' + ExactForm{1}.formulaWith(letters);
}

QString TaskText::symbolOf(CellIndex cell) const
{
    return plainTextOf(m_theory.cells[cell].symbol);
}

QString TaskText::equationOf(CellIndex cell, double value) const
{
    return symbolOf(cell) + QStringLiteral("\u00a0=\u00a0") + valueText(cell, value);
}

QString TaskText::describe(const Conflict& conflict) const
{
    if (conflict.kind == Conflict::Kind::Unknown) {
        return tr("No collision of this kind has all of these values.");
    }
    if (conflict.kind == Conflict::Kind::Condition) {
        const Condition& condition = m_theory.conditions[conflict.place];
        const QString amount = std::isnan(conflict.left) ? tr("some energy")
                                                         : amountText(std::abs(conflict.left),
                                                                      DisplayUnit(condition.dimension).unit().powers);
        return QString(condition.otherwise).replace("%1", amount);
    }
    const Law& law = m_theory.laws[conflict.place];
    if (conflict.kind == Conflict::Kind::Unequal) {
        const Unit::Powers dimension = m_theory.powersOf(law.left);
        return tr("The givens contradict a law. %1: one side is %2 and the other %3, a difference of %4.")
            .arg(law.name, amountText(conflict.left, dimension), amountText(conflict.right, dimension),
                 amountText(std::abs(excessOf(conflict.left, conflict.right, dimension[3] != 0)), dimension));
    }
    return conflict.kind == Conflict::Kind::NoRoot
               ? tr("The givens contradict a law. %1: no value of %2 fits.").arg(law.name, symbolOf(conflict.cell))
               : tr("The givens contradict a law. %1: it would need %2, which cannot be.")
                     .arg(law.name, equationOf(conflict.cell, conflict.left));
}

QString TaskText::fault() const
{
    if (const auto& refusals = m_answer.givens().refusals; !refusals.empty()) {
        const auto& [name, reason] = *refusals.begin();
        return tr("“%1”: %2").arg(m_answer.task().textOf(name), reason);
    }
    return m_answer.conflict() ? describe(m_answer.conflict().value_or(Conflict())) : QString();
}

QString TaskText::whatIsMissingFor(CellIndex cell, bool byNames) const
{
    constexpr qsizetype mostChoices = 3;
    const auto called = [&](CellIndex index) {
        const Cell& own = m_theory.cells[index];
        return own.isLetter
                   ? own.words
                   : (byNames ? own.name : tr("%1 (%2)", "a symbol and its meaning").arg(symbolOf(index), own.words));
    };
    QStringList choices;
    bool needsLetter = false;
    for (const CellSet& set : m_answer.whatWouldSettle(cell)) {
        QStringList names;
        for (const CellIndex index : cellsOf(set)) {
            names << called(index);
            needsLetter = needsLetter || m_theory.cells[index].isLetter;
        }
        choices << listInWords(names);
    }
    const QString sought = byNames ? called(cell) : symbolOf(cell);
    if (choices.isEmpty()) {
        return tr("%1 is not determined.").arg(sought);
    }
    const QString text = tr("%1 is not determined. It would follow from %2.")
                             .arg(sought, choices.mid(0, mostChoices).join(tr(", or from ")));
    return needsLetter ? text + ' ' + tr("Each kind of quantity can have one letter, and a plain number none.") : text;
}

/// For a task that asks whether the collision is elastic.
QString TaskText::verdict() const
{
    const std::optional<double> share = m_answer.valueOf("share'");
    const Task& task = m_answer.task();
    if (task.kind != Task::Kind::Unknown || task.gives("e") || task.gives("Q'") || task.gives("share'") || !share ||
        std::abs(*share) >= 0.01) {
        return {};
    }
    return *share == 0 ? tr("The kinetic energy stays the same, so the collision is elastic.")
                       : tr("The kinetic energy changes by less than 1 %, so the collision is all but elastic.");
}

/// The cells for the impulse and the force have only their sizes.
QString TaskText::directionOfImpulse() const
{
    const QStringList sought = m_answer.task().sought();
    const std::optional<double> x = m_answer.valueOf("impulseX'");
    const std::optional<double> y = m_answer.task().isInPlane() ? m_answer.valueOf("impulseY'") : 0;
    if ((!sought.contains("impulse'") && !sought.contains("meanForce'")) || !x || !y || (*x == 0 && *y == 0)) {
        return {};
    }
    const QString way =
        m_answer.task().isInPlane()
            ? tr("at %1").arg(valueText(m_theory.indexOf("angle1"), withinFullTurn(degreesOf({*x, *y}))))
            : (*x > 0 ? tr("in the positive direction") : tr("in the negative direction"));
    return (m_answer.task().bodies() == 1
                ? tr("Impulse and force point %1.")
                : tr("Impulse and force on body 1 point %1, and those on body 2 the opposite way."))
        .arg(way);
}

QStringList TaskText::remarks() const
{
    const Deduction& shown = m_answer.shown();
    const auto equationIn = [&](const Deduction& solution, CellIndex cell) {
        return equationOf(cell, solution.stepOf(cell)->value.value);
    };
    QStringList all{directionOfImpulse(), verdict()};
    for (const Conflict& failed : m_answer.conflict() ? std::vector<Conflict>() : shown.failedConditions()) {
        all << describe(failed);
    }
    for (const Deduction& other : m_answer.solutions()) {
        if (const std::optional<CellIndex> cell = firstDifference(m_answer, shown, other)) {
            all << tr("Another solution fits as well: %1.").arg(equationIn(other, *cell));
        }
    }
    for (const auto& [values, reason] : m_answer.ruledOut()) {
        const std::optional<CellIndex> cell = firstDifference(m_answer, shown, values);
        if (cell && !describe(reason).isEmpty()) {
            all << tr("The laws also allow %1, but that is not what happens. %2")
                       .arg(equationIn(values, *cell), describe(reason));
            break;
        }
    }
    for (const TaskGiven& given : m_answer.rounded()) {
        const double exact = shown.stepOf(given.cell)->value.value;
        const DisplayUnit unit = given.unit.value_or(m_theory.cells[given.cell].dimension);
        all << tr("%1 is taken as rounded: the other givens make it %2.")
                   .arg(symbolOf(given.cell),
                        withUnit(formatNumber(unit.fromSi(exact), shownDigits() + 2), unit.symbol()));
    }
    if (const std::optional<CellIndex> cell = m_answer.mirroredCell()) {
        all << (shown.stepOf(*cell)->value.value > 0 ? tr("The direction of %1 is taken as positive.")
                                                     : tr("The direction of %1 is taken as negative."))
                   .arg(symbolOf(*cell));
    }
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

} // namespace carom
