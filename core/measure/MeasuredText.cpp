#include "core/measure/MeasuredText.h"

#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>
#include <QLocale>

namespace carom {
namespace {

struct MeasuredWords {
    Q_DECLARE_TR_FUNCTIONS(carom::MeasuredText)

public:
    static QString of(Lack lack)
    {
        switch (lack) {
        case Lack::TimeColumn:
            return tr("Which column holds the time?");
        case Lack::PositionColumn:
            return tr("Which column holds the position of body 1?");
        case Lack::SecondAxis:
            return tr("Only one body has a column for y. Which column holds the other’s?");
        case Lack::LengthUnit:
            return tr("In which unit are the positions?");
        case Lack::FrameRate:
            return tr("How many frames were taken in a second?");
        case Lack::Scale:
            return tr("How many pixels make one metre?");
        }
        return {};
    }

    static QString of(const Correction& correction)
    {
        switch (correction.kind) {
        case Correction::Kind::RoundedTimes:
            return tr("The times were rounded, and have been put back to even steps of %1.")
                .arg(withUnit(formatNumber(correction.amount, usualDigits), u"s"));
        case Correction::Kind::Gaps:
            return tr("Body %1 lacks %2 of its points. The others are used.")
                .arg(correction.body + 1)
                .arg(correction.amount, 0, 'f', 0);
        case Correction::Kind::ReversedSensor:
            return tr("The two sensors count in opposite directions, so that of body %1 has been turned round.")
                .arg(correction.body + 1);
        }
        return {};
    }

    static QString of(const LikelyCause& cause)
    {
        switch (cause.kind) {
        case LikelyCause::Kind::MassRatio:
            return tr("The motion fits a mass ratio of m₂/m₁ = %1. Check the masses.")
                .arg(formatUncertain(cause.massRatio));
        case LikelyCause::Kind::OuterForce:
            return tr("A force from outside may have acted, such as friction, a slope or a hand.");
        case LikelyCause::Kind::Wall:
            return tr("The wall has taken up momentum, and is not part of this balance.");
        case LikelyCause::Kind::Direction:
            return tr("A velocity may have the wrong sign. Check the directions.");
        case LikelyCause::Kind::PushedApart:
            return tr("Something may have pushed the bodies apart, such as a spring.");
        }
        return {};
    }

    static QString of(const Parting& parting)
    {
        if (parting.isWithinNoise) {
            return tr("The model stays with the dots, within their uncertainty.");
        }
        const auto& [factor, symbol] = parting.distance < 0.0995  ? std::pair(1000, u"mm")
                                       : parting.distance < 0.995 ? std::pair(100, u"cm")
                                                                  : std::pair(1, u"m");
        QString distance = tr("At the end, body %1 is %2 away from its model.")
                               .arg(parting.body + 1)
                               .arg(withUnit(formatNumber(parting.distance * factor, fewestDigits), symbol));
        const double angle = parting.impulseAngle.value_or(0);
        if (angle < 2) {
            return distance;
        }
        return tr("%1 The impulse is %2° off the line of centres: real bodies rub and spin.")
            .arg(distance)
            .arg(std::lround(angle));
    }

    static QString ofMomentum(const MeasuredBalance& balance)
    {
        const QString share = perCent(balance.momentumChange);
        if (balance.before.speeds.size() == 1) {
            return tr("The body’s momentum changed by %1 %.").arg(share);
        }
        const auto [change, error] = balance.momentumChange;
        const double earlier = balance.before.momentumAmount.value;
        const double growth = balance.after.momentumAmount.value - earlier;
        // "Fell" and "rose" are said only where the per cent follow from the table's two numbers.
        if (change > 2 * error && std::abs(std::abs(growth) - change * earlier) <= 0.05 * change * earlier) {
            return (growth < 0 ? tr("The momentum fell by %1 %.") : tr("The momentum rose by %1 %.")).arg(share);
        }
        return tr("The momentum changed by %1 %.").arg(share);
    }

    static QString ofEnergy(const MeasuredBalance& balance)
    {
        const QString energy = energyClause(balance);
        return balance.restitution ? tr("%1: e = %2.").arg(energy, formatUncertain(*balance.restitution))
                                   : tr("%1.", "ends a sentence").arg(energy);
    }

private:
    /// So that a unit after it holds for the error too.
    static QString bracketed(Uncertain number)
    {
        const QString text = formatUncertain(number);
        return text.contains(u'±') && !text.startsWith('(') ? '(' + text + ')' : text;
    }

    static QString perCent(Uncertain share) { return bracketed({100 * share.value, 100 * share.error}); }

    static QString energyClause(const MeasuredBalance& balance)
    {
        if (!balance.energyConverted) {
            const auto [value, error] = balance.after.energy;
            if (balance.before.energy.value > 0.1 * value && value > 2 * error) {
                return tr("The kinetic energy before is too uncertain for a comparison");
            }
            return value > 2 * error ? tr("There was next to no kinetic energy before, and %1 afterwards")
                                           .arg(withUnit(bracketed(balance.after.energy), u"J"))
                                     : tr("There was next to no kinetic energy");
        }
        const auto [value, error] = *balance.energyConverted;
        if (value < 0) {
            return (-value > 2 * error ? tr("The kinetic energy grew by %1 %")
                                       : tr("The kinetic energy changed by %1 %"))
                .arg(perCent({-value, error}));
        }
        return (balance.before.speeds.size() == 1 ? tr("%1 % of the body’s kinetic energy was converted")
                                                  : tr("%1 % of the kinetic energy was converted"))
            .arg(perCent({value, error}));
    }
};

} // namespace

QString formatUncertain(Uncertain number)
{
    const auto [value, error] = number;
    // An error that the computer's own rounding could give is none.
    if (!std::isfinite(value + error) || error <= 1e-12 * std::abs(value) || error <= 1e-300) {
        return formatNumber(value + 0.0, usualDigits);
    }
    // 0.096 becomes 0.10, and 0.0196 becomes 0.02.
    const double rounded = roundedToDigits(error, 2);
    const bool beginsWithOne = rounded < 1.95 * std::pow(10.0, exponentOf(rounded));
    const double shown = beginsWithOne ? rounded : roundedToDigits(error, 1);
    int last = exponentOf(shown);
    last -= shown < 1.95 * std::pow(10.0, last) ? 1 : 0;

    const int first = exponentOf(std::max(std::abs(value), shown));
    const int power = first < -4 || first >= 5 ? first : 0;
    const auto text = [&](double part) {
        // Halves go away from zero, and adding zero turns -0 into 0.
        const double steps = std::round(part / std::pow(10.0, last) * (1 + 1e-13)) + 0.0;
        return QString::number(steps * std::pow(10.0, last - power), 'f', std::max(0, power - last))
            .replace('.', QLocale().decimalPoint())
            .replace('-', u'−');
    };
    const QString pair = text(value) + " ± " + text(shown);
    return power == 0 ? pair : '(' + pair + ")×" + powerOfTen(power);
}

QString describe(Lack lack)
{
    return MeasuredWords::of(lack);
}

QString describe(const Correction& correction)
{
    return MeasuredWords::of(correction);
}

QString describe(const LikelyCause& cause)
{
    return MeasuredWords::of(cause);
}

QString describe(const Parting& parting)
{
    return MeasuredWords::of(parting);
}

QString momentumSentence(const MeasuredBalance& balance)
{
    return MeasuredWords::ofMomentum(balance);
}

QString energySentence(const MeasuredBalance& balance)
{
    return MeasuredWords::ofEnergy(balance);
}

} // namespace carom
