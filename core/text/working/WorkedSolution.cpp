#include "core/text/working/WorkedSolution.h"

#include "core/text/Barrier.h"
#include "core/text/TrackText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/ContactText.h"
#include "core/text/working/ImpulseSum.h"
#include "core/text/working/Mover.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// The working for one contact.
class Worker {
    Q_DECLARE_TR_FUNCTIONS(carom::WorkedSolution)

public:
    Worker(const Scene& scene, const Impact& impact)
        : m_scene(scene), m_impact(impact), m_movers(moversOf(scene, impact))
    {
    }

    WorkedSolution onTrack();
    WorkedSolution byComponents();
    WorkedSolution byVectors();

private:
    /// One for each mover.
    using Terms = std::vector<Term>;

    SolutionStep& begin(const QString& remark) { return m_working.emplace_back(SolutionStep{remark, {}}); }
    bool isAlone() const { return m_movers.size() == 1; }
    Barrier barrier() const { return barrierOf(m_scene, {&m_impact, 1}); }
    bool isSpring() const { return m_impact.kind == Impact::Kind::Spring; }
    bool isElastic() const { return m_impact.kind == Impact::Kind::Bounce && m_impact.restitution == 1; }
    bool endsTogether() const { return !isAlone() && !isSpring() && m_impact.restitution == 0; }
    Term restitution() const { return Term::given("e", m_impact.restitution); }
    Term springEnergy() const { return Term::given("W", -m_impact.energyConverted); }
    /// The subscript of a velocity along the line of centres.
    QString along() const { return m_scene.track ? "" : "n"; }

    Terms unknowns(const QString& letter, const QString& part = {}) const;
    Term momentumOf(const Terms& velocities) const;
    Term energyOf(const Terms& squares) const;
    static Terms squaresOf(Terms velocities);

    void stateMomentumLaw();
    void stateSecondCondition();
    void stateGivens(bool asVectors);
    Term partingSpeed(SolutionStep& step, const Term& closing) const;
    Terms solve(const Terms& before);
    void checkMomentum(SolutionStep& step, const QString& index, const Terms& before, const Terms& after) const;
    void checkEnergy(const Terms& squaresBefore, const Terms& squaresAfter);
    SolutionStep& beginCheck()
    {
        return begin(isAlone() ? barrier().takesMomentum : tr("Check: the total momentum is the same."));
    }

    const Scene& m_scene;
    const Impact& m_impact;
    std::vector<Mover> m_movers;
    WorkedSolution m_working;
};

Worker::Terms Worker::unknowns(const QString& letter, const QString& part) const
{
    Terms all;
    for (const Mover& mover : m_movers) {
        all.push_back(mover.unknown(letter, part));
    }
    return all;
}

Term Worker::momentumOf(const Terms& velocities) const
{
    const Term first = m_movers.front().mass() * velocities.front();
    return isAlone() ? first : first + m_movers.back().mass() * velocities.back();
}

Term Worker::energyOf(const Terms& squares) const
{
    const Term first = Term::half() * m_movers.front().mass() * squares.front();
    return isAlone() ? first : first + Term::half() * m_movers.back().mass() * squares.back();
}

Worker::Terms Worker::squaresOf(Terms velocities)
{
    std::ranges::transform(velocities, velocities.begin(), [](const Term& v) { return squared(v); });
    return velocities;
}

void Worker::stateMomentumLaw()
{
    if (isAlone()) {
        begin(barrier().isOutside);
        return;
    }
    const QString letter = m_scene.track ? "v" : "\\vec{v}";
    const Term together = (m_movers.front().mass() + m_movers.back().mass()) * Term::scalar("v′", 0);
    SolutionStep& step = begin(tr("Conservation of momentum:"));
    equate(step, momentumOf(unknowns(letter)), momentumOf(unknowns(letter + u'′')));
    if (m_scene.track && endsTogether()) {
        SolutionStep& common = begin(tr("Common velocity afterwards:"));
        common.equations.push_back({m_movers.front().symbol("v′"), m_movers.back().symbol("v′") + " = v′"});
        equate(common, momentumOf(unknowns(letter)), together);
    }
}

void Worker::stateSecondCondition()
{
    const Terms before = unknowns("v", along());
    const Terms after = unknowns("v′", along());
    const Term energy = energyOf(squaresOf(unknowns("v")));
    const Term energyAfter = energyOf(squaresOf(unknowns("v′")));
    if (isSpring()) {
        equate(begin(tr("Conservation of energy, with the energy W of the spring:")), energy + springEnergy(),
               energyAfter);
    } else if (isElastic()) {
        equate(begin(tr("Conservation of kinetic energy (elastic collision):")), energy, energyAfter);
    } else if (isAlone()) {
        equate(begin(tr("The elasticity e compares the speeds of parting and closing:")), after.front(),
               -restitution() * before.front());
    } else if (!endsTogether()) {
        equate(begin(tr("The elasticity e compares the speeds of parting and closing:")), after.back() - after.front(),
               restitution() * (before.front() - before.back()));
    } else if (!m_scene.track) {
        equate(begin(tr("Common velocity along the line of centres (n):")), after.front(), after.back());
    }
}

