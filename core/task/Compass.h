#pragma once

#include <QString>

#include <optional>

namespace carom {

/// The angle of a direction in words, in any of the languages: "south", "north-east", "30° north of west". East is 0°.
std::optional<double> readCompass(const QString& text);
/// The angle of a vector, such as (1, 1) or (0,5; 2).
std::optional<double> readDirectionOfPair(const QString& text);
/// Such as "33.6° south of west".
QString compassText(double degrees);

} // namespace carom
