#include "core/task/TaskAnswer.h"

#include "core/scene/Rounding.h"
#include "core/task/solving/JointStep.h"
#include "core/text/numbers/Formatting.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// More forks than these are left open, and their cells empty.
constexpr int deepestFork = 4;

bool isNearly(double a, double b, bool areDirections)
{
    return std::abs(excessOf(a, b, areDirections)) <= 1e-7 * (areDirections ? 180 : std::abs(a));
}

/// Half a unit of the last digit that was typed, in SI units; 0 for a text that is no plain decimal number.
double slackOf(const QString& text, const TaskGiven& given)
{
    static const QRegularExpression plain(R"(^[-+]?0*\.?0*([0-9][0-9.]*)(?![0-9.]*\s*/\s*[0-9]))");
    QString digits = plain.match(withPlainSigns(text)).captured(1);
    static const QRegularExpression zerosAtEnd("0+$");
    digits = digits.contains('.') || text.contains('.') ? digits.remove('.') : digits.remove(zerosAtEnd);
    const DisplayUnit unit = given.unit.value_or(DisplayUnit());
    if (digits.size() < 2 || given.value == 0) {
        return 0;
    }
    return unit.toSi(0.5 * std::pow(10.0, exponentOf(unit.fromSi(given.value)) + 1 - static_cast<int>(digits.size())));
}

} // namespace

TaskAnswer::TaskAnswer(const Task& task)
    : m_task(task.tidied()), m_theory(std::make_shared<Theory>(Theory::of(m_task))),
      m_givens(Givens::read(m_task, *m_theory))
{
    solve();
    // A plane has two components that can be told twice.
    for (int most = 1; most <= 2 && m_conflict && m_conflict->kind == Conflict::Kind::Unequal; ++most) {
        dropRoundedGivens(most);
    }
}

void TaskAnswer::solve()
{
    Deduction start(*m_theory);
    for (const TaskGiven& given : m_givens.values) {
        start.take({.cell = given.cell, .value = given.value});
    }
    m_solutions.clear();
    m_ruledOut.clear();
    m_conflict.reset();
    search(start, 0);
    if (m_solutions.empty()) {
        m_conflict = m_ruledOut.empty() ? m_conflict.value_or(Conflict()) : m_ruledOut.front().reason;
        m_ruledOut.clear();
        m_solutions.push_back(start);
        return;
    }
    m_conflict.reset();
    keepLikeliest();
    dropMirrorImages();
}

void TaskAnswer::search(Deduction deduction, int depth)
{
    deduction.run();
    if (const std::optional<Conflict> conflict = deduction.conflict()) {
        m_conflict = m_conflict.value_or(*conflict);
        return;
    }
    for (const Conflict& failed : deduction.failedConditions()) {
        if (m_theory->conditions[failed.place].strength == Condition::Strength::Must) {
            m_ruledOut.push_back({deduction, failed});
            return;
        }
    }
    std::vector<Step> steps = deduction.fork();
    if (steps.empty()) {
        const Fit fit(deduction);
        const std::size_t failed = fit.failedCondition().value_or(m_theory->conditions.size());
        const bool isNoEvent =
            failed < m_theory->conditions.size() && m_theory->conditions[failed].strength == Condition::Strength::Event;
        if (fit.samples().empty() && !isNoEvent && (fit.failedCondition() || !fit.isNearlyMet())) {
            const Conflict::Kind kind =
                failed < m_theory->conditions.size() ? Conflict::Kind::Condition : Conflict::Kind::Unknown;
            m_conflict = m_conflict.value_or(Conflict{kind, failed, 0, std::nan(""), 0, deduction.known()});
            return;
        }
        steps = jointSteps(deduction, fit);
    }
    if (steps.empty() || (steps.size() > 1 && depth == deepestFork)) {
        m_solutions.push_back(std::move(deduction));
        return;
    }
    for (const Step& step : steps) {
        Deduction branch = deduction;
        branch.take(step);
        search(std::move(branch), depth + (steps.size() > 1 ? 1 : 0));
    }
}

void TaskAnswer::keepLikeliest()
{
    // Failing a stronger condition weighs more than failing any number of weaker ones.
    const auto blemishOf = [&](const Deduction& solution) {
        int sum = 0;
        for (const Conflict& failed : solution.failedConditions()) {
            sum += 1 << (4 * (3 - static_cast<int>(m_theory->conditions[failed.place].strength)));
        }
        return sum;
    };
    const Deduction likeliest = std::ranges::min(m_solutions, {}, blemishOf);
    const std::vector<Conflict> shared = likeliest.failedConditions();
    // What the likeliest fails too is no reason against another.
    const auto rankOf = [&](const Conflict& failed) {
        return std::pair(std::ranges::count(shared, failed.place, &Conflict::place),
                         m_theory->conditions[failed.place].strength);
    };
    std::erase_if(m_solutions, [&](const Deduction& solution) {
        const bool isWorse = blemishOf(solution) > blemishOf(likeliest);
        if (isWorse) {
            m_ruledOut.push_back({solution, std::ranges::min(solution.failedConditions(), {}, rankOf)});
        }
        return isWorse;
    });
}

