#include "core/text/working/PhaseSolution.h"

#include "core/scene/Rounding.h"
#include "core/scene/Scales.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/TrackText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/Term.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// The working for one phase between collisions.
class PhaseWorker {
    Q_DECLARE_TR_FUNCTIONS(carom::PhaseSolution)

public:
    PhaseWorker(const Scene& scene, const MotionPhase& phase)
        : m_scene(scene), m_phase(phase), m_mass(Term::given("m", roundedToDigits(phase.mass, 15))),
          m_gravity(Term::given("g", scene.gravity)),
          m_before(Term::scalar("v", phase.start.velocity, scalesOf(scene).speed)),
          m_heightBefore(Term::scalar("h", phase.start.height, scene.arena.width)),
          m_heightAfter(Term::scalar("h′", phase.end.height, scene.arena.width))
    {
    }

    WorkedSolution working();

private:
    SolutionStep& begin(const QString& remark) { return m_working.emplace_back(SolutionStep{remark, {}}); }
    SolutionStep& beginGivens() { return begin(introduceGivens(m_scene)); }
    SolutionStep& beginResult() { return begin(tr("Solved, with the numbers put in:")); }
    bool isOver() const { return m_phase.until != never; }
    bool endsAtRest() const { return m_phase.end.velocity == 0; }
    bool changesHeight() const { return m_phase.hasThreads || m_phase.weight != 0; }
    static Term after() { return Term::scalar("v′", 0); }
    static Term two() { return Term::constant(2); }
    Term distance() const { return Term::scalar("s", std::abs(m_phase.way)); }
    Term energyOf(const Term& velocity, const Term& height) const;
    Term squareAfterFall() const;
    void defineVelocity(SolutionStep& step, const QString& symbol, const Term& square, double direction) const;
    Term stateFriction(SolutionStep& step) const;

    void coast();
    void keepEnergy();
    void slide();
    void pushByImpulse();
    void pushByWork();

    const Scene& m_scene;
    const MotionPhase& m_phase;
    Term m_mass;
    Term m_gravity;
    Term m_before;
    Term m_heightBefore;
    Term m_heightAfter;
    WorkedSolution m_working;
};

Term PhaseWorker::energyOf(const Term& velocity, const Term& height) const
{
    const Term kinetic = Term::half() * m_mass * squared(velocity);
    return changesHeight() ? kinetic + m_mass * m_gravity * height : kinetic;
}

/// Of the velocity at the end, if only the weight did work.
Term PhaseWorker::squareAfterFall() const
{
    return changesHeight() ? squared(m_before) + two() * m_gravity * (m_heightBefore - m_heightAfter)
                           : squared(m_before);
}

void PhaseWorker::defineVelocity(SolutionStep& step, const QString& symbol, const Term& square, double direction) const
{
    define(step, symbol, direction < 0 ? -root(square) : root(square), units::speed);
}

Term PhaseWorker::stateFriction(SolutionStep& step) const
{
    if (!m_phase.section) {
        return state(step, Term::scalar("f", m_phase.friction), units::force);
    }
    const Term level = state(step, Term::given("μ", m_phase.section->friction)) * m_mass * m_gravity;
    if (m_phase.section->slope == 0) {
        return define(step, "f", level, units::force);
    }
    state(step, Term::given("α", std::abs(m_phase.section->slope)), units::angle);
    return define(step, "f", level * Term::scalar("\\text{cos}\u2009α", fromPolar(1, m_phase.section->slope).x),
                  units::force);
}

void PhaseWorker::coast()
{
    SolutionStep& step = begin(tr("No force acts along the track, so momentum and kinetic energy are both conserved:"));
    equate(step, after(), m_before);
    state(step, m_before, units::speed);
}

