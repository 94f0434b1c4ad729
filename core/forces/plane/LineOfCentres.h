#pragma once

#include "core/scene/Vec2.h"

namespace carom {

/// How a ball lies to another or to a wall at the start of a step. All else follows from the ball's relative shift,
/// never from coordinates, whose rounding could exceed the whole compression of a stiff contact.
class LineOfCentres {
public:
    /// `offset` leads from the ball's centre to the other's.
    static LineOfCentres toBall(Vec2 offset) { return {offset, length(offset), false}; }
    static LineOfCentres toWall(Vec2 normal) { return {normal, 1, true}; }

    struct Approach {
        double distance; ///< m by which they have come nearer.
        Vec2 normal;     ///< Unit vector towards the other.
    };

    Approach after(Vec2 shift) const
    {
        if (m_isFlat) {
            return {dot(shift, m_offset), m_offset};
        }
        const Vec2 offset = m_offset - shift;
        const double apart = length(offset);
        return {dot(shift, m_offset + offset) / (m_apart + apart), apart > 0 ? offset / apart : offset};
    }
    /// m/s; off by the share by which the distance has changed, but with the right sign and without a root.
    double closingSpeed(Vec2 shift, Vec2 velocity) const
    {
        return dot(m_isFlat ? m_offset : m_offset - shift, velocity) / m_apart;
    }
    bool isFlat() const { return m_isFlat; }
    /// m between the centres of two balls.
    double apart() const { return m_apart; }

private:
    LineOfCentres(Vec2 offset, double apart, bool isFlat) : m_offset(offset), m_apart(apart), m_isFlat(isFlat) {}

    Vec2 m_offset;
    double m_apart;
    bool m_isFlat;
};

} // namespace carom
