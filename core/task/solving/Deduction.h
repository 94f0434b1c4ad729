#pragma once

#include "core/task/solving/Step.h"

#include <optional>
#include <span>
#include <vector>

namespace carom {

/// Goes from law to law as a student would: always to the cell that takes the least work from the givens. A copy is
/// cheap, and goes on by itself.
class Deduction {
public:
    /// The theory must outlive it.
    explicit Deduction(const Theory& theory);

    /// Gives the step's cell its value.
    void take(Step step);
    /// Takes steps for as long as a law, or a pair of laws, gives a cell one value.
    void run();
    /// Takes `pivot` as known and runs on, to learn what follows from it. The sample, which has a value for each cell,
    /// decides between roots. No term is dropped for a value that was only assumed.
    void assume(CellIndex pivot, std::span<const double> sample);
    /// The roots of the cheapest law that has several.
    std::vector<Step> fork() const;
    /// The most telling among the laws that the values break.
    std::optional<Conflict> conflict() const;
    /// Those of the theory's conditions that are known to fail.
    std::vector<Conflict> failedConditions() const;
    /// The laws that no step has used, and whose cells are all known.
    std::vector<std::shared_ptr<const ReducedLaw>> spareLaws() const;

    const Theory& theory() const { return *m_theory; }
    const CellSet& known() const { return m_known; }
    /// Null for a cell that is not known.
    const StepPointer& stepOf(CellIndex cell) const { return m_steps[cell]; }
    /// The known cells, each after those that it needs.
    const std::vector<CellIndex>& order() const { return m_order; }
    /// Nothing if a cell in it is unknown, or it has no value.
    std::optional<Estimate> valueOf(const Expression& expression) const;
    CellSet ancestorsOf(const CellSet& cells) const;
    int costOf(const CellSet& cells) const;

private:
    struct LawState {
        std::shared_ptr<const ReducedLaw> form;
        CellSet whole;   ///< The cells of the law before it was reduced.
        CellSet watched; ///< Those, and all that decide whether it applies.
        std::vector<StepPointer> offers{};
        std::optional<Conflict> conflict{};
        bool isUsed = false;
        bool isStale = true;
    };

    Expression reduced(const Expression& expression, CellSet& dropped) const;
    std::shared_ptr<const ReducedLaw> reducedLaw(std::size_t place) const;
    bool isNotNegative(const std::optional<Expression>& guard) const;
    bool applies(const LawState& state, const CellSet& unknown) const;
    void renewOffers(LawState& state) const;
    std::optional<Step> stepBy(Step step, const Expression& formula) const;
    std::optional<Step> pairStep(const LawState& first, const LawState& second, CellIndex cell, CellIndex other) const;
    void offerPairs(StepPointer& best) const;
    std::optional<Conflict> mismatchIn(const LawState& state) const;

    const Theory* m_theory;
    std::vector<LawState> m_laws;
    std::vector<StepPointer> m_steps;
    std::vector<CellIndex> m_order;
    CellSet m_known;
    CellSet m_mayLackValue;
    CellSet m_assumed;
    std::span<const double> m_sample;
};

/// The cells of a set, in their order.
std::vector<CellIndex> cellsOf(const CellSet& set);
/// `a` minus `b`; for directions, by the shorter way round.
double excessOf(double a, double b, bool areDirections);
bool isAngular(const Theory& theory, const Law& law);

} // namespace carom