void PhaseWorker::keepEnergy()
{
    equate(begin(tr("Only the weight does work, so the mechanical energy is conserved. The momentum is not:")),
           energyOf(m_before, m_heightBefore), energyOf(after(), m_heightAfter));
    if (!isOver()) {
        return;
    }
    SolutionStep& givens = beginGivens();
    state(givens, m_gravity, units::acceleration);
    state(givens, m_before, units::speed);
    state(givens, m_heightBefore, units::length);
    const Term length = Term::given("L", m_phase.threadLength.value_or(0));
    if (!endsAtRest()) {
        state(givens, m_heightAfter, units::length);
        defineVelocity(beginResult(), "v′", squareAfterFall(), m_phase.direction);
    } else {
        state(givens, after(), units::speed);
        if (m_phase.threadLength) {
            state(givens, length, units::length);
        }
        SolutionStep& result = beginResult();
        const Term height =
            define(result, "h′", m_heightBefore + squared(m_before) / (two() * m_gravity), units::length);
        if (m_phase.threadLength) {
            define(result, "φ′", arccos(Term::constant(1) - height / length), units::angle);
        }
    }
    if (m_phase.threadLength && withoutNoise(m_phase.start.swing, 90) * withoutNoise(m_phase.end.swing, 90) < 0) {
        defineVelocity(begin(tr("At the lowest point, all of it is kinetic energy:")), "v_{0}",
                       squared(m_before) + two() * m_gravity * m_heightBefore, m_phase.direction);
    }
}

void PhaseWorker::slide()
{
    equate(
        begin(tr(
            "The friction f turns mechanical energy into heat along the way s. Only the total energy is conserved:")),
        energyOf(m_before, m_heightBefore), energyOf(after(), m_heightAfter) + Term::scalar("f", 0) * distance());
    if (!isOver()) {
        return;
    }
    SolutionStep& givens = beginGivens();
    state(givens, m_mass, units::mass);
    state(givens, m_gravity, units::acceleration);
    state(givens, m_before, units::speed);
    const Term friction = stateFriction(givens);
    // On one slope, the change of height follows from the way.
    const bool seeksHeight = endsAtRest() && m_phase.section;
    if (changesHeight() && !seeksHeight) {
        state(givens, m_heightBefore, units::length);
        state(givens, m_heightAfter, units::length);
    }
    Term way = distance();
    state(givens, endsAtRest() ? after() : way, endsAtRest() ? units::speed : units::length);

    SolutionStep& result = beginResult();
    if (!endsAtRest()) {
        defineVelocity(result, "v′", squareAfterFall() - two() * friction * way / m_mass, m_phase.direction);
    } else if (changesHeight() && seeksHeight) {
        const Term weight =
            m_mass * m_gravity *
            Term::scalar("\\text{sin}\u2009α", std::abs(m_phase.weight) / (m_phase.mass * m_gravity.value.x));
        const Term braking = m_phase.weight * m_phase.direction < 0 ? friction + weight : friction - weight;
        way = define(result, "s", m_mass * squared(m_before) / (two() * braking), units::length);
    } else {
        way = define(result, "s", m_mass * squareAfterFall() / (two() * friction), units::length);
    }
    define(result, "Q", friction * way, units::energy);
}

void PhaseWorker::pushByImpulse()
{
    const Term duration = Term::scalar("Δt", isOver() ? m_phase.until - m_phase.from : 0);
    const bool isAlone = m_phase.weight == 0 && m_phase.friction == 0;
    const Term force = isAlone ? Term::given("F", m_phase.push)
                               : Term::scalar("F", m_phase.push + m_phase.weight - m_phase.direction * m_phase.friction,
                                              std::abs(m_phase.push));
    equate(
        begin(
            isAlone
                ? tr("A force acts from outside, so the momentum is not conserved. Impulse equals change of momentum:")
                : tr("Push, slope and friction add up to the force F. Impulse equals change of momentum:")),
        force * duration, m_mass * after() - m_mass * m_before);
    if (!isOver()) {
        return;
    }
    SolutionStep& givens = beginGivens();
    state(givens, m_mass, units::mass);
    state(givens, m_before, units::speed);
    state(givens, force, units::force);
    state(givens, duration, units::time);
    define(beginResult(), "v′", m_before + force * duration / m_mass, units::speed);
}

