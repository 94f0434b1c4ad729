#pragma once

#include "core/physics/Frame.h"

#include <optional>

namespace carom {

/// The highest number of a collision that a user can ask for.
inline constexpr int mostCollisionsToCount = 10'000;

/// When something is looked at: at a time, or at the nth collision. All that happens at one instant counts as one.
class Moment {
public:
    /// The first collision.
    Moment() = default;
    static Moment atTime(double seconds) { return {seconds, std::nullopt, ContactMoment::Stage::Parting}; }
    /// Collisions are counted from 1. The stage matters only for a soft one.
    static Moment atCollision(int number, ContactMoment::Stage stage = ContactMoment::Stage::Parting)
    {
        return {std::nullopt, number, stage};
    }

    std::optional<double> time() const { return m_time; }
    std::optional<int> collision() const { return m_collision; }
    ContactMoment::Stage stage() const { return m_stage; }
    friend bool operator==(const Moment&, const Moment&) = default;

private:
    Moment(std::optional<double> time, std::optional<int> collision, ContactMoment::Stage stage)
        : m_time(time), m_collision(collision), m_stage(stage)
    {
    }

    std::optional<double> m_time;
    std::optional<int> m_collision = 1;
    ContactMoment::Stage m_stage = ContactMoment::Stage::Parting;
};

} // namespace carom
