#include "core/text/working/PhaseSolution.h"

#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/expression/Rearranging.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/text/working/Working.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// Writes the working for one phase between collisions.
class PhaseWorking {
    Q_DECLARE_TR_FUNCTIONS(carom::PhaseSolution)

public:
    PhaseWorking(const Scene& scene, const MotionPhase& phase) : m_scene(scene), m_phase(phase), m_working(scene) {}

    WorkedSolution steps();

private:
    using enum Dimension;
    using enum Working::Origin;

    void beginResult() { m_working.begin(tr("Solved, with the numbers put in:")); }
    bool isOver() const { return m_phase.until != never; }
    bool endsAtRest() const { return m_phase.end.velocity == 0; }
    bool changesHeight() const { return m_phase.hasThreads || m_phase.weight != 0; }
    Working::Origin originOfStart() const { return m_phase.from == 0 ? Typed : Measured; }
    Expression energyOf(const Expression& velocity, const Expression& height) const;
    Expression squareAfterFall() const;
    void concludeVelocity(const QString& symbol, const Expression& square, double direction);
    void stateFriction();

    void coast();
    void keepEnergy();
    void slide();
    void pushByImpulse();
    void pushByWork();

    const Scene& m_scene;
    const MotionPhase& m_phase;
    Working m_working;
    Expression m_mass = m_working.scalar("m", roundedToDigits(m_phase.mass, 15), Mass, Typed);
    Expression m_gravity = m_working.scalar("g", m_scene.gravity, Acceleration, Typed);
    Expression m_before =
        m_working.scalar("v", m_phase.start.velocity, Speed, originOfStart(), scalesOf(m_scene).speed);
    Expression m_after = m_working.scalar("v′", m_phase.end.velocity, Speed, Measured);
    Expression m_heightBefore =
        m_working.scalar("h", m_phase.start.height, Length, originOfStart(), m_scene.arena.width);
    Expression m_heightAfter = m_working.scalar("h′", m_phase.end.height, Length, Measured, m_scene.arena.width);
    Expression m_way = m_working.scalar("s", std::abs(m_phase.way), Length, Measured);
    Expression m_friction = m_working.scalar("f", m_phase.friction, Force, Measured);
};

Expression PhaseWorking::energyOf(const Expression& velocity, const Expression& height) const
{
    const Expression kinetic = 0.5 * m_mass * squared(velocity);
    return changesHeight() ? kinetic + m_mass * m_gravity * height : kinetic;
}

/// The square of the velocity at the end, if only the weight did work.
Expression PhaseWorking::squareAfterFall() const
{
    return changesHeight() ? squared(m_before) + 2 * m_gravity * (m_heightBefore - m_heightAfter) : squared(m_before);
}

void PhaseWorking::concludeVelocity(const QString& symbol, const Expression& square, double direction)
{
    m_working.conclude(symbol, direction < 0 ? -root(square) : root(square), Speed);
}

void PhaseWorking::stateFriction()
{
    if (!m_phase.section) {
        m_working.state(m_friction);
        return;
    }
    const double slope = m_phase.section->slope;
    Expression force =
        m_working.state(m_working.scalar("μ", m_phase.section->friction, None, Typed)) * m_mass * m_gravity;
    if (slope != 0) {
        m_working.state(m_working.scalar("α", std::abs(slope), Angle, Typed));
        force = force * m_working.ratio("cos", "α", fromPolar(1, slope).x);
    }
    m_working.define("f", force, Force);
}

void PhaseWorking::coast()
{
    m_working.begin(tr("No force acts along the track, so momentum and kinetic energy are both conserved:"));
    m_working.equate(m_after, m_before);
    // Nothing is calculated, so the velocity stands as a result.
    m_working.state(m_working.scalar("v", m_phase.start.velocity, Speed, Found, scalesOf(m_scene).speed));
}

