#pragma once

#include "core/forces/SoftLaw.h"
#include "core/forces/plane/ForceLaw.h"
#include "core/forces/plane/LineOfCentres.h"

#include <span>

namespace carom {

/// How the contact's ball lies to its drawn wall.
WallTouch touchAt(std::span<const WallFace> faces, const Body& body, WallIndex wall);

/// A SoftLaw between two discs, or a disc and a wall, for one step.
class ContactLaw final : public ForceLaw {
public:
    /// `place` is that of the contact in the state.
    ContactLaw(const Scene& scene, std::span<const WallFace> faces, const SimulationState& state, std::size_t place);

    Vec2 force(Vec2 shift, Vec2 velocity) const override;
    double stiffness() const override { return m_slope; }
    double turningLength() const override;
    PlaneEvent firstKink(const TrialStep& trial) const override;
    void book(const TrialStep& trial, Vec2 impulse, SimulationState& state) const override;

    /// When the contact passes between the flat part of a drawn wall and an end.
    PlaneEvent firstCorner(const TrialStep& trial) const;
    bool isOnLevelGround() const { return m_line.isFlat() && m_line.after({}).normal.x == 0; }

    /// Adds to a contact the impulse that its other ball or its wall has received, and books it if that cannot move.
    static void bookImpulse(const Scene& scene, SoftContact& contact, Vec2 impulse, Totals& totals);

private:
    void findCorners(std::span<const WallFace> faces, const Body& body, WallIndex wall);

    const Scene* m_scene;
    std::size_t m_place;
    LineOfCentres m_line;
    SoftLaw m_law;
    double m_force;          ///< N at the start of the step.
    double m_reloadingForce; ///< N.
    double m_slope;          ///< N/m.
    double m_room;           ///< m of compression that are left.
    bool m_isUnloading;
    bool m_isBearing;
    double m_damping; ///< N s/m.
    /// The directions in which the ball comes to a corner of the drawn walls, with the metres to go.
    std::vector<std::pair<Vec2, double>> m_corners;
};

} // namespace carom
