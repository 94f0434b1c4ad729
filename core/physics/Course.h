#pragma once

#include "core/physics/Frame.h"

namespace carom {

/// How a rigid ball goes on under gravity or on a rough table: at a constant acceleration, from its Body's time stamp.
struct Course {
    Vec2 acceleration{};
    Vec2 pull{};         ///< m/s²: the part that gravity or friction gives. Contacts give the rest.
    double duration = 0; ///< s after which it must be planned anew.
    double sideLoad = 0; ///< N with which it presses on the arena's sides.
    /// Balls that slide on each other are planned a short step at a time. This leads round all those of one step.
    std::optional<BallIndex> steppedWith{};
    bool isInHeap = false;
    /// Whether the work of its contacts is booked as converted energy. Otherwise it is an error, and shows as a drift.
    bool booksWork = false;
};

/// How the totals change while every ball keeps its course.
class Trend {
public:
    Trend() = default;
    /// The pull is friction, or else gravity.
    explicit Trend(bool isFriction) : m_isKnown(true), m_isFriction(isFriction) {}

    /// False in a run that has no courses.
    bool isKnown() const { return m_isKnown; }

    /// A negative mass takes a ball out again.
    void add(double mass, Vec2 velocity, const Course& course);
    /// Moves itself and the totals on.
    void advance(Totals& totals, double seconds);
    /// Whether the totals change along straight lines.
    bool isLinear() const { return m_kinetic.change == 0 && m_againstPull.change == 0; }

private:
    struct Power {
        double now = 0;    ///< W.
        double change = 0; ///< W/s.

        /// Returns the J of that time.
        double advance(double seconds);
    };

    bool m_isKnown = false;
    bool m_isFriction = false;
    Vec2 m_pull;           ///< N.
    Vec2 m_load;           ///< N on walls and fixed balls.
    double m_sideLoad = 0; ///< N.
    Power m_kinetic;
    Power m_againstPull;
    Power m_lostInContacts;
};

} // namespace carom
