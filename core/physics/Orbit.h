#pragma once

#include "core/physics/Frame.h"
#include "core/physics/Instant.h"
#include "core/scene/Rounding.h"

#include <array>

namespace carom {

/// Two balls that stick together. They do not spin themselves, so they circle their centre of mass as point masses.
class Orbit {
public:
    /// Keeps the pair's momentum and angular momentum; the motion along the line of centres is lost.
    Orbit(const Scene& scene, const std::array<BallState, 2>& atContact, Instant since)
        : m_since(since), m_offset(atContact[1].position - atContact[0].position)
    {
        const double second = scene.balls[1].mass / (scene.balls[0].mass + scene.balls[1].mass);
        const double first = scene.balls[0].mass / (scene.balls[0].mass + scene.balls[1].mass);
        const Vec2 relative = atContact[1].velocity - atContact[0].velocity;
        // Weighted by the masses, so that a light and fast ball does not round a heavy one's velocity away.
        const Vec2 share = atContact[0].velocity * first;
        m_centre = {atContact[0].position + m_offset * second,
                    withoutNoise(share + atContact[1].velocity * second, share)};
        m_arms = {-second, first};
        const double turning = cross(m_offset, relative);
        const bool headOn = std::abs(turning) <= tolerance::velocityNoise * length(m_offset) * length(relative);
        m_angularVelocity = headOn ? 0 : turning / dot(m_offset, m_offset);
    }

    BallState stateAt(BallIndex ball, Instant time) const
    {
        const double elapsed = time - m_since;
        const Vec2 arm = rotated(m_offset, m_angularVelocity * elapsed) * m_arms.at(ball);
        return {m_centre.position + m_centre.velocity * elapsed + arm,
                withoutNoise(m_centre.velocity + perpendicular(arm) * m_angularVelocity, m_centre.velocity)};
    }
    double since() const { return m_since.seconds; }
    double angularVelocity() const { return m_angularVelocity; }

private:
    Instant m_since;
    Vec2 m_offset; ///< From the first ball to the second, at contact.
    BallState m_centre;
    std::array<double, 2> m_arms{}; ///< Each ball's place along m_offset, from the centre of mass.
    double m_angularVelocity = 0;   ///< rad/s, anticlockwise.
};

} // namespace carom
