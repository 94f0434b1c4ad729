#include "core/text/numbers/Formatting.h"

#include "core/scene/Rounding.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <atomic>
#include <numeric>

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

/// Nobody types more.
constexpr int mostTypedDigits = 7;

/// Texts are also made in the background.
std::atomic<int> digitsSetting = usualDigits;

/// Halves go away from zero, also those that binary fractions fall just short of, such as 2.675.
double nudged(double value)
{
    return value * (1 + 1e-13);
}

bool hasAtMost(int digits, double value)
{
    return std::abs(roundedToDigits(value, digits) - value) <= 1e-11 * std::abs(value);
}

/// Zeros at the end are kept if something was rounded away, so 1.20 is not 1.2.
int decimalsOf(double value, int digits)
{
    if (value == 0) {
        return 0;
    }
    while (digits > 1 && hasAtMost(digits - 1, value)) {
        --digits;
    }
    return std::max(0, digits - 1 - exponentOf(roundedToDigits(nudged(value), digits)));
}

/// In units of the last decimal.
double stepsOf(double value, int decimals)
{
    return std::round(nudged(value) * std::pow(10.0, decimals)) + 0.0;
}

QString withDecimals(double value, int decimals)
{
    return typeset(QString::number(stepsOf(value, decimals) / std::pow(10.0, decimals), 'f', decimals));
}

} // namespace

int shownDigits()
{
    return digitsSetting;
}

void setShownDigits(int digits)
{
    digitsSetting = std::clamp(digits, fewestDigits, mostDigits);
}

QString powerOfTen(int exponent)
{
    QString raised = QString::number(exponent);
    for (QChar& sign : raised) {
        sign = sign == '-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[sign.digitValue()];
    }
    return "10" + raised;
}

QString formatNumber(double value, int digits)
{
    if (!std::isfinite(value)) {
        return QString::number(value);
    }
    const double rounded = roundedToDigits(nudged(value), digits);
    if (isPlain(rounded)) {
        return withDecimals(value, decimalsOf(value, digits));
    }
    // Read from its text, since the powers of ten themselves leave the range of doubles.
    const QStringList parts = QString::number(rounded, 'e', digits - 1).split('e');
    const double mantissa = parts.front().toDouble();
    return withDecimals(mantissa, hasAtMost(digits, value) ? decimalsOf(mantissa, digits) : digits - 1) + u'×' +
           powerOfTen(parts.back().toInt());
}

double asFormatted(double value, int digits)
{
    const double rounded = roundedToDigits(nudged(value), digits);
    if (!isPlain(rounded)) {
        return rounded;
    }
    const int decimals = decimalsOf(value, digits);
    return stepsOf(value, decimals) / std::pow(10.0, decimals);
}

int digitsOfGiven(double value)
{
    return hasAtMost(mostTypedDigits, value) ? mostTypedDigits : shownDigits();
}

QString formatReading(double value, double scale)
{
    return formatNumber(withoutNoise(value, scale));
}

QString formatGiven(double value)
{
    return formatNumber(value, digitsOfGiven(value));
}

QString formatLike(double given, double value, double scale)
{
    return value == given ? formatGiven(value) : formatReading(value, scale);
}

QString formatTime(double seconds, double timeUnit)
{
    seconds = withoutNoise(seconds, timeUnit);
    if (seconds == 0 || !isPlain(seconds) || !isPlain(timeUnit)) {
        return formatGiven(seconds);
    }
    // A running clock counts nanoseconds, so a short time can have few digits by chance.
    const int typed = decimalsOf(seconds, digitsOfGiven(seconds));
    const int decimals = typed < mostTypedDigits ? typed : decimalsOf(seconds, shownDigits());
    return withDecimals(seconds, std::max(decimals, 2 - exponentOf(timeUnit)));
}

namespace {

double largestIn(const Sum& sum)
{
    return std::transform_reduce(
        sum.parts.begin(), sum.parts.end(), std::abs(sum.total), [](double a, double b) { return std::max(a, b); },
        [](double part) { return std::abs(part); });
}

/// How a column and its total are written.
class SumFormat {
public:
    SumFormat(const Sum& sum, bool areGiven, int digitsOfTotal = shownDigits())
        : m_parts(sum.parts), m_total(sum.total), m_largest(largestIn(sum))
    {
        const auto decimalsFor = [&](double value, int digits = shownDigits()) {
            return isPlain(value) ? decimalsOf(value, areGiven ? digitsOfGiven(value) : digits) : mostDecimals + 1;
        };
        m_decimals = decimalsFor(m_total, digitsOfTotal);
        for (const double part : m_parts) {
            m_decimals = std::max(m_decimals, decimalsFor(part));
        }
        m_isAligned = m_decimals <= mostDecimals;
        m_decimals += !addsUpWith(m_decimals) && addsUpWith(m_decimals + 1) ? 1 : 0;
    }

