#include "core/text/working/WorkedSolution.h"

#include "core/text/Barrier.h"
#include "core/text/ImpactText.h"
#include "core/text/expression/Rearranging.h"
#include "core/text/working/ContactText.h"
#include "core/text/working/ImpulseSum.h"
#include "core/text/working/Mover.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// Writes the working for one contact.
class CollisionWorking {
    Q_DECLARE_TR_FUNCTIONS(carom::WorkedSolution)

public:
    CollisionWorking(Working& working, const Scene& scene, const Impact& impact);

    void write(bool asVectors);

private:
    using enum Dimension;
    /// One for each mover.
    using Terms = std::vector<Expression>;

    bool isAlone() const { return m_movers.size() == 1; }
    Barrier barrier() const { return barrierOf(m_scene, {&m_impact, 1}); }
    bool isSpring() const { return m_impact.kind == Impact::Kind::Spring; }
    bool isElastic() const { return m_impact.kind == Impact::Kind::Bounce && m_impact.restitution == 1; }
    bool endsTogether() const { return !isAlone() && !isSpring() && m_impact.restitution == 0; }
    const Expression& firstMass() const { return m_movers.front().mass; }
    const Expression& secondMass() const { return m_movers.back().mass; }
    /// The subscript of a velocity along the line of centres.
    QString along() const { return m_scene.track ? "" : "n"; }

    Terms symbols(const QString& letter, const QString& part = {}) const;
    Expression momentumOf(const Terms& velocities) const;
    Expression commonMomentum(const QString& velocity) const
    {
        return (firstMass() + secondMass()) * Expression(velocity);
    }
    Expression energyOf(const Terms& squares) const;
    static Terms squaresOf(Terms velocities);

    void stateMomentumLaw();
    void stateSecondCondition();
    void stateGivens(bool asVectors);
    Expression partingSpeed(const Expression& closing);
    Terms solve(const Terms& before);
    void checkMomentum(const QString& letter, const QString& index, const Terms& before, const Terms& after);
    void checkEnergy(const Terms& squaresBefore, const Terms& squaresAfter);
    void onTrack();
    void byComponents();
    void byVectors();
    void beginResult()
    {
        m_working.begin(isSpring() ? tr("Solved, with the speed w at which they part:")
                                   : tr("Solved, with the numbers put in:"));
    }
    void beginCheck()
    {
        m_working.begin(isAlone() ? barrier().takesMomentum : tr("Check: the total momentum is the same."));
    }

    Working& m_working;
    const Scene& m_scene;
    const Impact& m_impact;
    std::vector<Mover> m_movers; ///< One at a wall or a fixed ball, otherwise two.
    Expression m_restitution;
    Expression m_springEnergy;
};

CollisionWorking::CollisionWorking(Working& working, const Scene& scene, const Impact& impact)
    : m_working(working), m_scene(scene), m_impact(impact),
      m_restitution(working.scalar("e", impact.restitution, None, Working::Origin::Typed)),
      m_springEnergy(working.scalar("W", -impact.energyConverted, Energy, Working::Origin::Typed))
{
    const Impact::Contact& contact = impact.contacts.front();
    m_movers.emplace_back(working, scene, impact, contact.ball);
    if (contact.other && !scene.balls[*contact.other].fixed) {
        m_movers.emplace_back(working, scene, impact, *contact.other);
    }
}

CollisionWorking::Terms CollisionWorking::symbols(const QString& letter, const QString& part) const
{
    Terms all;
    for (const Mover& mover : m_movers) {
        all.emplace_back(mover.symbol(letter, part));
    }
    return all;
}

Expression CollisionWorking::momentumOf(const Terms& velocities) const
{
    const Expression first = firstMass() * velocities.front();
    return isAlone() ? first : first + secondMass() * velocities.back();
}

Expression CollisionWorking::energyOf(const Terms& squares) const
{
    const Expression first = 0.5 * firstMass() * squares.front();
    return isAlone() ? first : first + 0.5 * secondMass() * squares.back();
}

