#pragma once

// This folder turns values into text in the user's Language, and back. Formatting writes numbers, units and names,
// NumberInput reads what people type, and Quantity names what charts and tables show. ProblemText and ImpactText word
// what lower layers report as codes. WorkedSolution writes out a collision's formulas, built of Terms.

#include "core/scene/Scene.h"

#include <QStringList>

namespace carom {

/// Unit symbols are the same in every language.
namespace units {
inline constexpr QStringView mass = u"kg";
inline constexpr QStringView length = u"m";
inline constexpr QStringView time = u"s";
inline constexpr QStringView speed = u"m/s";
inline constexpr QStringView momentum = u"kg·m/s";
inline constexpr QStringView energy = u"J";
inline constexpr QStringView angle = u"°";
} // namespace units

/// Zero if `value` is only rounding noise beside `scale`, the size of the numbers that it was computed from.
double withoutNoise(double value, double scale);

/// Up to `digits` significant digits, without trailing zeros: 0.48, −2, 1.5×10⁻⁹.
QString formatNumber(double value, int digits = 4);
/// For values that change while they are watched: the decimals follow `scale`, not the value, so they stay in place.
/// A small value gets more digits instead of reading 0.00; noise reads 0.
QString formatReading(double value, double scale);
inline constexpr int digitsForEditing = 6;
/// Short enough for a field, and readable by parseNumber(): 0.333333, 1.5e-9.
QString formatForEditing(double value, int digits = digitsForEditing);
/// For a spreadsheet in the present language: twelve digits and nothing but ASCII.
QString formatForSpreadsheet(double value);

QString withUnit(const QString& number, QStringView unit);
/// Two formatted components, in a form that decimal commas leave unambiguous.
QString formatPair(const QString& x, const QString& y);

/// Rich text: E with the language's subscript for "kinetic".
QString kineticEnergySymbol();
/// Rich text: a symbol with its unit, as the language's textbooks label an axis or a column.
QString axisTitle(const QString& symbol, QStringView unit);

/// The ball's own name, or "Ball 2". It may come from a user, so show it as plain text.
QString ballName(const Scene& scene, BallIndex ball);
/// "Ball 2", or "Ball 2: Cue". The name never comes first, so a spreadsheet cannot take it for a formula.
QString numberedName(const Scene& scene, BallIndex ball);
/// "1, 2 and 3"; long lists are cut short.
QString ballNumbers(const std::vector<BallIndex>& balls);
/// "A, B and C".
QString listInWords(QStringList items);

} // namespace carom
