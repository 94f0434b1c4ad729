#pragma once

#include "core/text/working/WorkedSolution.h"

namespace carom::test {

/// What a student's calculator makes of the numbers in a working, as they are printed. A scalar has only an x.
/// It throws std::invalid_argument for anything else.
Vec2 calculate(const QString& markup);

/// Without the conversion of the givens, and with each result in SI units alone.
WorkedSolution inSiAlone(WorkedSolution working);

/// Finds the equations whose printed numbers do not give their printed result, rounded to the digits that it has.
struct EquationCheck {
    QStringList falseOnes;
    int sidesCalculated = 0;
    int unitsConverted = 0;

    void add(const WorkedSolution& working);
    /// Of a lesson, in SI units. A side behind ≈ may be 1 % off.
    void add(const QString& text);
};

} // namespace carom::test