void Worker::stateGivens(bool asVectors)
{
    SolutionStep& step = begin(m_scene.track ? introduceGivens(m_scene) : tr("Given at the moment of contact:"));
    for (const Mover& mover : m_movers) {
        state(step, mover.mass(), units::mass);
        state(step, asVectors ? mover.velocity() : mover.x(), units::speed);
        if (!asVectors && !m_scene.track) {
            state(step, mover.y(), units::speed);
        }
    }
    if (isSpring()) {
        state(step, springEnergy(), units::energy);
    } else if (asVectors || isAlone() || (!isElastic() && !endsTogether())) {
        state(step, restitution());
    }
}

/// How fast a spring drives the two apart.
Term Worker::partingSpeed(SolutionStep& step, const Term& closing) const
{
    const Term twice = Term::constant(2) * springEnergy();
    const Term m1 = m_movers.front().mass();
    const Term m2 = m_movers.back().mass();
    return define(step, "w", root(squared(closing) + (isAlone() ? twice / m1 : twice * (m1 + m2) / (m1 * m2))),
                  units::speed);
}

Worker::Terms Worker::solve(const Terms& before)
{
    SolutionStep& step =
        begin(isSpring() ? tr("Solved, with the speed w at which they part:") : tr("Solved, with the numbers put in:"));
    const auto result = [&](std::size_t mover, const Term& formula) {
        return define(step, m_movers[mover].symbol("v′", along()), formula, units::speed);
    };
    // A spring pushes the first one away from the other, which on a track may be either way.
    const bool firstGoesRight = isSpring() && m_scene.track && m_impact.contacts.front().normal.x < 0;
    const Term& v1 = before.front();
    const Term& v2 = before.back();
    if (isAlone()) {
        const Term back = isSpring() ? partingSpeed(step, v1) : restitution() * v1;
        return {result(0, firstGoesRight ? back : -back)};
    }
    const Term m1 = m_movers.front().mass();
    const Term m2 = m_movers.back().mass();
    const Term momentum = momentumOf(before);
    if (endsTogether()) {
        const Term common = define(step, m_scene.track ? "v′" : "v′_{n}", momentum / (m1 + m2), units::speed);
        return {common, common};
    }
    if (isElastic()) {
        const Term two = Term::constant(2);
        return {result(0, ((m1 - m2) * v1 + two * m2 * v2) / (m1 + m2)),
                result(1, ((m2 - m1) * v2 + two * m1 * v1) / (m1 + m2))};
    }
    const Term parting = isSpring() ? partingSpeed(step, v1 - v2) : restitution() * (v1 - v2);
    return {result(0, (firstGoesRight ? momentum + m2 * parting : momentum - m2 * parting) / (m1 + m2)),
            result(1, (firstGoesRight ? momentum - m1 * parting : momentum + m1 * parting) / (m1 + m2))};
}

void Worker::checkMomentum(SolutionStep& step, const QString& index, const Terms& before, const Terms& after) const
{
    const QString letter = before.front().isVector ? "\\vec{p}" : "p";
    if (isAlone()) {
        define(step, "Δ" + letter + index, momentumOf(before) - momentumOf(after), units::momentum);
    } else {
        define(step, letter + index, momentumOf(before), units::momentum);
        define(step, letter + u'′' + index, momentumOf(after), units::momentum);
    }
}

void Worker::checkEnergy(const Terms& squaresBefore, const Terms& squaresAfter)
{
    SolutionStep& step = begin(isElastic()  ? tr("Check: the kinetic energy is the same.")
                               : isSpring() ? tr("Check: the kinetic energy has grown by W.")
                                            : tr("The kinetic energy that is missing has become internal energy:"));
    const Term before = define(step, "E", energyOf(squaresBefore), units::energy);
    const Term after = define(step, "E′", energyOf(squaresAfter), units::energy);
    if (!isElastic() && !isSpring()) {
        define(step, "Q", before - after, units::energy);
    }
}

WorkedSolution Worker::onTrack()
{
    stateMomentumLaw();
    stateSecondCondition();
    stateGivens(false);
    Terms before;
    std::ranges::transform(m_movers, std::back_inserter(before), &Mover::x);
    const Terms after = solve(before);
    checkMomentum(beginCheck(), {}, before, after);
    checkEnergy(squaresOf(before), squaresOf(after));
    return m_working;
}

