#include "core/task/TaskWorking.h"

#include "core/task/TaskText.h"
#include "core/task/solving/JointStep.h"
#include "core/task/solving/Polynomial.h"
#include "core/task/solving/Simplifying.h"
#include "core/text/expression/MarkupText.h"
#include "core/text/expression/Rearranging.h"
#include "core/text/numbers/Formatting.h"

#include <cmath>
#include <set>

namespace carom {

namespace {

CellSet cellsNeededFor(const TaskAnswer& answer)
{
    CellSet goals;
    for (const CellIndex cell : goalsOf(answer)) {
        goals.set(cell);
    }
    return answer.shown().ancestorsOf(goals);
}

bool isElasticStep(const Theory& theory, const StepPointer& step)
{
    return std::ranges::any_of(step->laws, [&](const auto& form) { return theory.laws[form->law].isElasticFormula; }) ||
           std::ranges::any_of(step->chain, [&](const StepPointer& link) { return isElasticStep(theory, link); });
}

class TaskWorker {
    Q_DECLARE_TR_FUNCTIONS(carom::TaskWorking)

public:
    TaskWorker(const TaskAnswer& answer, ElasticFormulas formulas)
        : m_answer(answer), m_theory(answer.theory()), m_solution(answer.shown()), m_text(answer),
          m_goals(goalsOf(answer)), m_needed(cellsNeededFor(answer)),
          m_owesDerivation(formulas == ElasticFormulas::Derived)
    {
    }

    WorkedSolution write()
    {
        if (m_goals.empty()) {
            return {};
        }
        writeGivens();
        QStringList sought;
        std::ranges::transform(m_goals, std::back_inserter(sought), [&](CellIndex cell) { return symbolOf(cell); });
        m_working.begin(tr("Sought"));
        m_working.write({sought.join(",\u2003")});
        // One goal after the other, each with what it still needs.
        CellSet written;
        for (const CellIndex goal : m_solution.order()) {
            const CellSet due = isGoal(goal) ? m_solution.ancestorsOf(CellSet().set(goal)) & ~written : CellSet();
            written |= due;
            for (const CellIndex cell : m_solution.order()) {
                if (const StepPointer& step = m_solution.stepOf(cell); due[cell] && step->kind != Step::Kind::Given) {
                    spell(cell);
                    if (m_owesDerivation && isElasticStep(m_theory, step)) {
                        deriveElasticFormulas();
                    }
                    writeStep(*step);
                }
            }
        }
        for (const QString& remark : m_text.remarks()) {
            m_working.begin(remark);
        }
        return m_working.steps();
    }

private:
    const QString& symbolOf(CellIndex cell) const { return m_theory.cells[cell].symbol; }
    double valueOf(CellIndex cell) const { return m_solution.stepOf(cell)->value.value; }
    Unit::Powers dimensionOf(CellIndex cell) const { return DisplayUnit(m_theory.cells[cell].dimension).unit().powers; }
    bool isGoal(CellIndex cell) const { return std::ranges::count(m_goals, cell) > 0; }

    Expression inSymbols(const Expression& formula) const
    {
        return substituted(formula, [&](const Expression& part) {
            return part.operation == Operation::Name ? std::optional(Expression(symbolOf(m_theory.indexOf(part.name))))
                                                     : std::nullopt;
        });
    }

    void equate(const Expression& left, const Expression& right)
    {
        m_working.equate(inSymbols(left), inSymbols(right));
    }

    void spell(CellIndex cell)
    {
        Working::Spelling spelling = m_text.spellingOf(valueOf(cell), dimensionOf(cell));
        const TaskGiven* given = m_answer.givens().find(cell);
        const DisplayUnit si(m_theory.cells[cell].dimension);
        static const QRegularExpression decimal("^[-−+]?[0-9]*[.,][0-9]+$");
        if (given && valueOf(cell) != 0 && m_answer.task().textOf(given->entry).contains(decimal)) {
            spelling.exact.clear(); // A typed 0.3 does not become 3/10.
        }
        spelling.unit =
            !spelling.letters.isEmpty()
                ? si
                : (given ? given->unit.value_or(si) : (isGoal(cell) ? m_text.unitOf(cell, valueOf(cell)) : si));
        spelling.value = valueOf(cell);
        m_working.spell(symbolOf(cell), spelling);
    }

