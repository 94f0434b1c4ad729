#pragma once

#include <QString>

#include <variant>

namespace carom {

enum class NumberError : std::uint8_t {
    Empty,
    NotANumber,
    SeveralMarks,
    DivisionByZero,
    OutOfRange,
    UnclearDivisor,
    UnknownUnit,
    UnclearUnit,
    WrongUnit
};

/// Reads a number as people type it in any of the languages: 0,5 and 0.5, 1/3, 1e-3, 2×10⁻³, −2, full-width digits.
/// A comma or point is always the decimal mark.
std::variant<double, NumberError> parseNumber(const QString& text);

/// A question for whoever has typed such as 150,000 in a language that has a comma between thousands, or 150.000 in
/// one that has a point there. Empty for any other text.
QString doubtAboutThousands(const QString& text);

/// Plain ASCII where there is some for a sign, with a point as the decimal mark and ^ before a raised number.
QString withPlainSigns(QString text);
QString describe(NumberError error);

} // namespace carom