void PhaseWorking::keepEnergy()
{
    m_working.begin(tr("Only the weight does work, so the mechanical energy is conserved. The momentum is not:"));
    m_working.equate(energyOf(m_before, m_heightBefore), energyOf(m_after, m_heightAfter));
    if (!isOver()) {
        return;
    }
    m_working.stateGivens({m_gravity, m_before, m_heightBefore, endsAtRest() ? m_after : m_heightAfter});
    const Expression length = m_working.scalar("L", m_phase.threadLength.value_or(0), Length, Typed);
    const bool seeksSwing = endsAtRest() && m_phase.threadLength;
    if (seeksSwing) {
        m_working.state(length);
    }
    beginResult();
    if (endsAtRest()) {
        m_working.conclude("h′", m_heightBefore + squared(m_before) / (2 * m_gravity), Length);
    } else {
        concludeVelocity("v′", squareAfterFall(), m_phase.direction);
    }
    if (seeksSwing) {
        m_working.conclude("φ′", {Operation::ArcCosine, 1 - m_heightAfter / length}, Angle);
    }
    if (m_phase.threadLength && withoutNoise(m_phase.start.swing, 90) * withoutNoise(m_phase.end.swing, 90) < 0) {
        m_working.begin(tr("At the lowest point, all of it is kinetic energy:"));
        concludeVelocity("v_{0}", squared(m_before) + 2 * m_gravity * m_heightBefore, m_phase.direction);
    }
}

void PhaseWorking::slide()
{
    m_working.begin(
        tr("The friction f turns mechanical energy into heat along the way s. Only the total energy is conserved:"));
    m_working.equate(energyOf(m_before, m_heightBefore), energyOf(m_after, m_heightAfter) + m_friction * m_way);
    if (!isOver()) {
        return;
    }
    m_working.stateGivens({m_mass, m_gravity, m_before});
    stateFriction();
    // On one slope, the change of height follows from the way.
    const bool seeksHeight = endsAtRest() && m_phase.section;
    if (changesHeight() && !seeksHeight) {
        m_working.state(m_heightBefore);
        m_working.state(m_heightAfter);
    }
    m_working.state(endsAtRest() ? m_after : m_way);

    beginResult();
    if (!endsAtRest()) {
        concludeVelocity("v′", squareAfterFall() - 2 * m_friction * m_way / m_mass, m_phase.direction);
    } else if (changesHeight() && seeksHeight) {
        const Expression weight =
            m_mass * m_gravity *
            m_working.ratio("sin", "α", std::abs(m_phase.weight) / (m_phase.mass * m_scene.gravity));
        const Expression braking = m_phase.weight * m_phase.direction < 0 ? m_friction + weight : m_friction - weight;
        m_working.conclude("s", m_mass * squared(m_before) / (2 * braking), Length);
    } else {
        m_working.conclude("s", m_mass * squareAfterFall() / (2 * m_friction), Length);
    }
    m_working.conclude("Q", m_friction * m_way, Energy);
}

void PhaseWorking::pushByImpulse()
{
    const Expression duration = m_working.scalar("Δt", isOver() ? m_phase.until - m_phase.from : 0, Time, Measured);
    const bool isAlone = m_phase.weight == 0 && m_phase.friction == 0;
    const Expression force = m_working.scalar("F", m_phase.push + m_phase.weight - m_phase.direction * m_phase.friction,
                                              Force, isAlone ? Typed : Measured, std::abs(m_phase.push));
    m_working.begin(
        isAlone ? tr("A force acts from outside, so the momentum is not conserved. Impulse equals change of momentum:")
                : tr("Push, slope and friction add up to the force F. Impulse equals change of momentum:"));
    m_working.equate(force * duration, m_mass * m_after - m_mass * m_before);
    if (!isOver()) {
        return;
    }
    m_working.stateGivens({m_mass, m_before, force, duration});
    beginResult();
    m_working.conclude("v′", m_before + force * duration / m_mass, Speed);
}

