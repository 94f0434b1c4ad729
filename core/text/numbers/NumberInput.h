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
/// A comma or point is always the decimal mark, and a blank may stand between groups of three digits: 1 500.
std::variant<double, NumberError> parseNumber(const QString& text);
/// Reads only a sign, digits with a point and an exponent, in ASCII: -1.5e3.
std::variant<double, NumberError> parseDecimal(const QString& text);

/// A question for whoever has typed such as 150,000 in a language that has a comma between thousands, or 150.000 in
/// one that has a point there. Empty for any other text.
QString doubtAboutThousands(const QString& text);

/// The text with ASCII for each sign that has such a form, a point as the decimal mark, ^ before a raised number, and
/// no blanks between a number's groups of digits.
QString withPlainSigns(QString text);
/// A sentence for the user that names the cause.
QString describe(NumberError error);

} // namespace carom
