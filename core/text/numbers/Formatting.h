#pragma once

// This layer turns values into text in the user's Language, and back. Formatting writes numbers, a DisplayUnit gives
// them the scene's units, and ValueInput reads what people type. BallNames says what the bodies are called, Quantity
// and the Ledger what charts and tables show. ProblemText and ImpactText word what lower layers report as codes. The
// folder "expression" has the tree of all formulas, and "working" writes out solutions with it.

#include "core/scene/Rounding.h"
#include "core/scene/Scene.h"

#include <QStringList>

#include <array>
#include <optional>

namespace carom {

/// A smaller number is written with a power of ten.
inline constexpr double smallestPlain = 1e-4;

inline constexpr int fewestDigits = 2;
inline constexpr int usualDigits = 3;
inline constexpr int mostDigits = 6;

/// The one setting for significant digits. Like the language, it holds for the whole program.
int shownDigits();
void setShownDigits(int digits);

/// A value with fewer digits stays short: 0.48, −2, 1.5×10⁻⁹. Any other is rounded, halves away from zero, and keeps
/// its zeros, so that it does not jitter: 1.20. From 10⁵ on it has a power of ten, unless all its digits are asked for.
/// parseNumber() reads the result.
QString formatNumber(double value, int digits = shownDigits());

/// The value that formatNumber() shows.
double asFormatted(double value, int digits);

/// A start value. One that was typed keeps all its digits, or a calculation by hand would not match.
QString formatGiven(double value);
int digitsOfGiven(double value);

/// A value that changes while it is read. It has the decimals that suit `scale` whatever its own size, unless it was
/// typed with more.
QString formatSteady(double value, double scale);
/// A time on the clock: at least to hundredths of the scene's time unit, so that it runs on evenly.
QString formatTime(double seconds, double timeUnit);

/// A column of start values and then its total, all with the same decimals. There is one more if that makes them add up
/// as they are shown; if they still do not, the total is marked as rounded.
QStringList formatSum(const std::vector<double>& parts, double total);

struct Sum {
    std::vector<double> parts;
    std::optional<double> total{}; ///< Velocities have none.
};
/// The size of the largest value, be it a part or the total.
double largestIn(const Sum& sum);
/// The columns before and after and their change, all with the same decimals, so that a row can be checked by hand and
/// a conserved total reads the same twice. `givens` are those among the values that keep the digits they were typed
/// with.
std::array<QStringList, 3> formatChange(const Sum& before, const Sum& after, const std::vector<double>& givens = {});

/// A number for a spreadsheet in the present language has twelve digits and nothing but ASCII.
QString formatForSpreadsheet(double value);

/// The power of ten of the first digit.
int exponentOf(double value);
/// The text of a power, such as 10⁻³.
QString powerOfTen(int exponent);
/// The unit may start with a power of ten.
QString withUnit(const QString& number, QStringView unit);
/// Two formatted components, in a form that decimal commas leave unambiguous.
QString formatPair(const QString& x, const QString& y);

/// Rich text: E with the language's subscript for "kinetic".
QString kineticEnergySymbol();
/// J, or the letter that the language's textbooks use.
QString impulseSymbol();
/// Rich text: a symbol with its unit, as the language's textbooks label an axis or a column.
QString axisTitle(const QString& symbol, QStringView unit);

/// "A, B and C".
QString listInWords(QStringList items);

} // namespace carom
