#pragma once

#include "core/scene/Rounding.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace carom {

struct Expression;

/// What the sign of a value says.
enum class Sense : std::uint8_t {
    Signed,
    Magnitude, ///< The size of something that has a direction, such as a speed.
    Direction, ///< An angle in degrees, which is the same after a full turn.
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

/// Gives nothing for a name that is unknown.
using Variables = std::function<std::optional<Estimate>(const QString& name)>;

/// The formula as parseExpression() reads it, or null if it is malformed. Recent formulas are not parsed again.
std::shared_ptr<const Expression> treeOf(const QString& formula);
/// Each name in the formula once, in the order of writing, with ' as its prime. A malformed formula has none.
QStringList namesIn(const QString& formula);

/// Works out a formula. A comparison gives 1 or 0; ~ allows 1 %, or beside a zero 0.005. Values that differ only by
/// their errors are equal, and their difference is zero. Nothing if the formula is malformed or has no value.
std::optional<Estimate> estimate(const QString& formula, const Variables& variables);
std::optional<Estimate> estimate(const Expression& formula, const Variables& variables);
/// The value of estimate(), without its error and sense.
std::optional<double> evaluate(const QString& formula, const Variables& variables);

} // namespace carom
