#include "core/task/solving/Deduction.h"

#include "core/task/Givens.h"
#include "core/task/solving/Simplifying.h"
#include "core/text/expression/Rearranging.h"

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// Values that differ by more than so many times their error bounds are different.
constexpr double errorMargin = 1e3;

bool agree(const Estimate& a, const Estimate& b, bool areDirections)
{
    return std::abs(excessOf(a.value, b.value, areDirections)) <=
           errorMargin * (a.error + b.error) + (areDirections ? 1e-9 : 0);
}

void keepCheaper(StepPointer& best, const StepPointer& offer)
{
    best = best && best->totalCost <= offer->totalCost ? best : offer;
}

} // namespace

std::vector<CellIndex> cellsOf(const CellSet& set)
{
    std::vector<CellIndex> cells;
    const std::size_t count = set.count();
    cells.reserve(count);
    for (CellIndex cell = 0; cells.size() < count; ++cell) {
        if (set[cell]) {
            cells.push_back(cell);
        }
    }
    return cells;
}

double excessOf(double a, double b, bool areDirections)
{
    return areDirections ? std::remainder(a - b, 360) : a - b;
}

bool isAngular(const Theory& theory, const Law& law)
{
    return theory.powersOf(law.left)[3] != 0;
}

Deduction::Deduction(const Theory& theory) : m_theory(&theory), m_steps(theory.cells.size())
{
    for (CellIndex cell = 0; cell < theory.cells.size(); ++cell) {
        m_mayLackValue[cell] = theory.cells[cell].mayLackValue;
    }
    for (const Law& law : theory.laws) {
        const CellSet whole = theory.cellsIn(law.left) | theory.cellsIn(law.right);
        CellSet watched = whole | theory.cellsIn(law.unlessNegative.value_or(0));
        for (const CellIndex cell : cellsOf(whole & m_mayLackValue)) {
            watched |= theory.cellsIn(theory.cells[cell].existsUnlessNegative.value_or(0));
        }
        m_laws.push_back({std::make_shared<ReducedLaw>(m_laws.size(), law.left, law.right, whole), whole, watched});
    }
}

std::optional<Estimate> Deduction::valueOf(const Expression& expression) const
{
    return estimate(expression, [this](const QString& name) {
        const StepPointer& step = m_steps[m_theory->indexOf(name)];
        return step ? std::optional(step->value) : std::nullopt;
    });
}

CellSet Deduction::ancestorsOf(const CellSet& cells) const
{
    CellSet all = cells & m_known;
    for (const CellIndex cell : cellsOf(cells & m_known)) {
        all |= m_steps[cell]->ancestors;
    }
    return all;
}

int Deduction::costOf(const CellSet& cells) const
{
    int sum = 0;
    for (const CellIndex cell : m_order) {
        sum += cells[cell] ? m_steps[cell]->cost : 0;
    }
    return sum;
}

Expression Deduction::reduced(const Expression& expression, CellSet& dropped) const
{
    return substituted(expression, [&](const Expression& part) -> std::optional<Expression> {
        const bool isRatio = part.operation == Operation::Sine || part.operation == Operation::Cosine;
        const std::optional<Estimate> own = isRatio || part.operation == Operation::Name ? valueOf(part) : std::nullopt;
        const bool isPlain = own && (own->value == 0 || (isRatio && std::abs(own->value) == 1));
        if (!isPlain || (m_theory->cellsIn(part) & m_assumed).any()) {
            return std::nullopt;
        }
        dropped |= m_theory->cellsIn(part);
        return own->value < 0 ? -Expression(1) : Expression(own->value + 0.0);
    });
}

std::shared_ptr<const ReducedLaw> Deduction::reducedLaw(std::size_t place) const
{
    const Law& law = m_theory->laws[place];
    ReducedLaw form{place, {}, {}};
    form.left = withoutIdleBars(*m_theory, reduced(law.left, form.dropped));
    form.right = withoutIdleBars(*m_theory, reduced(law.right, form.dropped));
    dropFactorsBesideZero(*m_theory, form.left, form.right);
    form.cells = m_theory->cellsIn(form.left) | m_theory->cellsIn(form.right);
    return std::make_shared<const ReducedLaw>(std::move(form));
}

