#include "core/task/solving/JointStep.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace carom {

namespace {

constexpr int costOfJointStep = 10;
constexpr int costOfNumericRoot = 100;

double excessIn(const Theory& theory, const ReducedLaw& form, const Variables& variables)
{
    const std::optional<Estimate> left = estimate(form.left, variables);
    const std::optional<Estimate> right = estimate(form.right, variables);
    return left && right ? excessOf(left->value, right->value, isAngular(theory, theory.laws[form.law])) : std::nan("");
}

/// By its form, since a short piece of any curve looks like a parabola. Under a square, a root is no obstacle.
bool isPolynomialAlong(const Theory& theory, const Step& step, const Expression& part, bool isSquared)
{
    const auto linkOf = [&](const QString& name) {
        return std::ranges::find(step.chain, theory.indexOf(name), [](const StepPointer& link) { return link->cell; });
    };
    const auto varies = [&](const Expression& inner) {
        return std::ranges::any_of(namesIn(inner), [&](const QString& name) {
            return theory.indexOf(name) == step.other || linkOf(name) != step.chain.end();
        });
    };
    const auto is = [&](const Expression& inner, bool squared) {
        return isPolynomialAlong(theory, step, inner, squared);
    };
    switch (varies(part) ? part.operation : Operation::Number) {
    case Operation::Number:
        return true;
    case Operation::Name:
        return theory.indexOf(part.name) == step.other || is((*linkOf(part.name))->formula, isSquared);
    case Operation::Negation:
    case Operation::Product:
        return is(part.left(), isSquared) && is(part.right(), isSquared);
    case Operation::Quotient:
        return is(part.left(), isSquared) && !varies(part.right());
    case Operation::Sum:
    case Operation::Difference:
        return is(part.left(), false) && is(part.right(), false);
    case Operation::Power:
        return part.right().number == 2 && is(part.left(), true);
    case Operation::Root:
    case Operation::Absolute:
        return isSquared && is(part.left(), false);
    default:
        return false;
    }
}

/// What follows if one more cell is taken as known, at its value in a sample.
class Assumption {
public:
    Assumption(const Deduction& deduction, CellIndex pivot, const std::vector<double>& sample)
        : m_before(deduction), m_after(deduction), m_pivot(pivot), m_value(sample[pivot]),
          m_shift(1e-4 * (m_value == 0 ? 1 : std::abs(m_value)))
    {
        m_after.assume(pivot, sample);
    }

    /// By the cheapest law that holds only at this value of the pivot.
    std::optional<Step> closed() const
    {
        std::optional<Step> best;
        const Step whole = stepTo(Step::Kind::Pivot, m_pivot, m_after.known());
        const Variables here = alongChain(m_before, whole, m_value);
        const Variables beside = alongChain(m_before, whole, m_value + m_shift);
        for (const auto& form : m_after.spareLaws()) {
            const std::optional<Estimate> side = estimate(form->left, beside);
            const double change = std::abs(excessIn(m_before.theory(), *form, beside));
            const bool closes =
                side &&
                change > std::max(1e3 * std::abs(excessIn(m_before.theory(), *form, here)), 1e4 * side->error) &&
                change > 1e4 * estimate(form->right, beside).value_or(0).error;
            if (!closes) {
                continue;
            }
            Step step = stepTo(Step::Kind::Pivot, m_pivot,
                               form->cells | form->dropped | m_before.theory().cellsDeciding(form->law));
            step.laws = {form};
            // A student can solve only a linear or a quadratic equation.
            step.totalCost += m_before.theory().laws[form->law].cost +
                              (polynomialAlong(m_before, step, form->left - form->right) ? 0 : costOfNumericRoot);
            best = best && best->totalCost <= step.totalCost ? best : step;
        }
        if (best) {
            best->value = polished(*best);
        }
        return best;
    }

    /// To the first of the `determined` cells that follows.
    std::optional<Step> cancelled(const CellSet& determined) const
    {
        for (const CellIndex cell : m_after.order()) {
            if (determined[cell] && cell != m_pivot) {
                Step step = stepTo(Step::Kind::Cancelling, cell, CellSet().set(cell));
                step.value = m_after.stepOf(cell)->value;
                return step;
            }
        }
        return std::nullopt;
    }

private:
    Step stepTo(Step::Kind kind, CellIndex cell, const CellSet& ends) const
    {
        Step step{.kind = kind,
                  .cell = cell,
                  .needs = ends & m_before.known(),
                  .cost = costOfJointStep,
                  .other = m_pivot,
                  .valueOfOther = m_value};
        const CellSet used = m_after.ancestorsOf(ends);
        for (const CellIndex link : m_after.order()) {
            if (used[link] && !m_before.known()[link] && link != m_pivot) {
                step.chain.push_back(m_after.stepOf(link));
                step.needs |= step.chain.back()->needs & m_before.known();
            }
        }
        step.totalCost = m_after.costOf(used);
        return step;
    }

    /// Newton's method gives the last digits, which a fit of all cells at once leaves open.
    Estimate polished(const Step& step) const
    {
        const auto excessAt = [&](double value) {
            return excessIn(m_before.theory(), *step.laws.front(), alongChain(m_before, step, value));
        };
        const double slope = (excessAt(m_value + m_shift) - excessAt(m_value - m_shift)) / (2 * m_shift);
        // At a double root, the place sought is that where the slope is 0.
        const double curvature =
            (excessAt(m_value + m_shift) - 2 * excessAt(m_value) + excessAt(m_value - m_shift)) / (m_shift * m_shift);
        if (m_value != 0 && std::abs(slope) < 0.1 * m_shift * std::abs(curvature)) {
            return {m_value - slope / curvature, 1e-7 * std::abs(m_value)};
        }
        const double change = excessAt(m_value) / slope;
        const double value = m_value != 0 && std::abs(change) < 1e-4 * m_shift ? m_value - change : m_value;
        return {value, 1e-11 * std::abs(value)};
    }

