#include "core/text/working/ImpulseSum.h"

#include "core/text/BallNames.h"
#include "core/text/Barrier.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/Mover.h"

#include <QCoreApplication>

#include <functional>

namespace carom {

namespace {

/// More balls than this in one impact would fill pages with the same formula.
constexpr std::size_t mostBallsWorkedOut = 16;

class ImpulseSum {
    Q_DECLARE_TR_FUNCTIONS(carom::ImpulseSum)

public:
    ImpulseSum(const Scene& scene, const Impact& impact, bool asVectors)
        : m_scene(scene), m_impact(impact), m_asVectors(asVectors)
    {
    }

    WorkedSolution working() const;

private:
    /// Turns a contact's impulse into its part along an axis.
    using Along = std::function<Term(std::size_t contact)>;

    static QString indexOf(std::size_t contact) { return QStringLiteral("_{%1}").arg(contact + 1); }
    Vec2 normal(std::size_t contact) const { return m_impact.contacts[contact].normal; }
    Term impulse(std::size_t contact) const
    {
        return Term::scalar(impulseSymbol() + indexOf(contact), m_impact.contacts[contact].impulse);
    }
    Term normalVector(std::size_t contact) const
    {
        return Term::vector("\\vec{n}" + indexOf(contact), normal(contact), 1);
    }
    SolutionStep contactStep(std::size_t contact) const;
    Term pushOn(BallIndex ball, const Along& along) const;
    void addVelocity(SolutionStep& step, BallIndex ball) const;

    const Scene& m_scene;
    const Impact& m_impact;
    bool m_asVectors;
};

SolutionStep ImpulseSum::contactStep(std::size_t contact) const
{
    const Impact::Contact& own = m_impact.contacts[contact];
    SolutionStep step{tr("Contact %1, from %2 to %3:")
                          .arg(contact + 1)
                          .arg(ballCalled(m_scene, own.ball),
                               own.other ? ballCalled(m_scene, *own.other) : barrierAt(m_scene, own.normal).partner),
                      {}};
    state(step, impulse(contact), u"N·s");
    if (m_asVectors) {
        state(step, normalVector(contact));
    } else if (!m_scene.track) {
        state(step, Term::scalar("φ" + indexOf(contact), degreesOf(own.normal), 1e3), units::angle);
    }
    return step;
}

Term ImpulseSum::pushOn(BallIndex ball, const Along& along) const
{
    std::optional<Term> sum;
    for (std::size_t k = 0; k < m_impact.contacts.size(); ++k) {
        const Impact::Contact& contact = m_impact.contacts[k];
        if (contact.ball == ball || contact.other == ball) {
            const bool backwards = (contact.ball == ball) != (m_scene.track && contact.normal.x < 0);
            sum = sum ? (backwards ? *sum - along(k) : *sum + along(k)) : (backwards ? -along(k) : along(k));
        }
    }
    return sum.value_or(Term::constant(0));
}

void ImpulseSum::addVelocity(SolutionStep& step, BallIndex ball) const
{
    const Mover mover(m_scene, m_impact, ball);
    const auto add = [&](const QString& symbol, const Term& before, const Along& along) {
        define(step, symbol, before + pushOn(ball, along) / mover.mass(), units::speed);
    };
    const auto timesPart = [this](const QString& function, double Vec2::* part) {
        return [this, function, part](std::size_t k) {
            return impulse(k) * Term::scalar("\\text{" + function + "}\u2009φ" + indexOf(k), normal(k).*part, 1);
        };
    };
    if (m_scene.track) {
        add(mover.symbol("v′"), mover.x(), [this](std::size_t k) { return impulse(k); });
    } else if (m_asVectors) {
        add(mover.symbol("\\vec{v}′"), mover.velocity(),
            [this](std::size_t k) { return impulse(k) * normalVector(k); });
    } else {
        add(mover.symbol("v′", "x"), mover.x(), timesPart("cos", &Vec2::x));
        add(mover.symbol("v′", "y"), mover.y(), timesPart("sin", &Vec2::y));
    }
}

WorkedSolution ImpulseSum::working() const
{
    std::vector<BallIndex> shown;
    for (const Impact::Participant& participant : m_impact.participants) {
        if (!m_scene.balls[participant.ball].fixed && shown.size() < mostBallsWorkedOut) {
            shown.push_back(participant.ball);
        }
    }
    WorkedSolution all{{tr("Impulse equals change of momentum:"),
                        {m_scene.track ? Equation{"m\u2009v′ − m\u2009v", "\\text{Σ}\u2009J"}
                                       : Equation{"m\u2009\\vec{v}′ − m\u2009\\vec{v}",
                                                  "\\text{Σ}\u2009\\vec{" + impulseSymbol() + "}"}}},
                       {tr("Several contacts act at once, so no single formula gives the result. Carom finds the "
                           "impulse J of all contacts together."),
                        {}}};
    for (std::size_t k = 0; k < m_impact.contacts.size(); ++k) {
        const Impact::Contact& contact = m_impact.contacts[k];
        if (std::min(contact.ball, contact.other.value_or(contact.ball)) <= shown.back()) {
            all.push_back(contactStep(k));
        }
    }
    const bool isCutShort = shown.back() < m_impact.participants.back().ball && shown.size() == mostBallsWorkedOut;
    all.push_back({isCutShort ? tr("The first %1 velocities afterwards:").arg(mostBallsWorkedOut)
                              : tr("The velocities afterwards:"),
                   {}});
    for (const BallIndex ball : shown) {
        addVelocity(all.back(), ball);
    }
    return all;
}

} // namespace

WorkedSolution solutionByImpulses(const Scene& scene, const Impact& impact, bool asVectors)
{
    return ImpulseSum(scene, impact, asVectors).working();
}

} // namespace carom