WorkedSolution Worker::byComponents()
{
    stateMomentumLaw();
    stateSecondCondition();
    stateGivens(false);
    const Vec2 normal = m_impact.contacts.front().normal;
    SolutionStep& angle =
        begin(m_impact.contacts.front().other ? tr("The line of centres makes the angle φ with the x axis:")
                                              : tr("The normal of the wall makes the angle φ with the x axis:"));
    state(angle, Term::scalar("φ", degreesOf(normal), 1e3), units::angle);
    const Term cos = state(angle, Term::scalar("\\text{cos}\u2009φ", normal.x, 1));
    const Term sin = state(angle, Term::scalar("\\text{sin}\u2009φ", normal.y, 1));

    SolutionStep& split = begin(tr("Split each velocity into a normal part (n) and a tangential part (t):"));
    Terms normalParts;
    Terms tangentialParts;
    for (const Mover& mover : m_movers) {
        normalParts.push_back(define(split, mover.symbol("v", "n"), mover.x() * cos + mover.y() * sin, units::speed));
        tangentialParts.push_back(
            define(split, mover.symbol("v", "t"), mover.y() * cos - mover.x() * sin, units::speed));
    }
    const Terms after = solve(normalParts);

    SolutionStep& join = begin(tr("The tangential parts stay as they are. Turn back to x and y:"));
    std::array<Terms, 2> x;
    std::array<Terms, 2> y;
    std::array<Terms, 2> squares;
    for (std::size_t k = 0; k < m_movers.size(); ++k) {
        x[0].push_back(m_movers[k].x());
        y[0].push_back(m_movers[k].y());
        x[1].push_back(
            define(join, m_movers[k].symbol("v′", "x"), after[k] * cos - tangentialParts[k] * sin, units::speed));
        y[1].push_back(
            define(join, m_movers[k].symbol("v′", "y"), after[k] * sin + tangentialParts[k] * cos, units::speed));
        for (const std::size_t when : {0, 1}) {
            squares.at(when).push_back(squared(x.at(when)[k]) + squared(y.at(when)[k]));
        }
    }
    SolutionStep& check = beginCheck();
    checkMomentum(check, "_{x}", x[0], x[1]);
    checkMomentum(check, "_{y}", y[0], y[1]);
    checkEnergy(squares[0], squares[1]);
    return m_working;
}

WorkedSolution Worker::byVectors()
{
    stateMomentumLaw();
    stateSecondCondition();
    stateGivens(true);
    const Mover& first = m_movers.front();
    const Mover& second = m_movers.back();
    SolutionStep& approach =
        begin(tr("The unit vector n is normal to the surfaces that touch. Along it, they close at the speed u:"));
    const Term n = state(approach, Term::vector("\\vec{n}", m_impact.contacts.front().normal, 1));
    const Term u =
        define(approach, "u", (isAlone() ? first.velocity() : first.velocity() - second.velocity()) * n, units::speed);

    SolutionStep& result =
        begin(isSpring() ? tr("Solved, with the speed w at which they part:") : tr("Solved, with the numbers put in:"));
    const Term change = isSpring() ? u + partingSpeed(result, u) : (Term::constant(1) + restitution()) * u;
    const Term mass = first.mass() + second.mass();
    Terms after{define(result, first.symbol("\\vec{v}′"),
                       first.velocity() - (isAlone() ? change : second.mass() / mass * change) * n, units::speed)};
    if (!isAlone()) {
        after.push_back(define(result, second.symbol("\\vec{v}′"), second.velocity() + first.mass() / mass * change * n,
                               units::speed));
    }
    checkMomentum(beginCheck(), {}, {first.velocity(), second.velocity()}, after);
    return m_working;
}

/// A soft contact adds its forces to the working of the rigid hit that has the same outcome.
WorkedSolution withForces(const Scene& scene, const Impact& impact, bool asVectors)
{
    WorkedSolution working;
    if (!impact.soft || (impact.soft->isAlone && (scene.track || impact.restitution == 1))) {
        Worker worker(scene, impact);
        working = asVectors ? worker.byVectors() : (scene.track ? worker.onTrack() : worker.byComponents());
    } else if (impact.soft->isAlone) {
        // The line of centres turns during the contact, so e does not give the outcome exactly.
        working = solutionByImpulses(scene, impact, asVectors);
    }
    if (impact.soft && impact.soft->duration > 0) {
        working.push_back(impulseStep(scene, impact));
    }
    return working;
}

} // namespace

WorkedSolution solutionByComponents(const Scene& scene, const Impact& impact)
{
    if (impact.contacts.size() > 1) {
        return solutionByImpulses(scene, impact, false);
    }
    return withForces(scene, impact, false);
}

WorkedSolution solutionByVectors(const Scene& scene, const Impact& impact)
{
    return impact.contacts.size() > 1 ? solutionByImpulses(scene, impact, true) : withForces(scene, impact, true);
}

} // namespace carom
