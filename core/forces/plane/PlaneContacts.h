#pragma once

#include "core/physics/Impact.h"
#include "core/physics/SimulationState.h"

namespace carom {

/// What happens to a state in the instants between steps. Those that end a collision return its Impact.
class PlaneContacts {
public:
    /// `typicalSpeed` is the scene's, in m/s.
    PlaneContacts(const Scene& scene, double typicalSpeed, SimulationState& state);

    /// Takes up the contacts that the scene starts with.
    void resume();
    void touch(const SoftContact& place);
    /// `isAtRoot` says that the step ended here because the closing speed is zero.
    std::optional<Impact> turn(std::size_t place, bool isAtRoot);
    std::optional<Impact> part(std::size_t place);
    /// A rigid bounce, which is not counted.
    void stopCreeping(const SoftContact& place);
    /// Nothing if its balls do not touch.
    std::optional<Impact> release(const SpringRelease& spring);

private:
    std::array<Vec2, 2> velocitiesAt(const SoftContact& contact) const;
    double closingSpeedAt(const SoftContact& contact) const;
    /// Gives them this speed apart along the normal, at once.
    void setPartingSpeed(SoftContact& contact, double speed);
    /// Lets them part with so many J more, at once.
    void pushApart(SoftContact& contact, double energy);
    bool letsGoAtOnce(const ContactState& contact) const;
    void noteCompany(ContactState& newcomer);
    void dropNoise(const ContactState& contact);
    void mark(const ContactState& contact, ContactMoment::Stage stage);
    bool isFaint(const ContactState& contact) const;
    Impact impactOf(const ContactState& contact, Impact::Kind kind) const;

    const Scene& m_scene;
    double m_faintSpeed; ///< m/s.
    SimulationState& m_state;
};

} // namespace carom
