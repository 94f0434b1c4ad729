#include "core/task/solving/Fit.h"

#include "core/task/solving/FitModel.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace carom {

namespace {

/// The first few samples tell whether anything is determined. With all, a solution that a tenth of the starts lead to
/// is missed once in ten thousand tasks.
constexpr std::size_t fewSamples = 12;
constexpr std::size_t wantedSamples = 88;
constexpr int mostStarts = 256;
constexpr std::size_t mostValuesOfCell = 8;
/// A cell that changes by less than this share has the same value.
constexpr double sameShare = 1e-6;
constexpr double exactMiss = 1e-11;

} // namespace

Fit::Fit(const Deduction& deduction) : m_deduction(deduction), m_model(std::make_unique<Model>(deduction))
{
    std::seed_seq seed{1};
    std::mt19937 random(seed);
    for (int start = 0; start < mostStarts && m_samples.size() < wantedSamples; ++start) {
        Model::Vector parameters = m_model->randomStart(random);
        if (const double miss = m_model->descend(parameters, false); !(miss < exactMiss)) {
            m_isNearlyMet = m_isNearlyMet || miss < 1e-6;
            continue;
        }
        if (const std::optional<std::size_t> failed = m_model->failedCondition(parameters)) {
            m_failedCondition = std::min(*failed, m_failedCondition.value_or(*failed));
            m_model->descend(parameters, true);
            if (!(m_model->descend(parameters, false) < exactMiss) || m_model->failedCondition(parameters)) {
                continue;
            }
        }
        m_samples.push_back({m_model->valuesAt(parameters), {parameters.begin(), parameters.end()}});
        if (parameters.size() == 0 || (m_samples.size() == fewSamples && determined().none())) {
            break;
        }
    }
    // Of two mirror images, the one that a task would mean comes first.
    const std::vector<Cell>& cells = deduction.theory().cells;
    std::ranges::stable_partition(m_samples, [&](const Sample& sample) {
        for (CellIndex cell = 0; cell < cells.size(); ++cell) {
            if (const double leaning = cells[cell].lean * sample.values[cell]; leaning != 0) {
                return leaning > 0;
            }
        }
        return true;
    });
}

Fit::~Fit() = default;

double Fit::scaleOf(CellIndex cell) const
{
    return m_model->scaleOf(cell);
}

/// Empty if there are too many, or a sample has none.
std::vector<const Fit::Sample*> Fit::distinctIn(CellIndex cell) const
{
    const bool isDirection = m_deduction.theory().cells[cell].range == Cell::Range::FullTurn;
    std::vector<const Sample*> distinct;
    for (const Sample& sample : m_samples) {
        const double value = sample.values[cell];
        const auto isSame = [&](const Sample* other) {
            return std::abs(excessOf(value, other->values[cell], isDirection)) <=
                   sameShare * std::abs(value) + 1e-9 * m_model->scaleOf(cell);
        };
        if (std::ranges::none_of(distinct, isSame)) {
            distinct.push_back(&sample);
        }
        if (distinct.size() > mostValuesOfCell || !std::isfinite(value)) {
            return {};
        }
    }
    return distinct;
}

CellSet Fit::determined() const
{
    std::map<const Sample*, Model::Slopes> slopes;
    CellSet cells;
    for (CellIndex cell = 0; cell < m_deduction.theory().cells.size(); ++cell) {
        const auto isFixedAt = [&](const Sample* sample) {
            if (!slopes.contains(sample)) {
                slopes[sample] = m_model->slopesAt(sample->parameters);
            }
            const auto row = static_cast<Eigen::Index>(cell);
            const double size = std::max(std::abs(sample->values[cell]), slopes[sample].all.row(row).norm());
            return slopes[sample].allowed.row(row).norm() <= sameShare * size;
        };
        // Whether such a cell exists is for the laws to say.
        const Cell& own = m_deduction.theory().cells[cell];
        const bool isOpen = !m_deduction.known()[cell] && !own.existsUnlessNegative;
        const std::vector<const Sample*> distinct = isOpen ? distinctIn(cell) : std::vector<const Sample*>();
        cells[cell] = !distinct.empty() && std::ranges::all_of(distinct, isFixedAt);
    }
    return cells;
}

std::vector<Fit::Sample> Fit::samplesDifferingIn(CellIndex cell) const
{
    std::vector<Sample> differing;
    for (const Sample* sample : distinctIn(cell)) {
        const Model::Matrix slopes = m_model->slopesAt(sample->parameters).all;
        Eigen::Index row = 0;
        for (double& value : differing.emplace_back(*sample).values) {
            value = std::abs(value) < 1e-9 * slopes.row(row++).norm() ? 0 : value;
        }
    }
    std::ranges::sort(differing, std::greater(), [&](const Sample& sample) { return sample.values[cell]; });
    return differing;
}

std::vector<CellSet> Fit::whatWouldSettle(CellIndex cell, const std::vector<CellIndex>& candidates) const
{
    if (m_samples.empty()) {
        return {};
    }
    const Model::Slopes slopes = m_model->slopesAt(m_samples.front().parameters);
    // What is left of a cell's change once those of `fixed` are ruled out, as a share of its whole change.
    const auto restOf = [&](CellIndex index, const std::vector<Model::Vector>& fixed) {
        const auto row = static_cast<Eigen::Index>(index);
        Model::Vector rest = slopes.allowed.row(row) / slopes.all.row(row).norm();
        for (const Model::Vector& direction : fixed) {
            rest -= direction * direction.dot(rest);
        }
        return rest;
    };
    const auto isSettledBy = [&](const CellSet& cells) {
        std::vector<Model::Vector> fixed;
        for (const CellIndex other : cellsOf(cells)) {
            if (const Model::Vector rest = restOf(other, fixed); rest.norm() > sameShare) {
                fixed.push_back(rest.normalized());
            }
        }
        return restOf(cell, fixed).norm() <= sameShare;
    };
    std::vector<CellSet> sets;
    CellSet all;
    for (const CellIndex candidate : candidates) {
        all.set(candidate);
        isSettledBy(CellSet().set(candidate)) ? sets.push_back(CellSet().set(candidate)) : void();
    }
    if (isSettledBy({}) || !isSettledBy(all) || !sets.empty()) {
        return isSettledBy({}) ? std::vector<CellSet>() : sets;
    }
    for (std::size_t count = candidates.size(); count > 0; --count) {
        const CellIndex last = candidates[count - 1];
        all[last] = !isSettledBy(CellSet(all).reset(last));
    }
    return {all};
}

} // namespace carom
