#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace carom {

using Variables = std::function<std::optional<double>(const QString& name)>;

/// Works out a formula of numbers, variables, + - * /, brackets, abs, sqrt and asin (in degrees). The comparisons <, >
/// and = give 1 or 0, and count what differs only by rounding as equal. Nothing if it is malformed or has no value.
std::optional<double> evaluate(const QString& formula, const Variables& variables);

/// Whether only a value, such as a zero below the line, could keep it from being worked out.
bool isWellFormed(const QString& formula, const Variables& variables);

/// Replaces each `{formula}` or `{formula:digits}` by its value, or by "?" if it has none. Braces around anything
/// else stay as they are.
QString fillIn(const QString& text, const Variables& variables);

} // namespace carom