/// A thread's pull changes on the way, so the impulse is of no use.
void PhaseWorker::pushByWork()
{
    const Term work = Term::scalar("W", m_phase.push * m_phase.way - m_phase.friction * std::abs(m_phase.way));
    equate(begin(tr("The mechanical energy changes by the work W of the push and of any friction:")),
           energyOf(m_before, m_heightBefore) + work, energyOf(after(), m_heightAfter));
    if (!isOver()) {
        return;
    }
    SolutionStep& givens = beginGivens();
    state(givens, m_mass, units::mass);
    state(givens, m_gravity, units::acceleration);
    state(givens, m_before, units::speed);
    state(givens, m_heightBefore, units::length);
    state(givens, work, units::energy);
    if (endsAtRest()) {
        state(givens, after(), units::speed);
        define(beginResult(), "h′", (energyOf(m_before, m_heightBefore) + work) / (m_mass * m_gravity), units::length);
    } else {
        state(givens, m_heightAfter, units::length);
        defineVelocity(beginResult(), "v′", squareAfterFall() + two() * work / m_mass, m_phase.end.velocity);
    }
}

WorkedSolution PhaseWorker::working()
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
        begin(tr("A soft contact is under way. Its two forces are equal and opposite."));
        break;
    }
    return m_working;
}

struct PhaseWords {
    Q_DECLARE_TR_FUNCTIONS(carom::PhaseSolution)
};

} // namespace

QString nameOf(MotionPhase::Kind kind)
{
    const QStringList names{PhaseWords::tr("Rest", "phase"),    PhaseWords::tr("Coasting", "phase"),
                            PhaseWords::tr("Swing", "phase"),   PhaseWords::tr("Ascent", "phase"),
                            PhaseWords::tr("Descent", "phase"), PhaseWords::tr("Sliding", "phase"),
                            PhaseWords::tr("Push", "phase"),    PhaseWords::tr("Collision", "phase")};
    return names.at(static_cast<qsizetype>(kind));
}

QString titleOf(const Scene& track, const MotionPhase& phase, double timeUnit)
{
    const auto timeOf = [timeUnit](double time) { return withUnit(formatTime(time, timeUnit), units::time); };
    const QString carts =
        phase.impact ? describeParticipants({phase.impact.get(), 1}, track) : ballsCalled(track, phase.balls);
    if (phase.until == never || phase.until == phase.from) {
        return (phase.until == never ? PhaseWords::tr("%1: %2, from %3 on") : PhaseWords::tr("%1: %2, at %3"))
            .arg(nameOf(phase.kind), carts, timeOf(phase.from));
    }
    return PhaseWords::tr("%1: %2, from %3 to %4")
        .arg(nameOf(phase.kind), carts, timeOf(phase.from), timeOf(phase.until));
}

WorkedSolution solutionOfPhase(const Scene& scene, const MotionPhase& phase)
{
    if (!phase.impact) {
        return PhaseWorker(scene, phase).working();
    }
    WorkedSolution working = solutionByComponents(scene, *phase.impact);
    if (!phase.impact->soft && hasOutsideForces(scene)) {
        working.insert(
            working.begin(),
            {PhaseWords::tr("It takes no time, so weight, friction and pushes give no impulse during it."), {}});
    }
    return working;
}

WorkedSolution solutionByPhases(const Scene& scene, std::span<const MotionPhase> phases, std::size_t firstNumber)
{
    const double timeUnit = scalesOf(scene).timeUnit;
    WorkedSolution all;
    for (std::size_t place = 0; place < phases.size(); ++place) {
        all.push_back(
            {QStringLiteral("%1. %2").arg(firstNumber + place).arg(titleOf(scene, phases[place], timeUnit)), {}, true});
        const WorkedSolution own = solutionOfPhase(scene, phases[place]);
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

} // namespace carom
