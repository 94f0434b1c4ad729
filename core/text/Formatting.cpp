#include "core/text/Formatting.h"

#include "core/scene/Rounding.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace carom {

namespace {

/// Values in this range are written without a power of ten.
bool isPlain(double value)
{
    return value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e7);
}

int exponentOf(double value)
{
    return static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-12));
}

QString localised(QString ascii)
{
    return ascii.replace('.', QLocale().decimalPoint());
}

QString typeset(const QString& ascii)
{
    return localised(ascii).replace('-', u'−');
}

QString timesTenTo(int exponent)
{
    QString raised = QString::number(exponent);
    for (QChar& sign : raised) {
        sign = sign == '-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[sign.digitValue()];
    }
    return "×10" + raised;
}

struct Digits {
    QString mantissa;
    std::optional<int> exponent;
};

Digits significant(double value, int digits)
{
    const double rounded = roundedToDigits(value, digits);
    if (isPlain(rounded)) {
        return {QString::number(rounded, 'f', QLocale::FloatingPointShortest), std::nullopt};
    }
    const QStringList parts = QString::number(rounded, 'e', QLocale::FloatingPointShortest).split('e');
    return {parts.front(), parts.back().toInt()};
}

} // namespace

double withoutNoise(double value, double scale)
{
    // Below 1/limits::maxMassRatio, so that the smallest real effect still shows.
    constexpr double noise = 3e-13;
    return std::abs(value) <= noise * std::abs(scale) ? 0 : value;
}

QString formatNumber(double value, int digits)
{
    const auto [mantissa, exponent] = significant(value, digits);
    return typeset(mantissa) + (exponent ? timesTenTo(*exponent) : QString());
}

QString formatReading(double value, double scale)
{
    value = withoutNoise(value, scale);
    if (value == 0) {
        return "0";
    }
    const int scaleExponent = exponentOf(scale > 0 ? scale : value);
    const int exponent = exponentOf(roundedToDigits(value, 3));
    if (!isPlain(value) || scaleExponent < -4) {
        return typeset(QString::number(value / std::pow(10.0, exponent), 'f', 2)) + timesTenTo(exponent);
    }
    const int decimals = std::max({0, 2 - scaleExponent, 1 - exponent, scaleExponent < 3 ? 2 : 0});
    return typeset(QString::number(value, 'f', decimals));
}

QString formatForEditing(double value, int digits)
{
    const auto [mantissa, exponent] = significant(value, digits);
    return typeset(mantissa + (exponent ? "e" + QString::number(*exponent) : QString()));
}

QString formatForSpreadsheet(double value)
{
    return localised(QString::number(value + 0.0, 'g', 12));
}

QString withUnit(const QString& number, QStringView unit)
{
    return unit.isEmpty() || unit == units::angle ? number + unit.toString() : number + u'\u00a0' + unit.toString();
}

QString formatPair(const QString& x, const QString& y)
{
    return QCoreApplication::translate("Quantities", "(%1, %2)", "a vector's components").arg(x, y);
}

QString kineticEnergySymbol()
{
    return "<i>E</i><sub>" + QCoreApplication::translate("Quantities", "k", "subscript of kinetic energy") + "</sub>";
}

QString axisTitle(const QString& symbol, QStringView unit)
{
    if (QLocale().language() == QLocale::Chinese && unit.endsWith(u"/s")) {
        return symbol + "/(" + unit.chopped(2).toString() + "·s⁻¹)";
    }
    return QCoreApplication::translate("Quantities", "%1 (%2)", "a symbol and its unit").arg(symbol, unit);
}

QString ballName(const Scene& scene, BallIndex ball)
{
    const std::string& name = scene.balls[ball].name;
    return name.empty() ? QCoreApplication::translate("Quantities", "Ball %1").arg(ball + 1)
                        : QString::fromStdString(name);
}

QString numberedName(const Scene& scene, BallIndex ball)
{
    const QString number = QCoreApplication::translate("Quantities", "Ball %1").arg(ball + 1);
    return scene.balls[ball].name.empty() ? number
                                          : QCoreApplication::translate("Quantities", "%1: %2", "a ball and its name")
                                                .arg(number, ballName(scene, ball).simplified());
}

QString ballNumbers(const std::vector<BallIndex>& balls)
{
    constexpr std::size_t longest = 12;
    QStringList numbers;
    for (std::size_t k = 0; k < std::min(balls.size(), longest); ++k) {
        numbers << QString::number(balls[k] + 1);
    }
    if (balls.size() > longest) {
        numbers << QCoreApplication::translate("Quantities", "%1 more").arg(balls.size() - longest);
    }
    return listInWords(numbers);
}

QString listInWords(QStringList items)
{
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    const QString others = items.join(QCoreApplication::translate("Quantities", ", ", "between the items of a list"));
    return others.isEmpty() ? last : QCoreApplication::translate("Quantities", "%1 and %2").arg(others, last);
}

} // namespace carom