    Expression know(CellIndex cell, Working::Origin origin)
    {
        return m_working.scalar(symbolOf(cell), valueOf(cell), m_theory.cells[cell].dimension, origin);
    }

    void writeGivens()
    {
        const bool hasAngles = m_answer.task().space == Task::Space::Directions;
        m_working.begin(!hasAngles                      ? tr("Given")
                        : m_answer.givens().usesCompass ? tr("Given, with angles anticlockwise from east")
                                                        : tr("Given, with angles anticlockwise from the x axis"));
        const std::vector<Task::Entry>& entries = m_answer.task().entries;
        std::vector<std::pair<QString, Expression>> others;
        for (const CellIndex cell : cellsOf(m_needed)) {
            const TaskGiven* given = m_answer.givens().find(cell);
            if (!given || symbolOf(cell).isEmpty()) {
                continue;
            }
            spell(cell);
            const Expression symbol = know(cell, Working::Origin::Typed);
            if (m_text.markupOf(given->value, dimensionOf(cell), shownDigits()) == symbol.name) {
                continue; // It is its own letter.
            }
            if (const auto entry = std::ranges::find(entries, given->entry, &Task::Entry::name);
                entry == entries.end() || entry->isFromScene) {
                others.emplace_back(
                    entry == entries.end() ? tr("Taken as usual") : tr("From the places at which they touch"), symbol);
            } else {
                m_working.state(symbol);
            }
        }
        for (const auto& [origin, symbol] : others) {
            m_working.begin(origin);
            m_working.state(symbol);
        }
    }

    /// "v₂ = 0 and α₁ = 90°", of the cells that made terms vanish.
    QString zerosIn(const ReducedLaw& form) const
    {
        QStringList zeros;
        for (const CellIndex cell : cellsOf(form.dropped)) {
            zeros << m_text.symbolOf(cell) + QStringLiteral("\u00a0=\u00a0") +
                         plainTextOf(m_text.markupOf(valueOf(cell), dimensionOf(cell), shownDigits()));
        }
        return listInWords(zeros);
    }

    /// Directions that differ by a full turn are the same, but would not read so.
    bool holdsAsWritten(const Law& law) const
    {
        const std::optional<Estimate> excess = m_solution.valueOf(law.left - law.right);
        return !isAngular(m_theory, law) || !excess || std::abs(excess->value) < 1;
    }

    /// Writes the law by its name, as far as it differs from its solution for `cell`. True if it wrote an equation.
    bool writeLaw(const ReducedLaw& form, std::optional<CellIndex> cell)
    {
        const Law& law = m_theory.laws[form.law];
        const auto isSolved = [&](const Expression& left, const Expression& right) {
            return cell && (left.name == m_theory.cells[*cell].name || right.name == m_theory.cells[*cell].name);
        };
        const bool isReduced = form.dropped.any();
        const bool writesWhole =
            m_written.insert(form.law).second && holdsAsWritten(law) && (isReduced || !isSolved(law.left, law.right));
        // Both components go under one name.
        if (writesWhole || std::exchange(m_lastLaw, law.name) != law.name) {
            m_working.begin(law.name);
        }
        if (!writesWhole) {
            return false;
        }
        m_lastLaw.clear();
        equate(law.left, law.right);
        if (isReduced) {
            m_working.begin(tr("With %1").arg(zerosIn(form)));
            isSolved(form.left, form.right) ? void() : equate(form.left, form.right);
        }
        return !isSolved(form.left, form.right);
    }

    /// All of a Law or a Pair but its last line.
    void writeLawsOf(const Step& step)
    {
        const bool isPair = step.kind == Step::Kind::Pair;
        bool hasEquation = false;
        for (const auto& form : step.laws) {
            hasEquation = writeLaw(*form, isPair ? std::nullopt : std::optional(step.cell)) || hasEquation;
        }
        if (isPair) {
            const QString& other = m_theory.cells[step.other].name;
            m_working.begin(tr("Solved for %1, and put into the first").arg(m_text.symbolOf(step.other)));
            equate(Expression(other), step.ofOther);
            equate(withReplaced(step.laws.front()->left, other, step.ofOther),
                   withReplaced(step.laws.front()->right, other, step.ofOther));
        }
        if (hasEquation || isPair) {
            m_working.begin(tr("Solved for %1").arg(m_text.symbolOf(step.cell)));
            m_lastLaw.clear();
        }
    }

