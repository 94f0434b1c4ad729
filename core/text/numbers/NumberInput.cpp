#include "core/text/numbers/NumberInput.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>

namespace carom {

namespace {

const QRegularExpression& leadingFraction()
{
    static const QRegularExpression fraction(R"(^([-+]?\s*\d+)\s*/\s*(\d+)(?![\d.]))");
    return fraction;
}

/// Whether the text, which has plain signs, divides by such as 6.02×10^23, where the power may belong below the line or
/// not. Behind a leading fraction of whole numbers, as in 1/2×10^2, the power is a factor of the whole.
bool hasUnclearDivisor(const QString& text)
{
    static const QRegularExpression powerBehindDivisor(R"(/\s*[-+]?[0-9.]+\s*[×x*·⋅]\s*10\s*\^)");
    return QString(text).remove(leadingFraction()).contains(powerBehindDivisor);
}

/// Turns 2×10^3 into 2e3. The text has plain signs.
QString inENotation(QString text)
{
    static const QRegularExpression timesTen("\\s*[×x*·⋅]\\s*10\\^");
    static const QRegularExpression bareTen("(?<=^|^[+-])10\\^");
    static const QRegularExpression spaceAfterSign("(?<=^[+-])\\s+");
    return text.remove(spaceAfterSign).replace(timesTen, "e").replace(bareTen, "1e").trimmed();
}

/// Books print 1 500 000 and 0.000 025. The text is normalised, so that a thin space is a blank.
QString withGroupsJoined(QString text)
{
    static const QRegularExpression grouped(R"((?<![\d.,^eE]|[\^eE][-+])[1-9]\d{0,2}(?: \d{3})+(?!\d))"
                                            R"(|(?<=[.,])\d{3}(?: \d{3})+(?!\d))");
    qsizetype removed = 0;
    for (const QRegularExpressionMatch& match : grouped.globalMatch(QString(text))) {
        const QString joined = match.captured().remove(' ');
        text.replace(match.capturedStart() - removed, match.capturedLength(), joined);
        removed += match.capturedLength() - joined.size();
    }
    return text;
}

} // namespace

std::variant<double, NumberError> parseDecimal(const QString& text)
{
    static const QRegularExpression decimal(R"(^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$)");
    if (!decimal.match(text).hasMatch()) {
        return text.count('.') > 1 ? NumberError::SeveralMarks : NumberError::NotANumber;
    }
    bool fits = false;
    const double value = text.toDouble(&fits);
    if (!fits) {
        return NumberError::OutOfRange;
    }
    return value + 0.0;
}

QString withPlainSigns(QString text)
{
    // Superscripts are marked before the normalisation, which would make "10³" read as 103.
    static const QRegularExpression superscripts("([⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)");
    static const QRegularExpression vulgarAfterDigit("(\\d)([¼-¾⅐-⅞])");
    text.replace(superscripts, "^\\1").replace(vulgarAfterDigit, "\\1 \\2");
    text = text.normalized(QString::NormalizationForm_KC).trimmed();

    static const QRegularExpression minus("[−–—‐]");
    static const QRegularExpression decimalMark("[,。]");
    static const QRegularExpression slash("[⁄÷、]"); // Chinese input methods type 、 for the slash key.
    return withGroupsJoined(text.replace(minus, "-").replace(decimalMark, ".").replace(slash, "/"));
}

std::variant<double, NumberError> parseNumber(const QString& text)
{
    QString plain = withPlainSigns(text);
    if (hasUnclearDivisor(plain)) {
        return NumberError::UnclearDivisor;
    }
    // 1/2×10^2 is 1×10^2 over 2.
    static const QRegularExpression fractionTimesTen(leadingFraction().pattern() + R"((\s*[×x*·⋅]\s*10\^[-+]?\d+)$)");
    const QStringList parts = inENotation(plain.replace(fractionTimesTen, R"(\1\3/\2)")).split('/');
    if (parts.size() == 1) {
        return parts.front().isEmpty() ? NumberError::Empty : parseDecimal(parts.front());
    }
    if (parts.size() > 2) {
        return NumberError::NotANumber;
    }
    const auto numerator = parseDecimal(parts[0].trimmed());
    const auto denominator = parseDecimal(parts[1].trimmed());
    for (const auto& part : {numerator, denominator}) {
        if (std::holds_alternative<NumberError>(part)) {
            return part;
        }
    }
    if (std::get<double>(denominator) == 0) {
        return NumberError::DivisionByZero;
    }
    const double quotient = std::get<double>(numerator) / std::get<double>(denominator);
    if (!std::isfinite(quotient)) {
        return NumberError::OutOfRange;
    }
    return quotient;
}

QString doubtAboutThousands(const QString& text)
{
    const QString mark = QLocale().decimalPoint() == "," ? "." : ",";
    const QRegularExpressionMatch found =
        QRegularExpression("(?<![0-9.,])([1-9][0-9]{0,2})[" + mark + "]([0-9]{3})(?![0-9.,])")
            .match(withGroupsJoined(text.normalized(QString::NormalizationForm_KC)));
    return found.hasMatch() ? QCoreApplication::translate("NumberInput", "“%1” can be read in two ways. Type %2 or %3.")
                                  .arg(found.captured(), found.captured(1) + found.captured(2),
                                       found.captured(1) + QLocale().decimalPoint() + found.captured(2))
                            : QString();
}

QString describe(NumberError error)
{
    // In the order of NumberError.
    constexpr std::array causes{
        QT_TRANSLATE_NOOP("Number", "Type a number."),
        QT_TRANSLATE_NOOP("Number", "That is not a number. Try 0.5, 1/3 or 1e-3."),
        QT_TRANSLATE_NOOP("Number", "Use one decimal mark, and no marks between thousands."),
        QT_TRANSLATE_NOOP("Number", "A fraction cannot have 0 below the line."),
        QT_TRANSLATE_NOOP("Number", "That number is too large or too small."),
        QT_TRANSLATE_NOOP("Number",
                          "It is unclear whether the power of ten belongs below the line. Use brackets, or write 2e3."),
        QT_TRANSLATE_NOOP("Number", "That unit is not known. Try 200 g, 32 cm/s or 15 ms."),
        QT_TRANSLATE_NOOP(
            "Number",
            "That unit is unclear, because capitals matter: m is milli and M is mega, n is nano and N is newton."),
        QT_TRANSLATE_NOOP("Number", "That unit is of the wrong kind for this value.")};
    return QCoreApplication::translate("Number", causes.at(static_cast<std::size_t>(error)));
}

} // namespace carom