CollisionWorking::Terms CollisionWorking::squaresOf(Terms velocities)
{
    std::ranges::transform(velocities, velocities.begin(), squared);
    return velocities;
}

void CollisionWorking::stateMomentumLaw()
{
    if (isAlone()) {
        m_working.begin(barrier().isOutside);
        return;
    }
    const QString letter = m_scene.track ? "v" : "\\vec{v}";
    m_working.begin(tr("Conservation of momentum:"));
    m_working.equate(momentumOf(symbols(letter)), momentumOf(symbols(letter + u'′')));
    if (m_scene.track && endsTogether()) {
        m_working.begin(tr("Common velocity afterwards:"));
        m_working.write({m_movers.front().symbol("v′"), m_movers.back().symbol("v′") + " = v′"});
        m_working.equate(momentumOf(symbols(letter)), commonMomentum("v′"));
    }
}

void CollisionWorking::stateSecondCondition()
{
    const Terms before = symbols("v", along());
    const Terms after = symbols("v′", along());
    const Expression energy = energyOf(squaresOf(symbols("v")));
    const Expression energyAfter = energyOf(squaresOf(symbols("v′")));
    if (isSpring()) {
        m_working.begin(tr("Conservation of energy, with the energy W of the spring:"));
        m_working.equate(energy + m_springEnergy, energyAfter);
    } else if (isElastic()) {
        m_working.begin(tr("Conservation of kinetic energy (elastic collision):"));
        m_working.equate(energy, energyAfter);
    } else if (!endsTogether()) {
        m_working.begin(tr("The elasticity e compares the speeds of parting and closing:"));
        m_working.equate(isAlone() ? after.front() : after.back() - after.front(),
                         isAlone() ? -m_restitution * before.front()
                                   : m_restitution * (before.front() - before.back()));
    } else if (!m_scene.track) {
        m_working.begin(tr("Common velocity along the line of centres (n):"));
        m_working.equate(after.front(), after.back());
    }
}

void CollisionWorking::stateGivens(bool asVectors)
{
    Terms givens;
    for (const Mover& mover : m_movers) {
        givens.insert(givens.end(), {mover.mass, asVectors ? mover.velocity : mover.x});
        if (!asVectors && !m_scene.track) {
            givens.push_back(mover.y);
        }
    }
    if (isSpring() || asVectors || isAlone() || (!isElastic() && !endsTogether())) {
        givens.push_back(isSpring() ? m_springEnergy : m_restitution);
    }
    m_working.stateGivens(givens);
}

/// How fast a spring drives the two apart.
Expression CollisionWorking::partingSpeed(const Expression& closing)
{
    const Expression twice = 2 * m_springEnergy;
    const Expression gain =
        isAlone() ? twice / firstMass() : twice * (firstMass() + secondMass()) / (firstMass() * secondMass());
    return m_working.define("w", root(squared(closing) + gain), Speed);
}

/// The velocities along the line of centres afterwards. Only on a track are they final results.
CollisionWorking::Terms CollisionWorking::solve(const Terms& before)
{
    beginResult();
    const auto result = [this](const QString& symbol, const Expression& formula) {
        return m_working.define(symbol, formula, Speed, m_scene.track);
    };
    const QString first = m_movers.front().symbol("v′", along());
    const QString second = m_movers.back().symbol("v′", along());
    // A spring pushes the first one away from the other, which on a track may be either way.
    const bool firstGoesRight = isSpring() && m_scene.track && m_impact.contacts.front().normal.x < 0;
    const Expression& v1 = before.front();
    const Expression& v2 = before.back();
    if (isAlone()) {
        const Expression back = isSpring() ? partingSpeed(v1) : m_restitution * v1;
        return {result(first, firstGoesRight ? back : -back)};
    }
    const Expression& m1 = firstMass();
    const Expression& m2 = secondMass();
    const Expression momentum = momentumOf(before);
    if (endsTogether()) {
        const QString symbol = m_scene.track ? "v′" : "v′_{n}";
        const Expression common = result(symbol, solvedFor(symbol, momentum, commonMomentum(symbol)).value_or(0));
        return {common, common};
    }
    if (isElastic()) {
        return {result(first, ((m1 - m2) * v1 + 2 * m2 * v2) / (m1 + m2)),
                result(second, ((m2 - m1) * v2 + 2 * m1 * v1) / (m1 + m2))};
    }
    const Expression parting = isSpring() ? partingSpeed(v1 - v2) : m_restitution * (v1 - v2);
    return {result(first, (firstGoesRight ? momentum + m2 * parting : momentum - m2 * parting) / (m1 + m2)),
            result(second, (firstGoesRight ? momentum - m1 * parting : momentum + m1 * parting) / (m1 + m2))};
}

