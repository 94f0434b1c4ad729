#pragma once

#include "core/scene/Rounding.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace carom {

/// What the sign of a value says.
enum class Sense : std::uint8_t {
    Signed,
    Magnitude, ///< The size of something that has a direction, such as a speed.
    Direction, ///< Degrees, of which 360 more are the same.
};

/// A value in a formula.
struct Estimate {
    Estimate(double number) : Estimate(number, noiseShare / 2 * std::abs(number)) {}
    Estimate(double number, double bound, Sense meaning = Sense::Signed) : value(number), error(bound), sense(meaning)
    {
    }

    double value;
    double error; ///< How far rounding may have moved it.
    Sense sense;
};

using Variables = std::function<std::optional<Estimate>(const QString& name)>;

/// Works out a formula of numbers, variables, + - * / ^, brackets, abs, sqrt and asin (in degrees). The comparisons
/// < <= = >= > give 1 or 0; ~ allows 1 %, or beside a zero 0.005. They are joined by and, or and not. Values that
/// differ only by their errors are equal, and their difference is zero. Nothing if it is malformed or has no value.
std::optional<Estimate> estimate(const QString& formula, const Variables& variables);
/// Only the value of estimate().
std::optional<double> evaluate(const QString& formula, const Variables& variables);

/// Whether only a value, such as a zero below the line, could keep it from being worked out.
bool isWellFormed(const QString& formula, const Variables& variables);

} // namespace carom
