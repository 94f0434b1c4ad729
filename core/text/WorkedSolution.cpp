#include "core/text/WorkedSolution.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/text/Formatting.h"
#include "core/text/Term.h"

#include <QCoreApplication>

namespace carom {

namespace {

constexpr QStringView impulseUnit = u"N·s";
/// More balls than this in one impact would fill pages with the same formula.
constexpr std::size_t mostBallsWorkedOut = 16;

/// The symbols of one ball in an impact.
class Mover {
public:
    Mover(const Scene& scene, const Impact& impact, BallIndex ball)
        : m_number(QString::number(ball + 1)), m_before(participantOf(impact, ball).before),
          m_mass(scene.balls[ball].mass)
    {
    }

    QString symbol(const QString& letter, const QString& part = {}) const
    {
        return letter + "_{" + m_number + part + '}';
    }
    Term mass() const { return Term::scalar(symbol("m"), m_mass); }
    Term x() const { return Term::scalar(symbol("v", "x"), m_before.x, maxNorm(m_before)); }
    Term y() const { return Term::scalar(symbol("v", "y"), m_before.y, maxNorm(m_before)); }
    Term velocity() const { return Term::vector(symbol("\\vec{v}"), m_before, maxNorm(m_before)); }

private:
    QString m_number;
    Vec2 m_before;
    double m_mass;
};

class Worker {
    Q_DECLARE_TR_FUNCTIONS(carom::WorkedSolution)

public:
    Worker(const Scene& scene, const Impact& impact);

    WorkedSolution byComponents();
    WorkedSolution byVectors();

private:
    SolutionStep& begin(const QString& remark) { return m_working.emplace_back(SolutionStep{remark, {}}); }
    bool isElastic() const { return m_impact.kind == Impact::Kind::Bounce && m_impact.restitution == 1; }
    Term restitution() const { return Term::scalar("e", m_impact.restitution); }
    void stateGivens(bool asVectors);
    Term partingSpeed(SolutionStep& step, const Term& closing) const;
    std::vector<Term> normalPartsAfter(const std::vector<Term>& before);
    void addUpImpulses(bool asVectors);
    Term pushOn(BallIndex ball, const std::function<Term(const QString&, Vec2)>& direction) const;

