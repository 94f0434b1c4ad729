#include "ui/arena/Readouts.h"

#include "core/text/numbers/Formatting.h"

namespace carom {

bool Readouts::shows(Option option) const
{
    using enum Option;
    const bool tells = option == MomentumArrows || option == Values || option == CentreOfMass || option == Preview;
    return m_lab.options().isOn(option) && (!tells || hidden().isEmpty());
}

bool Readouts::hidesVelocity(BallIndex ball) const
{
    const Frame& frame = m_lab.playback().frame();
    return hidden().hides(u"v", ball) &&
           (!frame.lastImpactTime || frame.balls[ball].velocity == m_lab.scene().balls[ball].velocity);
}

bool Readouts::hidesSpeed(BallIndex ball) const
{
    return hidesVelocity(ball) || (m_lab.playback().frame().lastImpactTime && hidden().hidesSpeedsAfterwards());
}

QString Readouts::given(Dimension dimension, double value, bool isHidden) const
{
    return isHidden ? withUnit(QStringLiteral("?"), unit(dimension).symbol()) : unit(dimension).given(value);
}

QString Readouts::result(Dimension dimension, double value, double typical, bool isHidden) const
{
    value = withoutNoise(value, typical);
    const bool isNearTypical =
        value == 0 || (std::abs(value) > smallestPlain * typical && std::abs(value) < 10 * typical);
    return isHidden ? given(dimension, value, true) : unit(dimension, isNearTypical ? typical : value).reading(value);
}

QString Readouts::speed(double value, double atStart, bool isHidden) const
{
    return value == atStart ? given(Dimension::Speed, value, isHidden)
                            : result(Dimension::Speed, value, m_lab.playback().scales().speed, isHidden);
}

QString Readouts::energyOf(const SpringRelease& spring) const
{
    const std::vector<SpringRelease>& springs = m_lab.scene().springs;
    const auto place = static_cast<std::size_t>(std::ranges::find(springs, spring) - springs.begin());
    return given(Dimension::Energy, spring.energy, hidden().hides(u"spring", place));
}

double Readouts::roundAtLeast(Dimension dimension, double least) const
{
    const DisplayUnit shown = unit(dimension);
    return shown.toSi(niceAtLeast(shown.fromSi(least)));
}

QString symbolOfBall(const QString& symbol, BallIndex ball)
{
    return symbol + "_{" + QString::number(ball + 1) + '}';
}

QString valueEquation(const QString& symbol, const QString& value)
{
    return symbol + " = \\text{" + value + '}';
}

} // namespace carom
