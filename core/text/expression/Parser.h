#pragma once

#include "core/text/expression/Expression.h"

namespace carom {

/// What the letters in a text stand for. Numbers, signs, brackets and functions are the same in both.
enum class Notation : std::uint8_t {
    Value,   ///< Letters behind a number are its unit, so "2 m" is two metres. There are no names and no conditions.
    Formula, ///< Letters are names, such as m1, g or vx2'. There are no units.
};

/// Reads numbers as parseNumber() does, + - * / ^ and their signs in books, brackets, √, sqrt, abs, and sin and cos of
/// degrees with asin, acos and atan; in
/// a formula also < <= = ~ >= >, and, or and not. The error is the first in the text.
std::variant<Expression, NumberError> parseExpression(const QString& text, Notation notation);

} // namespace carom
