#pragma once

#include "core/physics/Impact.h"

namespace carom {

/// An observer in uniform motion who is at the lab's origin at time zero. By default it is the lab itself.
class Viewpoint {
public:
    /// Moves along with the centre of mass, if that is wished and nothing outside pushes the balls; otherwise the lab.
    static Viewpoint of(const Scene& scene, bool centreOfMassWished);

    bool isLab() const { return m_mass == 0; }
    BallState seen(const BallState& state, double time) const;
    Totals seen(Totals totals) const;
    Frame seen(Frame frame) const;
    Impact seen(Impact impact) const;

private:
    Vec2 m_velocity;
    double m_mass = 0;
};

} // namespace carom