void CollisionWorking::checkMomentum(const QString& letter, const QString& index, const Terms& before,
                                     const Terms& after)
{
    if (isAlone()) {
        m_working.conclude("Δ" + letter + index, momentumOf(before) - momentumOf(after), Momentum);
    } else {
        m_working.conclude(letter + index, momentumOf(before), Momentum);
        m_working.conclude(letter + u'′' + index, momentumOf(after), Momentum);
    }
}

void CollisionWorking::checkEnergy(const Terms& squaresBefore, const Terms& squaresAfter)
{
    m_working.begin(isElastic()  ? tr("Check: the kinetic energy is the same.")
                    : isSpring() ? tr("Check: the kinetic energy has grown by W.")
                                 : tr("The kinetic energy that is missing has become internal energy:"));
    const Expression before = m_working.conclude("E", energyOf(squaresBefore), Energy);
    const Expression after = m_working.conclude("E′", energyOf(squaresAfter), Energy);
    if (!isElastic() && !isSpring()) {
        m_working.conclude("Q", before - after, Energy);
    }
}

void CollisionWorking::onTrack()
{
    const Terms before = symbols("v");
    const Terms after = solve(before);
    beginCheck();
    checkMomentum("p", {}, before, after);
    checkEnergy(squaresOf(before), squaresOf(after));
}

void CollisionWorking::byComponents()
{
    const Vec2 normal = m_impact.contacts.front().normal;
    m_working.begin(m_impact.contacts.front().other ? tr("The line of centres makes the angle φ with the x axis:")
                                                    : tr("The normal of the wall makes the angle φ with the x axis:"));
    m_working.state(m_working.angle("φ", normal));
    const Expression cos = m_working.state(m_working.ratio("cos", "φ", normal.x));
    const Expression sin = m_working.state(m_working.ratio("sin", "φ", normal.y));

    m_working.begin(tr("Split each velocity into a normal part (n) and a tangential part (t):"));
    for (const Mover& mover : m_movers) {
        m_working.define(mover.symbol("v", "n"), mover.x * cos + mover.y * sin, Speed);
        m_working.define(mover.symbol("v", "t"), mover.y * cos - mover.x * sin, Speed);
    }
    const Terms after = solve(symbols("v", "n"));

    m_working.begin(tr("The tangential parts stay as they are. Turn back to x and y:"));
    Terms squaresBefore;
    Terms squaresAfter;
    for (std::size_t k = 0; k < m_movers.size(); ++k) {
        const Mover& mover = m_movers[k];
        const Expression tangential(mover.symbol("v", "t"));
        const Expression x = m_working.conclude(mover.symbol("v′", "x"), after[k] * cos - tangential * sin, Speed);
        const Expression y = m_working.conclude(mover.symbol("v′", "y"), after[k] * sin + tangential * cos, Speed);
        squaresBefore.push_back(squared(mover.x) + squared(mover.y));
        squaresAfter.push_back(squared(x) + squared(y));
    }
    beginCheck();
    checkMomentum("p", "_{x}", symbols("v", "x"), symbols("v′", "x"));
    checkMomentum("p", "_{y}", symbols("v", "y"), symbols("v′", "y"));
    checkEnergy(squaresBefore, squaresAfter);
}

