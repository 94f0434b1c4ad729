#pragma once

#include "core/text/numbers/DisplayUnit.h"

#include <optional>

namespace carom {

struct EnteredValue {
    double value = 0;                  ///< In SI units, and degrees.
    std::optional<DisplayUnit> unit{}; ///< The first of the wanted dimension that was typed with it.
};

/// Reads a value as a task prints it. A number without a unit is in `shown`.
std::variant<EnteredValue, NumberError> readValue(const QString& text, const DisplayUnit& shown);
/// Reads a value as a task prints it, and gives it in `unit`: a number, with any unit of that kind, or a short
/// calculation such as "1 kg - 50 g" or "sqrt(2*9.81*0.3)". A number without a unit is in `unit`.
std::variant<double, NumberError> parseValue(const QString& text, QStringView unit);
/// What such a calculation comes to, whatever its kind. Nothing if it is none.
std::optional<double> calculateInSi(const QString& text);
/// Also names the unit that would do.
QString describe(NumberError error, QStringView unit);

} // namespace carom