void Deduction::take(Step step)
{
    const CellIndex cell = step.cell;
    step.ancestors = ancestorsOf(step.needs);
    for (const auto& used : step.laws) {
        m_laws[used->law].isUsed = m_laws[used->law].isUsed || step.kind == Step::Kind::Law;
    }
    const bool mayDropTerms = step.value.value == 0 || m_theory->cells[cell].dimension == Dimension::Angle;
    m_assumed[cell] = m_assumed[cell] || (step.needs & m_assumed).any();
    m_steps[cell] = std::make_shared<const Step>(std::move(step));
    m_known.set(cell);
    m_order.push_back(cell);
    for (LawState& state : m_laws) {
        state.isStale = state.isStale || state.watched[cell];
        if (mayDropTerms && state.whole[cell] && !state.isUsed && !m_assumed[cell]) {
            state.form = reducedLaw(state.form->law);
        }
    }
}

bool Deduction::isNotNegative(const std::optional<Expression>& guard) const
{
    CellSet dropped;
    const std::optional<Estimate> amount = guard ? valueOf(reduced(*guard, dropped)) : Estimate(0);
    return amount && amount->value >= 0;
}

bool Deduction::applies(const LawState& state, const CellSet& unknown) const
{
    return !state.isUsed && (state.whole & m_mayLackValue & ~m_known & ~unknown).none() &&
           isNotNegative(m_theory->laws[state.form->law].unlessNegative) &&
           std::ranges::all_of(cellsOf(unknown), [&](CellIndex cell) {
               return isNotNegative(m_theory->cells[cell].existsUnlessNegative);
           });
}

/// Completes a step that has its kind, cell and laws. Nothing if the formula has no value.
std::optional<Step> Deduction::stepBy(Step step, const Expression& formula) const
{
    const auto known = [this](const Expression& part) { return valueOf(part); };
    step.formula = m_assumed.any() ? formula : withArcTangents(formula, known);
    const std::optional<Estimate> value = valueOf(step.formula);
    // Tidying makes 0 of 0/0, which two laws give that say the same.
    if (!value || (value->value == 0 && !valueOf(formula))) {
        return std::nullopt;
    }
    step.value = {value->value + 0.0, value->error};
    if (const double within = withinFullTurn(value->value);
        m_theory->cells[step.cell].range == Cell::Range::FullTurn && std::abs(within - value->value) > 1) {
        const Expression turns = inDegrees(std::round(std::abs(within - value->value)));
        step.formula = within > value->value ? step.formula + turns : step.formula - turns;
        step.value.value = std::abs(within) <= value->error ? 0 : within;
    }
    if (m_theory->cells[step.cell].range == Cell::Range::HalfTurn && agree(*value, 180, false)) {
        step.value.value = 180;
    }
    for (const auto& form : step.laws) {
        step.needs |= ((form->cells | m_theory->cellsDeciding(form->law)) & m_known) | form->dropped;
        step.cost += m_theory->laws[form->law].cost;
    }
    // Beside a planet, a difference of velocities has no digits left. Another law will have them.
    constexpr double widestMassRatio = 1e6;
    const StepPointer ratio = m_theory->find("massRatio") ? m_steps[m_theory->indexOf("massRatio")] : nullptr;
    const bool isImprecise = value->error > 1e-7 * std::abs(value->value) && ratio &&
                             std::abs(std::log(ratio->value.value)) > std::log(widestMassRatio);
    step.cost += (step.kind == Step::Kind::Pair ? 1 : 0) + (isImprecise ? 100 : 0);
    step.totalCost = step.cost + costOf(ancestorsOf(step.needs));
    return step;
}