void CollisionWorking::byVectors()
{
    const Mover& first = m_movers.front();
    const Mover& second = m_movers.back();
    m_working.begin(tr("The unit vector n is normal to the surfaces that touch. Along it, they close at the speed u:"));
    const Expression n = m_working.state(m_working.direction("\\vec{n}", m_impact.contacts.front().normal));
    const Expression u =
        m_working.define("u", (isAlone() ? first.velocity : first.velocity - second.velocity) * n, Speed);

    beginResult();
    const Expression change = isSpring() ? u + partingSpeed(u) : (1 + m_restitution) * u;
    const Expression mass = first.mass + second.mass;
    m_working.conclude(first.symbol("\\vec{v}′"),
                       first.velocity - (isAlone() ? change : second.mass / mass * change) * n, Speed);
    if (!isAlone()) {
        m_working.conclude(second.symbol("\\vec{v}′"), second.velocity + first.mass / mass * change * n, Speed);
    }
    beginCheck();
    checkMomentum("\\vec{p}", {}, symbols("\\vec{v}"), symbols("\\vec{v}′"));
}

void CollisionWorking::write(bool asVectors)
{
    stateMomentumLaw();
    stateSecondCondition();
    stateGivens(asVectors);
    asVectors ? byVectors() : (m_scene.track ? onTrack() : byComponents());
}

/// A soft contact adds its forces to the working of the rigid hit that has the same outcome.
WorkedSolution solutionOfImpact(const Scene& scene, const Impact& impact, bool asVectors)
{
    Working working(scene);
    const bool isOneContact = impact.contacts.size() == 1;
    if (isOneContact && (!impact.soft || (impact.soft->isAlone && (scene.track || impact.restitution == 1)))) {
        CollisionWorking(working, scene, impact).write(asVectors);
    } else if (!isOneContact || (impact.soft && impact.soft->isAlone)) {
        // The line of centres turns during a soft contact in the plane, so e does not give the outcome exactly.
        workByImpulses(working, scene, impact, asVectors);
    }
    if (isOneContact && impact.soft && impact.soft->duration > 0) {
        workOutMeanForce(working, scene, impact);
    }
    return working.steps();
}

} // namespace

WorkedSolution solutionByComponents(const Scene& scene, const Impact& impact)
{
    return solutionOfImpact(scene, impact, false);
}

WorkedSolution solutionByVectors(const Scene& scene, const Impact& impact)
{
    return solutionOfImpact(scene, impact, true);
}

WorkedSolution solutionOfImpacts(const Scene& scene, std::span<const Impact> impacts, SolutionForm form)
{
    WorkedSolution all;
    for (const Impact& impact : impacts) {
        if (impacts.size() > 1) {
            all.push_back({"— " + describeParticipants({&impact, 1}, scene) + " —", {}});
        }
        appendStage(all, form(scene, impact));
    }
    return all;
}

void appendStage(WorkedSolution& solution, WorkedSolution stage)
{
    // An earlier result has the two units the other way round, and may have other digits in SI units.
    const auto isConverted = [&](const Equation& conversion) {
        return std::ranges::any_of(solution, [&](const SolutionStep& step) {
            return std::ranges::any_of(step.equations, [&](const Equation& earlier) {
                return earlier.contains(conversion.at(1)) || earlier.contains(conversion.back());
            });
        });
    };
    for (SolutionStep& step : stage) {
        const bool isConversion = step.kind == SolutionStep::Kind::Conversion;
        if (isConversion) {
            std::erase_if(step.equations, isConverted);
        }
        if (!isConversion || !step.equations.empty()) {
            solution.push_back(std::move(step));
        }
    }
}

} // namespace carom