    const Scene& m_scene;
    const Impact& m_impact;
    std::vector<Mover> m_movers; ///< Of the first contact: one at a wall or a fixed ball, otherwise two.
    WorkedSolution m_working;
};

Term cosine(const QString& index, Vec2 normal)
{
    return Term::scalar("\\text{cos}\u2009φ" + index, normal.x, 1);
}

Term sine(const QString& index, Vec2 normal)
{
    return Term::scalar("\\text{sin}\u2009φ" + index, normal.y, 1);
}

Term normalVector(const QString& index, Vec2 normal)
{
    return Term::vector("\\vec{n}" + index, normal, 1);
}

QString indexOf(std::size_t contact)
{
    return QStringLiteral("_{%1}").arg(contact + 1);
}

Worker::Worker(const Scene& scene, const Impact& impact) : m_scene(scene), m_impact(impact)
{
    const Impact::Contact& contact = impact.contacts.front();
    m_movers.emplace_back(scene, impact, contact.ball);
    if (contact.other && !scene.balls[*contact.other].fixed) {
        m_movers.emplace_back(scene, impact, *contact.other);
    }
}

void Worker::stateGivens(bool asVectors)
{
    SolutionStep& step = begin(tr("Given at the moment of contact:"));
    for (const Mover& mover : m_movers) {
        state(step, mover.mass(), units::mass);
        for (const Term& part : asVectors ? std::vector{mover.velocity()} : std::vector{mover.x(), mover.y()}) {
            state(step, part, units::speed);
        }
    }
    if (m_impact.kind == Impact::Kind::Spring) {
        state(step, Term::scalar("E", -m_impact.energyConverted), units::energy);
    } else {
        state(step, restitution());
    }
}

/// How fast a spring drives the two apart.
Term Worker::partingSpeed(SolutionStep& step, const Term& closing) const
{
    const Term twice = Term::constant(2) * Term::scalar("E", -m_impact.energyConverted);
    const Term m1 = m_movers.front().mass();
    const Term m2 = m_movers.back().mass();
    return define(step, "w",
                  root(squared(closing) + (m_movers.size() == 1 ? twice / m1 : twice * (m1 + m2) / (m1 * m2))),
                  units::speed);
}

std::vector<Term> Worker::normalPartsAfter(const std::vector<Term>& before)
{
    const bool spring = m_impact.kind == Impact::Kind::Spring;
    const bool alone = m_movers.size() == 1;
    SolutionStep& step =
        begin(spring  ? tr("The spring's energy E sets the speed w at which the two part along the line of centres:")
              : alone ? tr("The normal part is reversed and multiplied by the coefficient of restitution e:")
                      : tr("Along the line of centres it is a head-on collision:"));
    const auto result = [&](std::size_t mover, const Term& formula) {
        return define(step, m_movers[mover].symbol("v′", "n"), formula, units::speed);
    };
    const Term& v1 = before.front();
    const Term& v2 = before.back();
    if (alone) {
        return {result(0, spring ? -partingSpeed(step, v1) : -restitution() * v1)};
    }
    const Term m1 = m_movers.front().mass();
    const Term m2 = m_movers.back().mass();
    if (isElastic()) {
        const Term two = Term::constant(2);
        return {result(0, ((m1 - m2) * v1 + two * m2 * v2) / (m1 + m2)),
                result(1, ((m2 - m1) * v2 + two * m1 * v1) / (m1 + m2))};
    }
    const Term parting = spring ? partingSpeed(step, v1 - v2) : restitution() * (v1 - v2);
    return {result(0, (m1 * v1 + m2 * v2 - m2 * parting) / (m1 + m2)),
            result(1, (m1 * v1 + m2 * v2 + m1 * parting) / (m1 + m2))};
}

WorkedSolution Worker::byComponents()
{
    if (m_impact.contacts.size() > 1) {
        addUpImpulses(false);
        return m_working;
    }
    stateGivens(false);
    const Vec2 normal = m_impact.contacts.front().normal;
    SolutionStep& angle =
        begin(m_impact.contacts.front().other ? tr("The line of centres makes the angle φ with the x axis:")
                                              : tr("The normal of the wall makes the angle φ with the x axis:"));
    state(angle, Term::scalar("φ", degreesOf(normal), 1e3), units::angle);
    const Term cos = state(angle, cosine({}, normal));
    const Term sin = state(angle, sine({}, normal));

    SolutionStep& split = begin(tr("Split each velocity into a normal part (n) and a tangential part (t):"));
    std::vector<Term> normalParts;
    std::vector<Term> tangentialParts;
    for (const Mover& mover : m_movers) {
        normalParts.push_back(define(split, mover.symbol("v", "n"), mover.x() * cos + mover.y() * sin, units::speed));
        tangentialParts.push_back(
            define(split, mover.symbol("v", "t"), mover.y() * cos - mover.x() * sin, units::speed));
    }
    const std::vector<Term> after = normalPartsAfter(normalParts);

    SolutionStep& join = begin(tr("The tangential parts stay as they are. Turn back to x and y:"));
    for (std::size_t k = 0; k < m_movers.size(); ++k) {
        define(join, m_movers[k].symbol("v′", "x"), after[k] * cos - tangentialParts[k] * sin, units::speed);
        define(join, m_movers[k].symbol("v′", "y"), after[k] * sin + tangentialParts[k] * cos, units::speed);
    }
    return m_working;
}

WorkedSolution Worker::byVectors()
{
    if (m_impact.contacts.size() > 1) {
        addUpImpulses(true);
        return m_working;
    }
    stateGivens(true);
    const bool alone = m_movers.size() == 1;
    const Mover& first = m_movers.front();
    const Mover& second = m_movers.back();
    SolutionStep& approach =
        begin(tr("The unit vector n is normal to the surfaces that touch. Along it, they close at the speed u:"));
    const Term n = state(approach, normalVector({}, m_impact.contacts.front().normal));
    const Term u =
        define(approach, "u", (alone ? first.velocity() : first.velocity() - second.velocity()) * n, units::speed);

    const Term change =
        m_impact.kind == Impact::Kind::Spring
            ? u + partingSpeed(
                      begin(tr(
                          "The spring's energy E sets the speed w at which the two part along the line of centres:")),
                      u)
            : (Term::constant(1) + restitution()) * u;
    SolutionStep& result = begin(alone ? tr("Only the part along n changes:")
                                       : tr("The balls get equal and opposite changes of momentum along n:"));
    if (alone) {
        define(result, first.symbol("\\vec{v}′"), first.velocity() - change * n, units::speed);
    } else {
        const Term mass = first.mass() + second.mass();
        define(result, first.symbol("\\vec{v}′"), first.velocity() - second.mass() / mass * change * n, units::speed);
        define(result, second.symbol("\\vec{v}′"), second.velocity() + first.mass() / mass * change * n, units::speed);
    }
    return m_working;
}

void Worker::addUpImpulses(bool asVectors)
{
    std::vector<BallIndex> shown;
    for (const Impact::Participant& participant : m_impact.participants) {
        if (!m_scene.balls[participant.ball].fixed && shown.size() < mostBallsWorkedOut) {
            shown.push_back(participant.ball);
        }
    }
    begin(tr("Several contacts act at once, so no single formula gives the result. Carom finds the impulse J of all "
             "contacts together; each ball's change of momentum is the sum of those on it."));
    for (std::size_t k = 0; k < m_impact.contacts.size(); ++k) {
        const Impact::Contact& contact = m_impact.contacts[k];
        if (std::min(contact.ball, contact.other.value_or(contact.ball)) > shown.back()) {
            continue;
        }
        SolutionStep& step = begin(
            contact.other
                ? tr("Contact %1, from ball %2 to ball %3:").arg(k + 1).arg(contact.ball + 1).arg(*contact.other + 1)
                : tr("Contact %1, from ball %2 to a wall:").arg(k + 1).arg(contact.ball + 1));
        state(step, Term::scalar("J" + indexOf(k), contact.impulse), impulseUnit);
        if (asVectors) {
            state(step, normalVector(indexOf(k), contact.normal));
        } else {
            state(step, Term::scalar("φ" + indexOf(k), degreesOf(contact.normal), 1e3), units::angle);
        }
    }
    SolutionStep& step = begin(shown.back() < m_impact.participants.back().ball && shown.size() == mostBallsWorkedOut
                                   ? tr("The velocities afterwards, for the first %1 balls:").arg(mostBallsWorkedOut)
                                   : tr("The velocities afterwards:"));
    for (const BallIndex ball : shown) {
        const Mover mover(m_scene, m_impact, ball);
        if (asVectors) {
            define(step, mover.symbol("\\vec{v}′"), mover.velocity() + pushOn(ball, normalVector) / mover.mass(),
                   units::speed);
        } else {
            define(step, mover.symbol("v′", "x"), mover.x() + pushOn(ball, cosine) / mover.mass(), units::speed);
            define(step, mover.symbol("v′", "y"), mover.y() + pushOn(ball, sine) / mover.mass(), units::speed);
        }
    }
}

Term Worker::pushOn(BallIndex ball, const std::function<Term(const QString&, Vec2)>& direction) const
{
    std::optional<Term> sum;
    for (std::size_t k = 0; k < m_impact.contacts.size(); ++k) {
        const Impact::Contact& contact = m_impact.contacts[k];
        if (contact.ball == ball || contact.other == ball) {
            const Term push = Term::scalar("J" + indexOf(k), contact.impulse) * direction(indexOf(k), contact.normal);
            const bool backwards = contact.ball == ball;
            sum = sum ? (backwards ? *sum - push : *sum + push) : (backwards ? -push : push);
        }
    }
    return sum.value_or(Term::constant(0));
}

} // namespace

WorkedSolution solutionByComponents(const Scene& scene, const Impact& impact)
{
    return Worker(scene, impact).byComponents();
}

WorkedSolution solutionByVectors(const Scene& scene, const Impact& impact)
{
    return Worker(scene, impact).byVectors();
}

} // namespace carom
