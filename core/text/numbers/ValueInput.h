#pragma once

#include "core/text/numbers/DisplayUnit.h"

#include <optional>

namespace carom {

struct EnteredValue {
    double value = 0;                  ///< In SI units, and degrees.
    std::optional<DisplayUnit> unit{}; ///< The first unit in the text that is of the wanted dimension.
};

/// Reads a value as a task prints it: a number, with any unit of the right kind, or a short calculation such as
/// "1 kg - 50 g" or "sqrt(2*9.81*0.3)". A number without a unit is in `shown`.
std::variant<EnteredValue, NumberError> readValue(const QString& text, const DisplayUnit& shown);
/// What a calculation comes to in SI units, whatever its dimension. Nothing if the text is no calculation.
std::optional<double> calculateInSi(const QString& text);
/// The cause of a refusal; for a unit of the wrong kind, with the one that would do.
QString describe(NumberError error, QStringView unit);

} // namespace carom
