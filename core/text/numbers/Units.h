#pragma once

#include "core/text/numbers/NumberInput.h"

#include <array>
#include <optional>

namespace carom {

struct Unit {
    /// The powers of mass, length, time and angle.
    using Powers = std::array<double, 4>;

    Powers powers{};
    double factor = 1;
    double divisor = 1; ///< Apart from the factor, so that 72 km/h is exactly 20 m/s.

    /// In SI units, and degrees. 35 cm gives the very number that 0.35 does.
    double toSi(double value) const;
    /// A number that was typed with up to 14 digits comes back from toSi() exactly.
    double fromSi(double value) const;
};

/// Reads a unit as books print it, in any of the languages: g, cm/s, km/h, kg·m/s, m s^-1, Nm⁻¹, 千克. Empty text
/// is the unit of a plain number.
std::variant<Unit, NumberError> readUnit(const QString& text);
/// Nothing where readUnit() refuses the text.
std::optional<Unit> parseUnit(const QString& text);

} // namespace carom
