#pragma once

#include "core/physics/Instant.h"
#include "core/scene/Scene.h"

namespace carom {

/// What ends a step in the plane.
struct PlaneEvent {
    enum class Kind : std::uint8_t {
        None,
        Touch,
        Creep,  ///< Balls have sunk into each other too slowly for a force to stop them.
        Turn,   ///< A contact is at its deepest.
        Reload, ///< An unloading contact is back at its peak force.
        Part,
        TooDeep,
        Spring,
    };

    double delay = never; ///< s from the start of the step.
    Kind kind = Kind::None;
    std::size_t contact = 0; ///< For the kinds that change a contact: its place in the state.
    SoftContact place{};     ///< For Touch and Creep: the balls, the normal, and any dent.

    /// Becomes the other event if that is earlier. Of two at the same time, the one found first stays.
    void takeIfEarlier(const PlaneEvent& other)
    {
        if (other.delay < delay) {
            *this = other;
        }
    }
};

} // namespace carom
