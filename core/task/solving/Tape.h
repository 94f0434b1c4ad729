#pragma once

#include "core/task/Theory.h"

#include <span>
#include <vector>

namespace carom {

/// Formulas as a flat list of operations on numbered places, to be run thousands of times. The first places are the
/// cells of the theory.
class Tape {
public:
    explicit Tape(const Theory& theory) : m_theory(theory), m_start(theory.cells.size()) {}

    /// Returns the place of the formula's value.
    std::size_t add(const Expression& formula);
    /// Makes the cell's place that of its definition.
    void define(CellIndex cell, const Expression& definition);
    /// The places with the constants in them, and 0 elsewhere.
    const std::vector<double>& start() const { return m_start; }
    std::size_t length() const { return m_code.size(); }
    /// Runs the first `length` operations.
    void run(std::span<double> places, std::size_t length) const;

private:
    struct Instruction {
        Operation operation;
        std::size_t first;
        std::size_t second;
        std::size_t result;
    };

    const Theory& m_theory;
    std::vector<double> m_start;
    std::vector<Instruction> m_code;
};

} // namespace carom
