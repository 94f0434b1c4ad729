#include "core/text/numbers/Formatting.h"

#include "core/scene/Limits.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <atomic>

namespace carom {

namespace {

/// Whether a value is written without a power of ten. A long row of digits must be one that was asked for.
bool isPlain(double value, int digits = 0)
{
    const double size = std::abs(value);
    return size == 0 || (size >= smallestPlain && size < std::pow(10.0, std::clamp(digits, 5, 7)));
}

QString localised(QString ascii)
{
    return ascii.replace('.', QLocale().decimalPoint());
}

QString typeset(const QString& ascii)
{
    return localised(ascii).replace('-', u'−');
}

/// Nobody types a number with more digits.
constexpr int mostTypedDigits = 7;

/// It is atomic, because texts are also made in the background.
std::atomic<int> digitsSetting = usualDigits;

/// Halves go away from zero, also those that binary fractions fall just short of, such as 2.675.
double nudged(double value)
{
    return value * (1 + tolerance::shortOfHalf);
}

bool hasAtMost(int digits, double value)
{
    return std::abs(roundedToDigits(value, digits) - value) <= tolerance::shortNumber * std::abs(value);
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

int exponentOf(double value)
{
    return static_cast<int>(std::floor(std::log10(std::abs(value)) + tolerance::roundNumber));
}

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
    if (isPlain(rounded, digits)) {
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
    if (!isPlain(rounded, digits)) {
        return rounded;
    }
    const int decimals = decimalsOf(value, digits);
    return stepsOf(value, decimals) / std::pow(10.0, decimals);
}

int digitsOfGiven(double value)
{
    return hasAtMost(mostTypedDigits, value) ? mostTypedDigits : shownDigits();
}

QString formatGiven(double value)
{
    return formatNumber(value, digitsOfGiven(value));
}

QString formatSteady(double value, double scale)
{
    if (scale == 0 || !isPlain(scale) || !isPlain(std::max(std::abs(value), scale))) {
        return formatGiven(value);
    }
    const int typed = hasAtMost(mostTypedDigits, value) ? decimalsOf(value, mostTypedDigits) : 0;
    return withDecimals(value, std::max({0, typed, shownDigits() - 1 - exponentOf(scale)}));
}

QString formatTime(double seconds, double timeUnit)
{
    seconds = withoutNoise(seconds, timeUnit);
    if (seconds == 0 || !isPlain(seconds, mostTypedDigits) || !isPlain(timeUnit, mostTypedDigits)) {
        return formatGiven(seconds);
    }
    // A running clock counts nanoseconds, so a short time can have few digits by chance.
    const int typed = decimalsOf(seconds, digitsOfGiven(seconds));
    const int decimals = typed < mostTypedDigits ? typed : decimalsOf(seconds, shownDigits());
    return withDecimals(seconds, std::max(decimals, 2 - exponentOf(timeUnit)));
}

namespace {

std::vector<double> valuesIn(const Sum& sum)
{
    std::vector<double> values = sum.parts;
    if (sum.total) {
        values.push_back(*sum.total);
    }
    return values;
}

/// The decimals that several columns share. Values that lie too far apart for that are each written alone.
class SharedDecimals {
public:
    /// `size` is that of the largest value.
    explicit SharedDecimals(double size) : m_shortest(size == 0 ? 0 : shownDigits() + 1 - exponentOf(size)) {}

    /// Makes room for the value's `digits`, or for only `least` of them where the largest value would grow long.
    void show(double value, int digits, int least)
    {
        // A value that is exact in its digits is worth one more than a rounded one.
        const int room = m_shortest - (hasAtMost(digits, value) ? 0 : 1);
        const int wanted = std::min(decimalsOf(value, digits), std::max(room, decimalsOf(value, least)));
        m_decimals = std::max(m_decimals, isPlain(value, digits) ? wanted : mostDecimals + 1);
    }

    /// There is one more decimal if that makes more columns and rows add up as they are shown.
    template <std::size_t Count>
    std::array<QStringList, Count> texts(const std::array<Sum, Count>& columns)
    {
        const auto countAddingUp = [&](int decimals) {
            auto count = std::ranges::count_if(columns, [&](const Sum& sum) { return addsUp(sum, decimals); });
            if constexpr (Count == 3) { // Before and change make after.
                const auto& [before, after, change] = columns;
                for (std::size_t row = 0; row < before.parts.size(); ++row) {
                    count += addsUp({{before.parts[row], change.parts[row]}, after.parts[row]}, decimals) ? 1 : 0;
                }
            }
            return count;
        };
        const int decimals = m_decimals + (countAddingUp(m_decimals + 1) > countAddingUp(m_decimals) ? 1 : 0);
        std::array<QStringList, Count> all;
        std::ranges::transform(columns, all.begin(), [&](const Sum& sum) {
            QStringList column;
            for (const double value : valuesIn(sum)) {
                column << (isAligned() ? withDecimals(value, decimals) : formatNumber(value));
            }
            if (!addsUp(sum, decimals)) {
                column.back().prepend(QStringLiteral("≈\u2009"));
            }
            return column;
        });
        return all;
    }

private:
    static constexpr int mostDecimals = 8;

    bool isAligned() const { return m_decimals <= mostDecimals; }

    bool addsUp(const Sum& sum, int decimals) const
    {
        const auto shown = [&](double value) {
            return isAligned() ? stepsOf(value, decimals) : roundedToDigits(nudged(value), shownDigits());
        };
        double rest = shown(sum.total.value_or(0));
        for (const double part : sum.parts) {
            rest = withoutNoise(rest - shown(part), shown(part));
        }
        return !sum.total || rest == 0;
    }

    int m_shortest;
    int m_decimals = 0;
};

} // namespace

double largestIn(const Sum& sum)
{
    double largest = 0;
    for (const double value : valuesIn(sum)) {
        largest = std::max(largest, std::abs(value));
    }
    return largest;
}

QStringList formatSum(const std::vector<double>& parts, double total)
{
    const Sum sum{parts, total};
    SharedDecimals decimals(largestIn(sum));
    for (const double value : valuesIn(sum)) {
        decimals.show(value, digitsOfGiven(value), digitsOfGiven(value));
    }
    return decimals.texts(std::array{sum}).front();
}

std::array<QStringList, 3> formatChange(const Sum& before, const Sum& after, const std::vector<double>& givens)
{
    const double size = std::max(largestIn(before), largestIn(after));
    SharedDecimals decimals(size);
    Sum change;
    for (std::size_t part = 0; part < before.parts.size(); ++part) {
        change.parts.push_back(withoutNoise(after.parts[part] - before.parts[part], size));
        decimals.show(change.parts.back(), shownDigits(), 1);
    }
    if (before.total && after.total) {
        change.total = withoutNoise(*after.total - *before.total, 30 * size);
        // A small rest, such as the weight's impulse during a hit, only has to show.
        decimals.show(*change.total, std::abs(*change.total) < largestIn(change) / 100 ? 1 : shownDigits(), 1);
    }
    for (const Sum& sum : {before, after}) {
        for (const double value : valuesIn(sum)) {
            decimals.show(value, shownDigits(), fewestDigits);
        }
    }
    for (const double given : givens) {
        decimals.show(given, digitsOfGiven(given), digitsOfGiven(given));
    }
    return decimals.texts(std::array{before, after, change});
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
    return unit.isEmpty() || unit == u"°" ? number + unit.toString() : number + u'\u00a0' + unit.toString();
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
    // Chinese books divide the symbol by its unit, so a unit of several parts has brackets and no slash of its own.
    const bool isCompound = unit.contains(u'/') || unit.contains(u'·') || unit.contains(u'\u00a0');
    if (QLocale().language() == QLocale::Chinese && isCompound) {
        QString product = unit.toString();
        if (product.contains('/')) {
            product = product.endsWith(u'²') ? product.chopped(1) + "⁻²" : product + "⁻¹";
        }
        return symbol + "/(" + product.replace('/', u'·') + ')';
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