    void conclude(CellIndex cell, const Expression& formula)
    {
        if (namesIn(formula).isEmpty()) {
            m_working.state(know(cell, Working::Origin::Found));
        } else {
            m_working.define(symbolOf(cell), formula, m_theory.cells[cell].dimension, isGoal(cell));
        }
        if (isGoal(cell) && m_answer.givens().usesCompass && m_theory.cells[cell].range == Cell::Range::FullTurn) {
            m_working.begin(tr("That is %1.").arg(m_text.valueText(cell, valueOf(cell))));
            m_lastLaw.clear();
        }
    }

    /// A definition needs no rearranging, so its zeros are put in like any other number. False for any other step.
    bool writeDefinition(const Step& step)
    {
        const Law& law = m_theory.laws[step.laws.front()->law];
        if (law.isPrinciple || law.left.name != m_theory.cells[step.cell].name) {
            return false;
        }
        const Expression whole =
            withArcTangents(law.right, [this](const Expression& part) { return m_solution.valueOf(part); });
        const std::optional<Estimate> value =
            (m_theory.cellsIn(whole) & ~step.needs).none() ? m_solution.valueOf(whole) : std::nullopt;
        const bool isWhole = value && std::abs(value->value - step.value.value) <= value->error + step.value.error;
        if (!isWhole && !namesIn(step.formula).isEmpty()) {
            return false;
        }
        if (std::exchange(m_lastLaw, law.name) != law.name) {
            m_working.begin(law.name);
        }
        conclude(step.cell, inSymbols(isWhole ? whole : step.formula));
        return true;
    }

    void writeStep(const Step& step)
    {
        if (step.kind == Step::Kind::Law && writeDefinition(step)) {
            return;
        }
        if (step.kind == Step::Kind::Law || step.kind == Step::Kind::Pair) {
            writeLawsOf(step);
            conclude(step.cell, inSymbols(step.formula));
            return;
        }
        if (step.kind == Step::Kind::Numeric) {
            writeOpenLaws(step);
        } else {
            writeChain(step);
        }
        if (step.kind == Step::Kind::Pivot) {
            writeLaw(*step.laws.front(), std::nullopt);
        }
        if (step.kind != Step::Kind::Pivot || !writeRoot(step)) {
            m_working.begin(step.kind == Step::Kind::Cancelling ? tr("%1 cancels").arg(m_text.symbolOf(step.other))
                                                                : tr("These equations, solved numerically"));
            conclude(step.cell, 0);
        }
        m_lastLaw.clear();
    }

    void writeOpenLaws(const Step& step)
    {
        for (const Law& law : m_theory.laws) {
            if (law.isPrinciple && ((m_theory.cellsIn(law.left) | m_theory.cellsIn(law.right)) & ~step.needs).any() &&
                holdsAsWritten(law)) {
                m_working.begin(law.name);
                equate(law.left, law.right);
            }
        }
    }

    void writeChain(const Step& step)
    {
        m_working.begin(tr("No law has only one unknown, so the next ones are written in terms of %1.")
                            .arg(m_text.symbolOf(step.other)));
        m_lastLaw.clear();
        for (const StepPointer& link : step.chain) {
            writeLawsOf(*link);
            Equation equation{symbolOf(link->cell), m_working.symbolsOf(inSymbols(link->formula))};
            const std::optional<Polynomial> terms = polynomialAlong(m_solution, step, link->formula);
            if (terms && link->cell != step.cell && m_theory.cells[step.other].dimension != Dimension::Angle) {
                equation << terms->markup(symbolOf(step.other), [&](double size, int power) {
                    return m_text.markupOf(size, timesPower(dimensionOf(link->cell), dimensionOf(step.other), -power),
                                           shownDigits() + 1);
                });
            }
            equation.removeDuplicates();
            m_working.write(equation);
        }
    }

