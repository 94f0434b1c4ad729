#pragma once

#include "core/text/expression/Expression.h"

#include <functional>

namespace carom {

// Markup has `_{sub}`, `^{sup}`, `\frac{a}{b}`, `\sqrt{a}`, `\vec{v}`, `\col{x}{y}`, and `\text{upright}`.

/// As a law is printed: each name is its own markup, and only a scalar product of two vectors has a dot.
QString markupInSymbols(const Expression& expression, const std::function<bool(const Expression&)>& isVector);
/// With the markup that `numberFor` gives in place of each name, and a dot in every product.
QString markupInNumbers(const Expression& expression, const std::function<QString(const QString& name)>& numberFor);

} // namespace carom