void TaskAnswer::dropMirrorImages()
{
    std::vector<Deduction> kept;
    for (Deduction& solution : m_solutions) {
        const auto isImageOf = [&](const Deduction& other) {
            return !m_task.isInPlane() &&
                   std::ranges::all_of(cellsOf(solution.known() & other.known()), [&](CellIndex cell) {
                       const double sign = m_theory->cells[cell].lean == 0 ? 1 : -1;
                       return isNearly(solution.stepOf(cell)->value.value, sign * other.stepOf(cell)->value.value,
                                       false);
                   });
        };
        const auto image = std::ranges::find_if(kept, isImageOf);
        if (image == kept.end()) {
            kept.push_back(std::move(solution));
            continue;
        }
        for (const CellIndex cell : cellsOf(solution.known())) {
            if (const double leaning = m_theory->cells[cell].lean * solution.stepOf(cell)->value.value; leaning != 0) {
                m_mirroredCell = cell;
                *image = leaning > 0 ? solution : *image;
                break;
            }
        }
    }
    m_solutions = std::move(kept);
}

/// A book prints "1.33 m/s" where the other givens make it 4/3. The last typed is tried first.
bool TaskAnswer::dropRoundedGivens(int most)
{
    constexpr double largestShare = 0.03;
    const CellSet involved = m_conflict.value_or(Conflict()).ancestors;
    for (std::size_t place = m_givens.values.size(); place-- > 0;) {
        const TaskGiven given = m_givens.values[place];
        const double slack = std::min(slackOf(m_task.textOf(given.entry), given), largestShare * std::abs(given.value));
        if (!involved[given.cell] || slack == 0) {
            continue;
        }
        TaskAnswer without = *this;
        without.m_givens.values.erase(without.m_givens.values.begin() + static_cast<std::ptrdiff_t>(place));
        without.solve();
        if (without.m_conflict && (most == 1 || !without.dropRoundedGivens(most - 1))) {
            continue;
        }
        std::erase_if(without.m_solutions, [&](const Deduction& solution) {
            const StepPointer& step = solution.stepOf(given.cell);
            return !step || withoutNoise(std::abs(step->value.value - given.value) - slack, given.value) > 0;
        });
        if (!without.m_solutions.empty()) {
            without.m_rounded.push_back(given);
            *this = std::move(without);
            return true;
        }
    }
    return false;
}

const Deduction& TaskAnswer::shown() const
{
    return m_solutions[static_cast<std::size_t>(m_task.solution) % m_solutions.size()];
}

std::optional<double> TaskAnswer::valueOf(const QString& name) const
{
    const std::optional<CellIndex> cell = m_theory->find(name);
    return cell && shown().stepOf(*cell) ? std::optional(shown().stepOf(*cell)->value.value) : std::nullopt;
}

std::vector<CellIndex> TaskAnswer::sought() const
{
    std::vector<CellIndex> cells;
    for (const QString& name : m_task.sought()) {
        if (const std::optional<CellIndex> cell = m_theory->find(name); cell && std::ranges::count(cells, *cell) == 0) {
            cells.push_back(*cell);
        }
    }
    return cells;
}

std::vector<CellSet> TaskAnswer::whatWouldSettle(CellIndex cell) const
{
    const std::vector<CellIndex> asked = sought();
    const Fit fit(shown());
    std::vector<CellSet> best;
    for (const Cell::Rank rank : {Cell::Rank::Basic, Cell::Rank::Usual}) {
        std::vector<CellIndex> candidates;
        for (CellIndex other = 0; other < m_theory->cells.size(); ++other) {
            const Cell& own = m_theory->cells[other];
            // A momentum or an energy would mostly be the sought in other words.
            const bool isUseful = own.rank == Cell::Rank::Basic ||
                                  (own.rank == rank && (!own.definition || own.dimension == Dimension::Force));
            const bool exists = shown().valueOf(own.existsUnlessNegative.value_or(0)).value_or(0).value >= 0;
            if (isUseful && exists && other != cell && !shown().known()[other] &&
                std::ranges::count(asked, other) == 0 && !own.name.startsWith("impulse")) {
                candidates.push_back(other);
            }
        }
        best = best.empty() ? fit.whatWouldSettle(cell, candidates) : best;
    }
    return best;
}

std::optional<CellIndex> firstDifference(const TaskAnswer& answer, const Deduction& a, const Deduction& b)
{
    const std::vector<Cell>& all = answer.theory().cells;
    std::vector<CellIndex> cells = cellsOf(a.known() & b.known());
    const std::vector<CellIndex> sought = answer.sought();
    std::ranges::stable_sort(
        cells, {}, [&](CellIndex cell) { return std::pair(std::ranges::count(sought, cell) == 0, all[cell].rank); });
    const auto found = std::ranges::find_if(cells, [&](CellIndex cell) {
        return !isNearly(a.stepOf(cell)->value.value, b.stepOf(cell)->value.value,
                         all[cell].range == Cell::Range::FullTurn);
    });
    return found == cells.end() ? std::nullopt : std::optional(*found);
}

} // namespace carom
