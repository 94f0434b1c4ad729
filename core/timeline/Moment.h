#pragma once

#include "core/physics/Frame.h"

#include <optional>
#include <variant>

namespace carom {

/// The highest number of a collision that a user can ask for.
inline constexpr int mostCollisionsToCount = 10'000;

/// When something is looked at: at a time, or at the nth collision. All that happens at one instant counts as one.
class Moment {
public:
    /// The first collision.
    Moment() = default;
    static Moment atTime(double seconds) { return Moment(seconds); }
    /// Collisions are counted from 1. The stage matters only for a soft one.
    static Moment atCollision(int number, ContactMoment::Stage stage = ContactMoment::Stage::Parting)
    {
        return Moment(number, stage);
    }

    std::optional<double> time() const { return as<double>(); }
    std::optional<int> collision() const { return as<int>(); }
    ContactMoment::Stage stage() const { return m_stage; }
    friend bool operator==(const Moment&, const Moment&) = default;

private:
    explicit Moment(std::variant<int, double> when, ContactMoment::Stage stage = ContactMoment::Stage::Parting)
        : m_when(when), m_stage(stage)
    {
    }

    template <typename Kind>
    std::optional<Kind> as() const
    {
        const Kind* value = std::get_if<Kind>(&m_when);
        return value ? std::optional(*value) : std::nullopt;
    }

    std::variant<int, double> m_when = 1;
    ContactMoment::Stage m_stage = ContactMoment::Stage::Parting;
};

} // namespace carom
