#pragma once

#include "core/scene/Vec2.h"
#include "core/text/working/WorkedSolution.h"

#include <functional>

namespace carom {

/// A piece of a formula, written both with symbols and with numbers. Building the two and the value in one go keeps
/// what is shown and what is computed from ever differing.
struct Term {
    enum class Binding : std::uint8_t { Sum, Product, Atom };

    struct Printed {
        QString numbers;
        Vec2 value;       ///< What a calculator makes of them.
        Vec2 uncancelled; ///< The same if no number took away from another.
    };

    QString symbols;
    std::function<Printed(int digits)> print;
    Vec2 value; ///< Only x for a scalar.
    bool isVector = false;
    double size = 0; ///< Of the numbers that went in, beside which a result may be only rounding.
    Binding binding = Binding::Atom;

    static Term scalar(const QString& symbol, double value, double size = 0);
    static Term vector(const QString& symbol, Vec2 value, double size = 0);
    /// A start value, with all its digits.
    static Term given(const QString& symbol, double value);
    static Term half();
    /// Its own symbol, like the 2 in a formula.
    static Term constant(int value);
};

Term operator+(const Term& a, const Term& b);
Term operator-(const Term& a, const Term& b);
Term operator-(const Term& a);
/// The scalar product, if both are vectors.
Term operator*(const Term& a, const Term& b);
Term operator/(const Term& a, const Term& b);
Term squared(const Term& a);
Term root(const Term& a);
/// In degrees.
Term arccos(const Term& a);

/// Writes "symbol = formula = numbers = result" into the step, and returns the result for use in later formulas.
/// The numbers get the digits that it takes to arrive at the result; if none do, they are left out.
Term define(SolutionStep& step, const QString& symbol, const Term& formula, QStringView unit = {});
/// Writes a law into the step, in symbols alone.
void equate(SolutionStep& step, const Term& left, const Term& right);

/// Writes "symbol = value" into the step.
Term state(SolutionStep& step, const Term& given, QStringView unit = {});

} // namespace carom
