#pragma once

#include "core/model/Lab.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

/// Says which values the arena may show, and writes them in the scene's display units. It takes SI values.
class Readouts {
public:
    explicit Readouts(const Lab& lab) : m_lab(lab) {}

    /// Whether an option is on, and would give no hidden value away.
    bool shows(Option option) const;
    const HiddenValues& hidden() const { return m_lab.options().hidden(); }
    /// Whether the ball's velocity is still a hidden start value.
    bool hidesVelocity(BallIndex ball) const;
    /// Whether the number of the ball's speed is hidden. Its arrow may be true all the same.
    bool hidesSpeed(BallIndex ball) const;

    /// The unit of start values, or of the results that are about as large as `size`.
    DisplayUnit unit(Dimension dimension, double size = 1) const { return unitIn(m_lab.scene(), dimension, size); }
    /// A start value with its unit. A hidden one reads "?".
    QString given(Dimension dimension, double value, bool isHidden = false) const;
    /// A result with its unit. Results that are anywhere near the `typical` size share one unit.
    QString result(Dimension dimension, double value, double typical, bool isHidden = false) const;
    /// A speed, which reads like the start value `atStart` for as long as it has not changed.
    QString speed(double value, double atStart, bool isHidden = false) const;
    QString energyOf(const SpringRelease& spring) const;
    /// The smallest value of at least `least` that is round in the display unit.
    double roundAtLeast(Dimension dimension, double least) const;

private:
    const Lab& m_lab;
};

/// The markup of a symbol with the ball's number as its subscript.
QString symbolOfBall(const QString& symbol, BallIndex ball);
/// The markup of "symbol = value".
QString valueEquation(const QString& symbol, const QString& value);

} // namespace carom
