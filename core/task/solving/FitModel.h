#pragma once

#include "core/task/solving/Fit.h"
#include "core/task/solving/Tape.h"

#include <Eigen/Dense>
#include <random>

namespace carom {

/// The unknown cells as functions of the free ones among them. Each of those has a parameter of the order of 1.
class Fit::Model {
public:
    using Vector = Eigen::VectorXd;
    using Matrix = Eigen::MatrixXd;

    /// How the cells change near a sample, with a row for each.
    struct Slopes {
        Matrix all;     ///< With each parameter.
        Matrix allowed; ///< Along each of the directions in which the known cells keep their values.
    };

    explicit Model(const Deduction& deduction);

    Vector randomStart(std::mt19937& random) const;
    /// Moves the parameters until the known cells have their values, and with `obeysConditions` until the conditions
    /// hold with room to spare. Returns by how much they miss that.
    double descend(Vector& parameters, bool obeysConditions) const;
    /// The place of the first condition that fails; past the theory's for a cell that is out of its range.
    std::optional<std::size_t> failedCondition(const Vector& parameters) const;
    std::vector<double> valuesAt(const Vector& parameters) const;
    Slopes slopesAt(const std::vector<double>& parameters) const;
    /// The size that the known cells suggest for this one.
    double scaleOf(CellIndex cell) const { return m_scales[cell]; }

private:
    /// A place of the tape that is to have a value, or to be above 0.
    struct Aim {
        std::size_t place = 0;
        double value = 0;
        double scale = 1;
        bool isDirection = false;
        bool excludesZero = false;
        std::size_t condition = 0;
    };

    void findScales();
    double scaleWith(const Unit::Powers& powers) const;
    void define(const CellSet& cells);
    void run(const Vector& parameters, std::size_t length) const;
    Vector residualsAt(const Vector& parameters, bool obeysConditions) const;

    const Deduction& m_deduction;
    const Theory& m_theory;
    Tape m_tape;
    CellSet m_defined;
    std::vector<CellIndex> m_free;
    std::vector<Aim> m_equations;
    std::vector<Aim> m_bounds;
    std::size_t m_lengthOfEquations = 0; ///< On the tape.
    std::size_t m_lengthOfBounds = 0;
    Eigen::Vector3d m_logOfUnits; ///< Of a mass, a length and a time that suit the task.
    std::vector<double> m_scales;
    mutable std::vector<double> m_places;
};

} // namespace carom