void Deduction::renewOffers(LawState& state) const
{
    state.isStale = false;
    state.offers.clear();
    const ReducedLaw& form = *state.form;
    const CellSet unknown = form.cells & ~m_known;
    if (unknown.count() != 1 || !applies(state, unknown)) {
        return;
    }
    const CellIndex index = cellsOf(unknown).front();
    const Cell& cell = m_theory->cells[index];
    const bool isAngle = cell.dimension == Dimension::Angle;
    std::optional<Conflict> conflict;
    for (const Expression& formula : solutionsFor(cell.name, form.left, form.right)) {
        const std::optional<Step> step =
            stepBy({.kind = Step::Kind::Law, .cell = index, .laws = {state.form}}, formula);
        const auto withRoot = [&](const QString& name) {
            return name == cell.name ? step->value : m_steps[m_theory->indexOf(name)]->value;
        };
        const std::optional<Estimate> left = step ? estimate(form.left, withRoot) : std::nullopt;
        const std::optional<Estimate> right = step ? estimate(form.right, withRoot) : std::nullopt;
        if (!step || !left || !right) {
            // What is divided by zero may be anything, but what lies outside a root's or an arc's range is nothing.
            const bool isOutside = isOutsideDomain(formula, [this](const Expression& part) { return valueOf(part); });
            conflict = isOutside && !conflict ? Conflict{Conflict::Kind::NoRoot, form.law, index} : conflict;
        } else if (!agree(*left, *right, isAngular(*m_theory, m_theory->laws[form.law]))) {
            conflict = conflict ? conflict : Conflict{Conflict::Kind::NoRoot, form.law, index};
        } else if (!isInRange(cell, step->value.value)) {
            conflict = Conflict{Conflict::Kind::OutOfRange, form.law, index, step->value.value};
        } else if (std::ranges::none_of(state.offers,
                                        [&](const auto& seen) { return agree(seen->value, step->value, isAngle); }) &&
                   (m_sample.empty() ||
                    agree(step->value, Estimate(m_sample[index], 1e-9 * std::abs(m_sample[index])), isAngle))) {
            state.offers.push_back(std::make_shared<const Step>(*step));
        }
    }
    if (conflict && state.offers.empty()) {
        conflict->ancestors = ancestorsOf(form.cells | form.dropped);
        state.conflict = conflict;
    }
}

std::optional<Step> Deduction::pairStep(const LawState& first, const LawState& second, CellIndex cell,
                                        CellIndex other) const
{
    const QString& otherName = m_theory->cells[other].name;
    const std::vector<Expression> ofOther = solutionsFor(otherName, second.form->left, second.form->right);
    if (ofOther.size() != 1) {
        return std::nullopt;
    }
    const std::vector<Expression> formulas =
        solutionsFor(m_theory->cells[cell].name, withReplaced(first.form->left, otherName, ofOther.front()),
                     withReplaced(first.form->right, otherName, ofOther.front()));
    const Step frame{.kind = Step::Kind::Pair,
                     .cell = cell,
                     .laws = {first.form, second.form},
                     .other = other,
                     .ofOther = ofOther.front()};
    std::optional<Step> step = formulas.size() == 1 ? stepBy(frame, formulas.front()) : std::nullopt;
    const auto withRoot = [&](const QString& name) {
        return m_theory->indexOf(name) == cell ? step->value : m_steps[m_theory->indexOf(name)]->value;
    };
    return step && isInRange(m_theory->cells[cell], step->value.value) && estimate(ofOther.front(), withRoot)
               ? step
               : std::nullopt;
}

void Deduction::offerPairs(StepPointer& best) const
{
    std::vector<const LawState*> open;
    for (const LawState& state : m_laws) {
        const CellSet unknown = state.form->cells & ~m_known;
        if (m_theory->laws[state.form->law].combines && unknown.count() == 2 && applies(state, {})) {
            open.push_back(&state);
        }
    }
    for (const LawState* first : open) {
        for (const LawState* second : open) {
            const CellSet unknown = first->form->cells & ~m_known;
            if (first >= second || unknown != (second->form->cells & ~m_known) ||
                (best && best->totalCost <= costOf(ancestorsOf(first->form->cells)) + 3)) {
                continue;
            }
            const std::vector<CellIndex> cells = cellsOf(unknown);
            for (const auto& [cell, other] : {std::pair(cells[0], cells[1]), std::pair(cells[1], cells[0])}) {
                if (std::optional<Step> step = pairStep(*first, *second, cell, other)) {
                    keepCheaper(best, std::make_shared<const Step>(std::move(*step)));
                }
            }
        }
    }
}