    const Deduction& m_before;
    Deduction m_after;
    CellIndex m_pivot;
    double m_value;
    double m_shift;
};

Step numericStep(const Deduction& deduction, CellIndex cell, double value)
{
    Step step{.kind = Step::Kind::Numeric,
              .cell = cell,
              .value = {value, 1e-10 * std::abs(value)},
              .cost = 2 * costOfJointStep};
    for (const CellIndex known : deduction.order()) {
        step.needs[known] = deduction.stepOf(known)->kind == Step::Kind::Given;
    }
    return step;
}

/// False if the chain takes one of two roots where the samples have both.
bool holdsInAll(const Deduction& deduction, const Step& step, const Fit& fit)
{
    const std::vector<Cell>& cells = deduction.theory().cells;
    const auto isSame = [&](CellIndex cell, double a, double b) {
        return !(std::abs(excessOf(a, b, cells[cell].range == Cell::Range::FullTurn)) >
                 1e-3 * (std::abs(a) + fit.scaleOf(cell)));
    };
    return std::ranges::all_of(fit.samples(), [&](const Fit::Sample& sample) {
        if (!isSame(step.cell, step.value.value, sample.values[step.cell])) {
            return true;
        }
        const Variables chained = alongChain(deduction, step, sample.values[step.other]);
        return std::ranges::all_of(step.chain, [&](const StepPointer& link) {
            return isSame(link->cell, sample.values[link->cell],
                          chained(cells[link->cell].name).value_or(std::nan("")).value);
        });
    });
}

/// The unknown cells that a student would call x, the likeliest first.
std::vector<CellIndex> pivotsIn(const Deduction& deduction, const std::vector<double>& sample)
{
    const std::vector<Cell>& cells = deduction.theory().cells;
    std::vector<CellIndex> pivots;
    for (CellIndex cell = 0; cell < cells.size(); ++cell) {
        const bool isPlain = cells[cell].rank != Cell::Rank::Usual || !cells[cell].definition ||
                             cells[cell].dimension == Dimension::Speed;
        if (!deduction.known()[cell] && std::isfinite(sample[cell]) && isPlain && !cells[cell].mayLackValue) {
            pivots.push_back(cell);
        }
    }
    std::ranges::stable_sort(pivots, {},
                             [&](CellIndex cell) { return std::pair(!cells[cell].isLetter, cells[cell].rank); });
    return pivots;
}

} // namespace

std::vector<Step> jointSteps(const Deduction& deduction, const Fit& fit)
{
    const CellSet determined = fit.determined();
    if (determined.none()) {
        return {};
    }
    const std::vector<double> sample = fit.samplesDifferingIn(cellsOf(determined).front()).front().values;
    const auto explained = [&](CellIndex pivot, const std::vector<double>& values) {
        const Assumption assumption(deduction, pivot, values);
        const std::optional<Step> step = determined[pivot] ? assumption.closed() : assumption.cancelled(determined);
        return step && holdsInAll(deduction, *step, fit) ? step : std::nullopt;
    };
    // Each way takes as long as a whole task, so the first that a student could go is taken.
    constexpr int mostWays = 4;
    std::optional<Step> best;
    int ways = 0;
    for (const bool isDetermined : {true, false}) {
        for (const CellIndex pivot : best ? std::vector<CellIndex>() : pivotsIn(deduction, sample)) {
            const bool isWanted =
                determined[pivot] == isDetermined && ways < mostWays && (!best || best->totalCost > costOfNumericRoot);
            const std::optional<Step> step = isWanted ? explained(pivot, sample) : std::nullopt;
            ways += step ? 1 : 0;
            best = step && (!best || step->totalCost < best->totalCost) ? step : best;
        }
    }
    const CellIndex cell = best ? best->cell : cellsOf(determined).front();
    std::vector<Step> steps;
    for (const Fit::Sample& own : fit.samplesDifferingIn(cell)) {
        const std::optional<Step> step =
            !best || own.values[best->other] == sample[best->other]
                ? best
                : (std::isfinite(own.values[best->other]) ? explained(best->other, own.values) : std::nullopt);
        steps.push_back(step && step->cell == cell ? *step : numericStep(deduction, cell, own.values[cell]));
    }
    return steps;
}

std::optional<Polynomial> polynomialAlong(const Deduction& deduction, const Step& step, const Expression& formula)
{
    const auto valueAt = [&](double unknown) {
        return estimate(formula, alongChain(deduction, step, unknown)).value_or(std::nan("")).value;
    };
    return isPolynomialAlong(deduction.theory(), step, formula, false) ? Polynomial::through(valueAt, step.valueOfOther)
                                                                       : std::nullopt;
}

Variables alongChain(const Deduction& deduction, const Step& step, double unknown)
{
    auto chained = std::make_shared<std::map<CellIndex, std::optional<Estimate>>>();
    Variables variables = [&deduction, chained](const QString& name) -> std::optional<Estimate> {
        const CellIndex cell = deduction.theory().indexOf(name);
        if (const auto found = chained->find(cell); found != chained->end()) {
            return found->second;
        }
        return deduction.stepOf(cell) ? std::optional(deduction.stepOf(cell)->value) : std::nullopt;
    };
    (*chained)[step.other] = Estimate(unknown);
    for (const StepPointer& link : step.chain) {
        const std::optional<Estimate> value = estimate(link->formula, variables);
        (*chained)[link->cell] = value;
    }
    return variables;
}

} // namespace carom
