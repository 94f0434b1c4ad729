#pragma once

#include "core/task/solving/Deduction.h"

#include <memory>
#include <optional>
#include <vector>

namespace carom {

/// Finds collisions that have all the values of a deduction, from many random starts, which are the same each time.
/// What they have in common is determined, though no single law may show it.
class Fit {
public:
    /// One such collision.
    struct Sample {
        std::vector<double> values; ///< By cell; NaN for one that it does not have.
        std::vector<double> parameters;
    };

    /// The deduction must outlive it.
    explicit Fit(const Deduction& deduction);
    ~Fit();
    Q_DISABLE_COPY_MOVE(Fit)

    /// None if the values cannot be.
    const std::vector<Sample>& samples() const { return m_samples; }
    /// Without samples: whether the values may only just be possible, where a fit gets ever slower.
    bool isNearlyMet() const { return m_isNearlyMet; }
    /// Without samples: the condition that all failed which fitted the laws.
    std::optional<std::size_t> failedCondition() const { return m_failedCondition; }
    /// The size that the known cells suggest for this one.
    double scaleOf(CellIndex cell) const;
    /// The unknown cells that can have only a few values.
    CellSet determined() const;
    /// One sample for each of the values that a cell has, if it is determined. What is only noise in them is 0.
    std::vector<Sample> samplesDifferingIn(CellIndex cell) const;
    /// Sets among the `candidates` whose values would determine the cell: single cells if any will do.
    std::vector<CellSet> whatWouldSettle(CellIndex cell, const std::vector<CellIndex>& candidates) const;

private:
    class Model;

    std::vector<const Sample*> distinctIn(CellIndex cell) const;

    const Deduction& m_deduction;
    std::unique_ptr<Model> m_model;
    std::vector<Sample> m_samples;
    std::optional<std::size_t> m_failedCondition;
    bool m_isNearlyMet = false;
};

} // namespace carom