    /// Takes the other's decimals if its own hide a digit, as far as its numbers stay short.
    void agreeWith(const SumFormat& other)
    {
        if (!m_isAligned || !other.m_isAligned || m_largest == 0) {
            return;
        }
        const bool sharesTotal = withoutNoise(other.m_total - m_total, m_total) == 0 && m_total != 0;
        const int wanted =
            sharesTotal ? other.m_decimals : std::min(other.m_decimals, shownDigits() + 2 - exponentOf(m_largest));
        const auto isHidden = [&](double value) {
            return stepsOf(value, m_decimals) * std::pow(10.0, wanted - m_decimals) != stepsOf(value, wanted);
        };
        if (wanted > m_decimals && (isHidden(m_total) || std::ranges::any_of(m_parts, isHidden))) {
            m_decimals = wanted;
        }
    }

    QStringList texts() const
    {
        const auto textOf = [this](double value) {
            return m_isAligned ? withDecimals(value, m_decimals) : formatNumber(value);
        };
        QStringList texts;
        std::ranges::transform(m_parts, std::back_inserter(texts), textOf);
        return texts << (addsUpWith(m_decimals) ? QString() : QStringLiteral("≈\u2009")) + textOf(m_total);
    }

private:
    static constexpr int mostDecimals = 8;

    bool addsUpWith(int decimals) const
    {
        const auto shown = [&](double value) {
            return m_isAligned ? stepsOf(value, decimals) : roundedToDigits(nudged(value), shownDigits());
        };
        double rest = shown(m_total);
        for (const double part : m_parts) {
            rest = withoutNoise(rest - shown(part), shown(part));
        }
        return rest == 0;
    }

    std::vector<double> m_parts;
    double m_total;
    double m_largest;
    int m_decimals = 0;
    bool m_isAligned = true;
};

} // namespace

QStringList formatSum(const std::vector<double>& parts, double total, bool areGiven)
{
    return SumFormat({parts, total}, areGiven).texts();
}

std::array<QStringList, 3> formatChange(const Sum& before, const Sum& after)
{
    const double size = std::max(largestIn(before), largestIn(after));
    Sum change{{}, withoutNoise(after.total - before.total, 30 * size)};
    std::ranges::transform(after.parts, before.parts, std::back_inserter(change.parts),
                           [size](double is, double was) { return withoutNoise(is - was, size); });
    // A small rest, such as the weight's impulse during a hit, only has to show.
    const bool isRest = std::abs(change.total) < largestIn(change) / 100;
    const std::array own{SumFormat(before, false), SumFormat(after, false),
                         SumFormat(change, false, isRest ? 1 : shownDigits())};
    std::array<QStringList, 3> texts;
    std::ranges::transform(own, texts.begin(), [&](SumFormat format) {
        for (const SumFormat& other : own) {
            format.agreeWith(other);
        }
        return format.texts();
    });
    return texts;
}

QString formatForSpreadsheet(double value)
{
    return localised(QString::number(value + 0.0, 'g', 12));
}

QString withUnit(const QString& number, QStringView unit)
{
    if (unit.startsWith(u"10")) {
        return number == "0" ? number + unit.mid(unit.indexOf(u'\u00a0')).toString() : number + u'×' + unit.toString();
    }
    return unit.isEmpty() || unit == units::angle ? number + unit.toString() : number + u'\u00a0' + unit.toString();
}

QString formatPair(const QString& x, const QString& y)
{
    return QCoreApplication::translate("Quantities", "(%1, %2)", "a vector's components").arg(x, y);
}

QString impulseSymbol()
{
    return QCoreApplication::translate("Quantities", "J", "symbol of the impulse");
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

QString listInWords(QStringList items)
{
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    const QString others = items.join(QCoreApplication::translate("Quantities", ", ", "between the items of a list"));
    return others.isEmpty() ? last : QCoreApplication::translate("Quantities", "%1 and %2").arg(others, last);
}

} // namespace carom
