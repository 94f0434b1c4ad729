#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace carom {

/// What a value measures. Momentum and impulse are apart, because books give them different units.
enum class Dimension : std::uint8_t {
    None,
    Mass,
    Length,
    Time,
    Speed,
    Acceleration,
    Momentum,
    Impulse,
    Energy,
    Force,
    Stiffness,
    Frequency,
    Angle,
    MassRate,
};

/// The symbols, in UTF-8, of the units that the user has typed or chosen. They change only how values are shown.
using DisplayUnits = std::map<Dimension, std::string>;

} // namespace carom
