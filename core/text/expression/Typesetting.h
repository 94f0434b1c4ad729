#pragma once

#include "core/text/expression/Expression.h"

#include <functional>

namespace carom {

// Markup has `_{sub}`, `^{sup}`, `\frac{a}{b}`, `\sqrt{a}`, `\vec{v}`, `\col{x}{y}`, and `\text{upright}`.

/// What differs between a law in symbols and the same law with its numbers put in.
struct Typesetting {
    std::function<QString(const QString& name)> markupOfName;
    std::function<bool(const Expression& product)> needsDot;
};

QString markupOf(const Expression& expression, const Typesetting& style);

} // namespace carom
