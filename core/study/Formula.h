#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace carom {

using Variables = std::function<std::optional<double>(const QString& name)>;

/// Works out a formula of numbers, variables, + - * / ^, brackets, abs, sqrt and asin (in degrees). The comparisons
/// < <= = >= > give 1 or 0, and count what differs only by rounding as equal; ~ allows 1 %, or beside a zero 0.005.
/// They are joined by and, or and not. Nothing if it is malformed or has no value.
std::optional<double> evaluate(const QString& formula, const Variables& variables);

/// Whether only a value, such as a zero below the line, could keep it from being worked out.
bool isWellFormed(const QString& formula, const Variables& variables);

/// Whether it has a word or sign that the first version of the file format lacks.
bool usesLaterSyntax(const QString& formula);

} // namespace carom
