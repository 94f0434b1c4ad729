#include "core/track/CollisionOutlook.h"

#include "core/scene/track/Threads.h"

namespace carom {

bool CollisionOutlook::mayCollide(const SimulationState& state)
{
    const Scene& scene = m_line.scene();
    const auto isToCome = [&](const Push& push) { return push.until >= state.now.seconds; };
    if (scene.arena.boundary == Boundary::Wrap || !state.contacts.empty() ||
        state.springsReleased < scene.springs.size() || std::ranges::any_of(scene.pushes, isToCome)) {
        return true;
    }
    m_grouping.divide(state);
    return std::ranges::any_of(m_grouping.convoys(), [&](const Convoy& convoy) {
        return !staysWhole(state, convoy) || mayClose(state, m_line.reduced(convoy.end - 1));
    });
}

bool CollisionOutlook::swingAlike(std::size_t left, std::size_t right) const
{
    const StationForces& a = m_grouping.forces(left);
    const StationForces& b = m_grouping.forces(right);
    return a.hangs() && a.threadLength == b.threadLength && std::abs(a.swing - b.swing) <= tolerance::touch;
}

/// Whether it goes on as one body, on the rail or as one pendulum. A ball that comes down from aloft may not.
bool CollisionOutlook::staysWhole(const SimulationState& state, const Convoy& convoy) const
{
    if (convoy.isHeld()) {
        return !m_line.scene().isSoft() || convoy.end == convoy.first + 1; // A soft row may yet give way.
    }
    for (std::size_t joint = convoy.first; joint + 1 < convoy.end; ++joint) {
        const bool anyHangs = m_grouping.forces(joint).hangs() || m_grouping.forces(joint + 1).hangs();
        if (anyHangs ? !swingAlike(joint, joint + 1) : !m_line.isCoupled(state, joint)) {
            return false;
        }
    }
    return convoy.direction * m_grouping.forces(convoy.first).swing >= -horizontalSwing;
}

bool CollisionOutlook::mayClose(const SimulationState& state, std::size_t joint) const
{
    if (!m_line.joint(joint).canClose) {
        return false;
    }
    const Convoy& left = m_grouping.convoyAt(joint);
    const Convoy& right = m_grouping.convoyAt(joint + 1);
    const auto loops = [&](const Convoy& convoy) {
        return convoy.direction * m_grouping.forces(convoy.first).swing > horizontalSwing;
    };
    if (m_line.isParted(state, joint)) {
        return !loops(left) && !loops(right);
    }
    const Scene& scene = m_line.scene();
    const double closing = m_line.closingSpeed(state, joint);
    const bool coast = !m_grouping.forces(joint).hangs() && !m_grouping.forces(joint + 1).hangs() &&
                       !hasSlopes(scene) && !hasFriction(scene);
    if ((coast && closing <= 0) ||
        (swingAlike(joint, joint + 1) && std::abs(closing) <= tolerance::velocityNoise * m_line.scales().speed)) {
        return false;
    }
    const double way = wayOf(state, left, 1) + wayOf(state, right, -1);
    return way * (1 + tolerance::overlap) + tolerance::overlap * m_line.joint(joint).reach >= state.gaps[joint];
}

/// m: a bound on how far it gets in this direction from where it is, if nothing hits it.
double CollisionOutlook::wayOf(const SimulationState& state, const Convoy& convoy, double direction) const
{
    const StationForces& forces = m_grouping.forces(convoy.first);
    if (convoy.isHeld() || !forces.hangs()) {
        return convoy.isHeld() ? 0 : wayOnRail(state, convoy, direction);
    }
    // The sine of half its greatest swing, by its energy.
    const double sine = std::hypot(std::sin(forces.swing / 2),
                                   convoy.velocity / (2 * std::sqrt(m_line.scene().gravity * forces.threadLength)));
    return sine < 1 ? forces.threadLength * (2 * std::asin(sine) - direction * forces.swing) : never;
}

/// Friction is left out, since it only shortens the way.
double CollisionOutlook::wayOnRail(const SimulationState& state, const Convoy& convoy, double direction) const
{
    const std::vector<Incline>& all = m_line.inclines();
    const std::size_t rear = m_grouping.forces(convoy.direction > 0 ? convoy.first : convoy.end - 1).incline;
    bool mayTurn = false;
    for (std::size_t incline = 0; incline < all.size(); ++incline) {
        const bool isAhead = convoy.direction > 0 ? incline >= rear : incline <= rear;
        mayTurn = mayTurn || (isAhead && all[incline].pull * convoy.direction < 0);
    }
    if (!mayTurn && direction != convoy.direction) {
        return 0;
    }
    if (convoy.end > convoy.first + 1) {
        return never;
    }
    const double start = state.bodies[m_line.station(convoy.first).ball.value_or(0)].position.x;
    double way = 0;
    double energy = convoy.velocity * convoy.velocity / 2; // J/kg.
    for (std::size_t incline = rear; way != never; incline = direction > 0 ? incline + 1 : incline - 1) {
        const double end = direction > 0 ? all[incline].until - start : start - all[incline].from;
        const double braking = -direction * all[incline].pull;
        if (braking > 0 && energy * (1 + tolerance::overlap) < braking * (end - way)) {
            return way + energy / braking;
        }
        energy -= braking * (end - way);
        way = end;
    }
    return never;
}

} // namespace carom
