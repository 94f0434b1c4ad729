#include "core/task/solving/FitModel.h"

#include "core/task/Givens.h"

#include <cmath>
#include <numbers>

namespace carom {

Fit::Model::Model(const Deduction& deduction)
    : m_deduction(deduction), m_theory(deduction.theory()), m_tape(m_theory), m_defined(deduction.known())
{
    findScales();
    const auto isOpen = [&](const Expression& formula) {
        return (m_theory.cellsIn(formula) & ~deduction.known()).any();
    };
    const auto placeOf = [&](const Expression& formula) {
        define(m_theory.cellsIn(formula));
        return m_tape.add(formula);
    };
    for (const CellIndex index : deduction.order()) {
        const Cell& cell = m_theory.cells[index];
        if (const double value = deduction.stepOf(index)->value.value; cell.definition && isOpen(*cell.definition)) {
            const bool isAngle = cell.dimension == Dimension::Angle;
            m_equations.push_back({placeOf(*cell.definition), value,
                                   value == 0 || isAngle ? m_scales[index] : std::abs(value),
                                   cell.range == Cell::Range::FullTurn});
        }
    }
    m_lengthOfEquations = m_tape.length();
    for (std::size_t place = 0; place < m_theory.conditions.size(); ++place) {
        const Condition& condition = m_theory.conditions[place];
        if (condition.strength <= Condition::Strength::Event && isOpen(condition.amount)) {
            const double scale = scaleWith(m_theory.powersOf(condition.amount));
            m_bounds.push_back({placeOf(condition.amount), 0, scale, false, condition.excludesZero, place});
        }
    }
    CellSet all;
    for (CellIndex index = 0; index < m_theory.cells.size(); ++index) {
        all.set(index);
        const Cell& cell = m_theory.cells[index];
        if (!deduction.known()[index] && !cell.definition && cell.range == Cell::Range::NotNegative) {
            m_bounds.push_back({index, 0, m_scales[index], false, false, m_theory.conditions.size()});
        }
    }
    m_lengthOfBounds = m_tape.length();
    define(all);
    m_places = m_tape.start();
    for (const CellIndex index : deduction.order()) {
        m_places[index] = deduction.stepOf(index)->value.value;
    }
}

/// The units in which the known cells are nearest to 1, by least squares of their logarithms.
void Fit::Model::findScales()
{
    Eigen::Matrix3d normal = 1e-3 * Eigen::Matrix3d::Identity();
    Eigen::Vector3d sums = Eigen::Vector3d::Zero();
    for (const CellIndex index : m_deduction.order()) {
        const Eigen::Vector3d powers(DisplayUnit(m_theory.cells[index].dimension).unit().powers.data());
        if (const double value = m_deduction.stepOf(index)->value.value; value != 0) {
            normal += powers * powers.transpose();
            sums += powers * std::log(std::abs(value));
        }
    }
    m_logOfUnits = normal.inverse() * sums;
    for (const Cell& cell : m_theory.cells) {
        m_scales.push_back(scaleWith(DisplayUnit(cell.dimension).unit().powers));
    }
}

double Fit::Model::scaleWith(const Unit::Powers& powers) const
{
    return powers[3] != 0 ? 180 / std::numbers::pi : std::exp(m_logOfUnits.dot(Eigen::Vector3d(powers.data())));
}

void Fit::Model::define(const CellSet& cells)
{
    for (const CellIndex index : cellsOf(cells & ~m_defined)) {
        if (m_defined[index]) {
            continue;
        }
        m_defined.set(index);
        if (const std::optional<Expression>& definition = m_theory.cells[index].definition) {
            define(m_theory.cellsIn(*definition));
            m_tape.define(index, *definition);
        } else {
            m_free.push_back(index);
        }
    }
}

Fit::Model::Vector Fit::Model::randomStart(std::mt19937& random) const
{
    Vector start(m_free.size());
    std::ranges::transform(m_free, start.begin(), [&](CellIndex index) {
        const Cell& cell = m_theory.cells[index];
        const double share = std::ldexp(static_cast<double>(random()), -32);
        const bool isElasticity = cell.dimension == Dimension::None && cell.range != Cell::Range::Positive;
        return isElasticity ? 0.85 * share
                            : (2 * share - 1) * (cell.range == Cell::Range::Positive ? 2 : std::numbers::pi);
    });
    return start;
}

void Fit::Model::run(const Vector& parameters, std::size_t length) const
{
    std::size_t place = 0;
    for (const double parameter : parameters) {
        const CellIndex index = m_free[place++];
        const Cell::Range range = m_theory.cells[index].range;
        // Both functions reach across many powers of ten in a few steps.
        m_places[index] = m_scales[index] * (range == Cell::Range::Positive   ? std::exp(parameter)
                                             : range == Cell::Range::FullTurn ? parameter
                                                                              : std::sinh(parameter));
    }
    m_tape.run(m_places, length);
}

Fit::Model::Vector Fit::Model::residualsAt(const Vector& parameters, bool obeysConditions) const
{
    constexpr double room = 0.02;
    run(parameters, obeysConditions ? m_lengthOfBounds : m_lengthOfEquations);
    Vector residuals(m_equations.size() + (obeysConditions ? m_bounds.size() : 0));
    const auto rest = std::ranges::transform(m_equations, residuals.begin(), [&](const Aim& aim) {
        return excessOf(m_places[aim.place], aim.value, aim.isDirection) / aim.scale;
    });
    if (obeysConditions) {
        std::ranges::transform(m_bounds, rest.out,
                               [&](const Aim& aim) { return std::min(0.0, m_places[aim.place] / aim.scale - room); });
    }
    return residuals;
}

/// Levenberg and Marquardt's method, which also serves where there are fewer equations than parameters.
double Fit::Model::descend(Vector& parameters, bool obeysConditions) const
{
    // Where the values are only just possible, each round gains less than a digit.
    const auto mostRounds = [](double miss) { return miss < 1e-3 ? 400 : 60; };
    constexpr double nudge = 1e-7;
    constexpr double farthest = 25; // Beyond it, a fit has run off to no mass or to no end of speed.
    const double enough = obeysConditions ? 1e-4 : 1e-14;
    Vector residuals = residualsAt(parameters, obeysConditions);
    Matrix slopes(residuals.size(), parameters.size());
    double damping = 0.1;
    for (int round = 0; round < mostRounds(residuals.norm()) && residuals.norm() > enough && parameters.size() > 0;
         ++round) {
        for (Eigen::Index column = 0; column < parameters.size(); ++column) {
            slopes.col(column) =
                (residualsAt(parameters + nudge * Vector::Unit(parameters.size(), column), obeysConditions) -
                 residuals) /
                nudge;
        }
        const double before = residuals.norm();
        const Matrix normal = slopes.transpose().lazyProduct(slopes);
        const Vector gradient = slopes.transpose().lazyProduct(residuals);
        for (int attempt = 0; attempt < 8 && !(residuals.norm() < before); ++attempt) {
            Matrix damped = normal;
            damped.diagonal().array() += damping * before + 1e-13 * normal.trace();
            const Vector step = damped.ldlt().solve(gradient);
            const Vector tried = parameters - step / std::max(1.0, step.norm() / 2);
            const Vector after = residualsAt(tried, obeysConditions);
            const bool isBetter = after.norm() < before;
            damping *= isBetter ? 0.3 : 6;
            parameters = isBetter ? tried : parameters;
            residuals = isBetter ? after : residuals;
        }
        if (!(residuals.norm() < 0.999 * before) || parameters.cwiseAbs().maxCoeff() > farthest) {
            break;
        }
    }
    return (parameters.array().abs() < farthest / 2).all() ||
                   (residuals.norm() < 1e-11 && (parameters.array().abs() < farthest).all())
               ? residuals.norm()
               : never;
}

std::optional<std::size_t> Fit::Model::failedCondition(const Vector& parameters) const
{
    run(parameters, m_lengthOfBounds);
    const auto failed = std::ranges::find_if(
        m_bounds, [&](const Aim& aim) { return m_places[aim.place] / aim.scale < (aim.excludesZero ? 1e-5 : -1e-9); });
    return failed == m_bounds.end() ? std::nullopt : std::optional(failed->condition);
}

std::vector<double> Fit::Model::valuesAt(const Vector& parameters) const
{
    run(parameters, m_tape.length());
    std::vector<double> values;
    for (const Cell& cell : m_theory.cells) {
        const double value = m_places[values.size()];
        values.push_back(cell.range == Cell::Range::FullTurn ? withinFullTurn(value) : value);
    }
    return values;
}

Fit::Model::Slopes Fit::Model::slopesAt(const std::vector<double>& parameters) const
{
    constexpr double nudge = 1e-5;
    const Vector here = Vector::Map(parameters.data(), std::ssize(parameters));
    Matrix ofEquations = Matrix::Zero(std::ssize(m_equations) + 1, here.size());
    Slopes slopes{Matrix(m_theory.cells.size(), here.size()), {}};
    for (Eigen::Index column = 0; column < here.size(); ++column) {
        const Vector shift = nudge * Vector::Unit(here.size(), column);
        ofEquations.col(column).head(std::ssize(m_equations)) =
            (residualsAt(here + shift, false) - residualsAt(here - shift, false)) / (2 * nudge);
        const std::vector<double> above = valuesAt(here + shift);
        const std::vector<double> below = valuesAt(here - shift);
        for (CellIndex cell = 0; cell < above.size(); ++cell) {
            slopes.all(static_cast<Eigen::Index>(cell), column) =
                excessOf(above[cell], below[cell], m_theory.cells[cell].range == Cell::Range::FullTurn) / (2 * nudge);
        }
    }
    for (auto row : ofEquations.rowwise()) {
        row /= std::max(row.norm(), 1e-3);
    }
    // The eigenvalues are the squares of how much the equations change in each direction, from the least.
    const Eigen::SelfAdjointEigenSolver<Matrix> directions(ofEquations.transpose().lazyProduct(ofEquations).eval());
    slopes.allowed =
        slopes.all.lazyProduct(directions.eigenvectors().leftCols((directions.eigenvalues().array() < 1e-12).count()));
    return slopes;
}

} // namespace carom