void Deduction::run()
{
    for (;;) {
        StepPointer best;
        for (LawState& state : m_laws) {
            state.isStale ? renewOffers(state) : void();
            state.offers.size() == 1 ? keepCheaper(best, state.offers.front()) : void();
        }
        offerPairs(best);
        if (!best) {
            return;
        }
        take(*best);
    }
}

void Deduction::assume(CellIndex pivot, std::span<const double> sample)
{
    m_sample = sample;
    m_assumed.set(pivot);
    take({.cell = pivot, .value = Estimate(sample[pivot], 1e-11 * std::abs(sample[pivot]))});
    run();
}

std::vector<Step> Deduction::fork() const
{
    const LawState* cheapest = nullptr;
    for (const LawState& state : m_laws) {
        if (state.offers.size() > 1 && (!cheapest || state.offers[0]->totalCost < cheapest->offers[0]->totalCost)) {
            cheapest = &state;
        }
    }
    return cheapest ? std::vector{*cheapest->offers.front(), *cheapest->offers.back()} : std::vector<Step>();
}

std::vector<std::shared_ptr<const ReducedLaw>> Deduction::spareLaws() const
{
    std::vector<std::shared_ptr<const ReducedLaw>> spare;
    for (const LawState& state : m_laws) {
        if ((state.form->cells & ~m_known).none() && applies(state, {})) {
            spare.push_back(state.form);
        }
    }
    return spare;
}

std::optional<Conflict> Deduction::mismatchIn(const LawState& state) const
{
    if ((state.form->cells & ~m_known).any() || !applies(state, {})) {
        return std::nullopt;
    }
    // A zero that came of cancelling has an error, which only the whole law carries along.
    const Law& law = m_theory->laws[state.form->law];
    const bool isWhole = (state.whole & ~m_known).none();
    const std::optional<Estimate> left = valueOf(isWhole ? law.left : state.form->left);
    const std::optional<Estimate> right = valueOf(isWhole ? law.right : state.form->right);
    if (!left || !right || agree(*left, *right, isAngular(*m_theory, law))) {
        return std::nullopt;
    }
    return Conflict{Conflict::Kind::Unequal,
                    state.form->law,
                    0,
                    left->value,
                    right->value,
                    ancestorsOf(state.form->cells | state.form->dropped)};
}

std::optional<Conflict> Deduction::conflict() const
{
    const auto rankOf = [&](const Conflict& found) {
        return std::pair(costOf(found.ancestors) - (m_theory->laws[found.place].isPrinciple ? 3 : 0), found.place);
    };
    std::optional<Conflict> best;
    for (const LawState& state : m_laws) {
        const std::optional<Conflict> mismatch = mismatchIn(state);
        const std::optional<Conflict>& found = mismatch ? mismatch : state.conflict;
        best = found && (!best || rankOf(*found) < rankOf(*best)) ? found : best;
    }
    return best;
}

std::vector<Conflict> Deduction::failedConditions() const
{
    std::vector<Conflict> failed;
    for (std::size_t place = 0; place < m_theory->conditions.size(); ++place) {
        const Condition& condition = m_theory->conditions[place];
        const std::optional<Estimate> amount = valueOf(condition.amount);
        if (amount &&
            (amount->value < -errorMargin * amount->error || (condition.excludesZero && amount->value <= 0))) {
            failed.push_back({Conflict::Kind::Condition, place, 0, amount->value, 0,
                              ancestorsOf(m_theory->cellsIn(condition.amount))});
        }
    }
    return failed;
}

} // namespace carom
