#pragma once

#include "core/study/Formula.h"

namespace carom {

/// A `{formula}` or `{formula:digits}` in a text, or what was meant as one. Braces without a letter are plain text.
struct Placeholder {
    qsizetype start = 0;
    qsizetype length = 0;
    QString formula{}; ///< Empty if a brace is missing.
    int digits = 0;    ///< 0 if the text asks for none.
};
std::vector<Placeholder> placeholdersIn(const QString& text);

/// Replaces each placeholder by its value, or by "?" if it has none, is faulty or names nothing but `hidden` values.
/// In an equation such as "{m1} kg × {v1'} m/s = {p1'} kg·m/s", they get the digits that make it true as printed.
/// A placeholder is a bare number in SI units whatever the scene shows, since its author writes the unit behind it.
QString fillIn(const QString& text, const Variables& variables, const QStringList& hidden = {});

} // namespace carom
