#pragma once

#include "core/physics/TouchingPair.h"
#include "core/scene/Problem.h"

namespace carom {

/// The life of soft contacts between the steps: first touch, deepest point, reloading and parting. A contact goes by
/// its place in the state. What ends a collision returns its Impact, unless it was too faint to report. The plane and
/// the track each add what their bodies are, and how rounding is taken out of their velocities.
class ContactCycle {
public:
    ContactCycle(const ContactCycle&) = delete;
    ContactCycle& operator=(const ContactCycle&) = delete;
    virtual ~ContactCycle() = default;

    /// Takes up a contact that is under way at the start of the scene.
    ContactState& resume(const SoftContact& given);
    /// Begins a contact from zero force; `place` has its balls, its normal and any dent.
    ContactState& touch(const SoftContact& place);
    /// Passes the deepest point. `isAtRoot` says that the step ended here because the closing speed is zero.
    std::optional<Impact> turn(std::size_t place, bool isAtRoot);
    /// Puts an unloading contact that is back at its peak force on the first line again.
    void reload(std::size_t place) { m_state.contacts[place].isUnloading = false; }
    std::optional<Impact> part(std::size_t place);
    /// Why the run cannot go on from a contact that is pressed deeper than a radius.
    Problem tooSoft(std::size_t place) const;

protected:
    /// `typicalSpeed` is the scene's, in m/s.
    ContactCycle(const Scene& scene, double typicalSpeed, SimulationState& state)
        : m_scene(scene), m_state(state), m_faintSpeed(tolerance::faintContact * typicalSpeed)
    {
    }

    /// The velocities of the contact's ball and of the other.
    std::array<Vec2, 2> velocitiesAt(const SoftContact& contact) const;
    double closingSpeedAt(const SoftContact& contact) const;

    /// Its two sides, with the contact's ball on the first. The pair may refer to `contact`.
    virtual TouchingPair pairAt(const ContactState& contact) const = 0;
    /// N below which the contact is not bouncing, but bearing a load from outside; 0 without one.
    virtual double bearingForceAt(const ContactState& /*contact*/) const { return 0; }
    /// Takes away what the root's error has left of the closing speed at the deepest point.
    virtual void level(ContactState& contact, bool isAtRoot) = 0;
    /// Gives its elastic energy, so many J, back at once.
    virtual void rebound(ContactState& contact, double energy) = 0;
    /// Drops what rounding has left after a contact, so that a body that a hit brings to rest stays there.
    virtual void dropNoise(const ContactState& ended) = 0;

    const Scene& m_scene;
    SimulationState& m_state;

private:
    bool letsGoAtOnce(const ContactState& contact) const;
    bool isFaint(const ContactState& contact) const;
    ContactSummary summaryOf(const ContactState& ended) const;

    double m_faintSpeed; ///< m/s.
};

/// Notes that the contacts of a ball that can move are no longer alone in pushing it. Returns whether it has any.
bool disturbContactsOf(const Scene& scene, SimulationState& state, BallIndex ball);

} // namespace carom