    /// False unless the closing law is linear or quadratic in the unknown.
    bool writeRoot(const Step& step)
    {
        const ReducedLaw& form = *step.laws.front();
        const std::optional<Polynomial> terms = polynomialAlong(m_solution, step, form.left - form.right);
        if (!terms || m_theory.cells[step.cell].dimension == Dimension::Angle) {
            return false;
        }
        const Polynomial::Solved solved = terms->solvedFor(symbolOf(step.cell), valueOf(step.cell));
        m_working.begin(tr("With all that put in, one equation for %1 is left").arg(m_text.symbolOf(step.cell)));
        m_working.equate(solved.left, solved.right);
        for (const auto& [symbol, value, power] : solved.coefficients) {
            Working::Spelling spelling = m_text.spellingOf(
                value, timesPower(m_theory.powersOf(m_theory.laws[form.law].left), dimensionOf(step.cell), -power));
            spelling.unit = DisplayUnit();
            m_working.spell(symbol, spelling);
            m_working.state(m_working.scalar(symbol, value, Dimension::None, Working::Origin::Found));
        }
        m_working.begin(tr("Solved for %1").arg(m_text.symbolOf(step.cell)));
        conclude(step.cell, solved.root);
        return true;
    }

    void deriveElasticFormulas()
    {
        m_owesDerivation = false;
        const QString stem = m_theory.find("vn1") ? "vn" : "vx";
        const Expression m1(QStringLiteral("m1"));
        const Expression m2(QStringLiteral("m2"));
        const Expression v1(stem + '1');
        const Expression v2(stem + '2');
        const Expression w1(stem + "1'");
        const Expression w2(stem + "2'");
        m_working.begin(tr("Conservation of momentum, sorted by body"));
        equate(m1 * (v1 - w1), m2 * (w2 - v2));
        m_working.begin(tr("Conservation of kinetic energy, doubled and sorted by body"));
        equate(m1 * (squared(v1) - squared(w1)), m2 * (squared(w2) - squared(v2)));
        m_working.begin(tr("The second divided by the first, since the velocities do change"));
        equate(v1 + w1, w2 + v2);
        m_working.begin(tr("Solved for one velocity after, and put into the first"));
        equate(m1 * (v1 - w1), m2 * (v1 + w1 - 2 * v2));
        equate((m1 + m2) * w1, (m1 - m2) * v1 + 2 * m2 * v2);
        m_working.begin(tr("Likewise for the other"));
        equate((m1 + m2) * w2, (m2 - m1) * v2 + 2 * m1 * v1);
    }

    const TaskAnswer& m_answer;
    const Theory& m_theory;
    const Deduction& m_solution;
    TaskText m_text;
    std::vector<CellIndex> m_goals;
    CellSet m_needed;
    bool m_owesDerivation;
    Working m_working;
    std::set<std::size_t> m_written; ///< Laws.
    QString m_lastLaw;               ///< The name over the present step, if more can be written under it.
};

} // namespace

std::vector<CellIndex> goalsOf(const TaskAnswer& answer)
{
    const Deduction& solution = answer.shown();
    const std::vector<CellIndex> sought = answer.sought();
    std::vector<CellIndex> goals;
    std::ranges::copy_if(cellsOf(solution.known()), std::back_inserter(goals), [&](CellIndex cell) {
        const Step& step = *solution.stepOf(cell);
        const bool isBasic = answer.theory().cells[cell].rank == Cell::Rank::Basic && step.needs.any();
        return step.kind != Step::Kind::Given && (sought.empty() ? isBasic : std::ranges::count(sought, cell) > 0);
    });
    return goals;
}

bool usesElasticFormulas(const TaskAnswer& answer)
{
    return std::ranges::any_of(cellsOf(cellsNeededFor(answer)), [&](CellIndex cell) {
        return isElasticStep(answer.theory(), answer.shown().stepOf(cell));
    });
}

WorkedSolution workingOf(const TaskAnswer& answer, ElasticFormulas formulas)
{
    return TaskWorker(answer, formulas).write();
}

} // namespace carom
