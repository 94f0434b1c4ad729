#pragma once

#include "core/study/Formula.h"
#include "core/task/Theory.h"

#include <functional>
#include <optional>

// What a student does to a formula when the signs of its parts are known.

namespace carom {

/// Gives nothing for a part that has no value.
using ValueOfPart = std::function<std::optional<Estimate>(const Expression& part)>;

/// With `formula` wherever `name` stands.
Expression withReplaced(const Expression& expression, const QString& name, const Expression& formula);
/// Without the bars around what cannot be negative.
Expression withoutIdleBars(const Theory& theory, const Expression& formula);

/// If one side is 0, divides the other by its factors that cannot be.
void dropFactorsBesideZero(const Theory& theory, Expression& left, Expression& right);
/// With each Direction as a calculator finds it: an arc tangent, and half a turn more if the vector points left.
Expression withArcTangents(const Expression& formula, const ValueOfPart& valueOfPart);
/// Whether it takes the root of a negative number, or the angle of a ratio beyond 1.
bool isOutsideDomain(const Expression& formula, const ValueOfPart& valueOfPart);

} // namespace carom
