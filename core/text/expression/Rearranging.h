#pragma once

#include "core/text/expression/Expression.h"

#include <functional>

// What a student does to a law. Each result is tidied as by hand: no "+ 0", no "1 ·", and no double minus.

namespace carom {

/// Gives what is to stand in place of a part, or nothing to leave it.
using Replacement = std::function<std::optional<Expression>(const Expression& part)>;

/// With parts replaced, and without the terms that have become zero by that.
Expression substituted(const Expression& expression, const Replacement& replacement);

/// What `name` can be if `left` equals `right`, the positive root first. Empty unless the name occurs once, or the
/// equation is linear in it. A root that comes from undoing a square root or a size need not fit the equation.
std::vector<Expression> solutionsFor(const QString& name, const Expression& left, const Expression& right);
/// The first of solutionsFor().
std::optional<Expression> solvedFor(const QString& name, const Expression& left, const Expression& right);

} // namespace carom