/// A thread's pull changes on the way, so the impulse is of no use.
void PhaseWorking::pushByWork()
{
    const Expression work =
        m_working.scalar("W", m_phase.push * m_phase.way - m_phase.friction * std::abs(m_phase.way), Energy, Measured);
    const Expression energy = energyOf(m_before, m_heightBefore) + work;
    m_working.begin(tr("The mechanical energy changes by the work W of the push and of any friction:"));
    m_working.equate(energy, energyOf(m_after, m_heightAfter));
    if (!isOver()) {
        return;
    }
    m_working.stateGivens({m_mass, m_gravity, m_before, m_heightBefore, work, endsAtRest() ? m_after : m_heightAfter});
    beginResult();
    if (endsAtRest()) {
        m_working.conclude("h′", solvedFor("h′", energy, m_mass * m_gravity * m_heightAfter).value_or(0), Length);
    } else {
        concludeVelocity("v′", squareAfterFall() + 2 * work / m_mass, m_phase.end.velocity);
    }
}

WorkedSolution PhaseWorking::steps()
{
    switch (m_phase.kind) {
    case MotionPhase::Kind::Rest:
    case MotionPhase::Kind::Coasting:
        coast();
        break;
    case MotionPhase::Kind::Swing:
    case MotionPhase::Kind::Ascent:
    case MotionPhase::Kind::Descent:
        keepEnergy();
        break;
    case MotionPhase::Kind::Sliding:
        slide();
        break;
    case MotionPhase::Kind::Push:
        m_phase.hasThreads ? pushByWork() : pushByImpulse();
        break;
    case MotionPhase::Kind::Collision:
        m_working.begin(tr("A soft contact is under way. Its two forces are equal and opposite."));
        break;
    }
    return m_working.steps();
}

} // namespace

QString nameOf(MotionPhase::Kind kind)
{
    const QStringList names{PhaseWorking::tr("Rest", "phase"),    PhaseWorking::tr("Coasting", "phase"),
                            PhaseWorking::tr("Swing", "phase"),   PhaseWorking::tr("Ascent", "phase"),
                            PhaseWorking::tr("Descent", "phase"), PhaseWorking::tr("Sliding", "phase"),
                            PhaseWorking::tr("Push", "phase"),    PhaseWorking::tr("Collision", "phase")};
    return names.at(static_cast<qsizetype>(kind));
}

QString titleOf(const Scene& track, const MotionPhase& phase, double timeUnit)
{
    const auto timeOf = [&](double time) { return timeText(track, time, timeUnit); };
    const QString carts =
        phase.impact ? describeParticipants({phase.impact.get(), 1}, track) : ballsCalled(track, phase.balls);
    if (phase.until == never || phase.until == phase.from) {
        return (phase.until == never ? PhaseWorking::tr("%1: %2, from %3 on") : PhaseWorking::tr("%1: %2, at %3"))
            .arg(nameOf(phase.kind), carts, timeOf(phase.from));
    }
    return PhaseWorking::tr("%1: %2, from %3 to %4")
        .arg(nameOf(phase.kind), carts, timeOf(phase.from), timeOf(phase.until));
}

WorkedSolution solutionOfPhase(const Scene& scene, const MotionPhase& phase)
{
    if (!phase.impact) {
        return PhaseWorking(scene, phase).steps();
    }
    WorkedSolution working = solutionByComponents(scene, *phase.impact);
    if (!phase.impact->soft && hasOutsideForces(scene)) {
        working.insert(
            std::ranges::find(working, SolutionStep::Kind::Plain, &SolutionStep::kind),
            {PhaseWorking::tr("It takes no time, so weight, friction and pushes give no impulse during it."), {}});
    }
    return working;
}

WorkedSolution solutionByPhases(const Scene& scene, std::span<const MotionPhase> phases, std::size_t firstNumber)
{
    const double timeUnit = scalesOf(scene, Pace::Easy).timeUnit;
    WorkedSolution all;
    for (std::size_t place = 0; place < phases.size(); ++place) {
        all.push_back({QStringLiteral("%1. %2").arg(firstNumber + place).arg(titleOf(scene, phases[place], timeUnit)),
                       {},
                       SolutionStep::Kind::Heading});
        appendStage(all, solutionOfPhase(scene, phases[place]));
    }
    return all;
}

} // namespace carom
