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
    ImpulseSum(Working& working, const Scene& scene, const Impact& impact, bool asVectors)
        : m_working(working), m_scene(scene), m_impact(impact), m_asVectors(asVectors)
    {
    }

    void write();

private:
    /// Gives the part of a contact's impulse along an axis.
    using Along = std::function<Expression(std::size_t contact)>;

    static QString indexOf(std::size_t contact) { return QStringLiteral("_{%1}").arg(contact + 1); }
    Vec2 normal(std::size_t contact) const { return m_impact.contacts[contact].normal; }
    Expression impulse(std::size_t contact)
    {
        return m_working.scalar(impulseSymbol() + indexOf(contact), m_impact.contacts[contact].impulse,
                                Dimension::Impulse, Working::Origin::Found);
    }
    Expression normalVector(std::size_t contact)
    {
        return m_working.direction("\\vec{n}" + indexOf(contact), normal(contact));
    }
    void stateContact(std::size_t contact);
    Expression impulseOn(BallIndex ball, const Along& along) const;
    void concludeVelocity(BallIndex ball);

    Working& m_working;
    const Scene& m_scene;
    const Impact& m_impact;
    bool m_asVectors;
};

void ImpulseSum::stateContact(std::size_t contact)
{
    const Impact::Contact& own = m_impact.contacts[contact];
    m_working.begin(tr("Contact %1, from %2 to %3:")
                        .arg(contact + 1)
                        .arg(ballCalled(m_scene, own.ball),
                             own.other ? ballCalled(m_scene, *own.other) : barrierAt(m_scene, own.normal).partner));
    m_working.state(impulse(contact));
    if (m_asVectors) {
        m_working.state(normalVector(contact));
    } else if (!m_scene.track) {
        m_working.state(m_working.angle("φ" + indexOf(contact), own.normal));
    }
}

Expression ImpulseSum::impulseOn(BallIndex ball, const Along& along) const
{
    std::optional<Expression> sum;
    for (std::size_t k = 0; k < m_impact.contacts.size(); ++k) {
        const Impact::Contact& contact = m_impact.contacts[k];
        if (contact.ball == ball || contact.other == ball) {
            const bool backwards = (contact.ball == ball) != (m_scene.track && contact.normal.x < 0);
            sum = sum ? Expression(backwards ? Operation::Difference : Operation::Sum, std::move(*sum), along(k))
                      : (backwards ? -along(k) : along(k));
        }
    }
    return sum.value_or(0);
}

void ImpulseSum::concludeVelocity(BallIndex ball)
{
    const Mover mover(m_working, m_scene, m_impact, ball);
    const auto add = [&](const QString& symbol, const Expression& before, const Along& along) {
        m_working.conclude(symbol, before + impulseOn(ball, along) / mover.mass, Dimension::Speed);
    };
    if (m_scene.track) {
        add(mover.symbol("v′"), mover.x, [this](std::size_t k) { return impulse(k); });
    } else if (m_asVectors) {
        add(mover.symbol("\\vec{v}′"), mover.velocity, [this](std::size_t k) { return impulse(k) * normalVector(k); });
    } else {
        add(mover.symbol("v′", "x"), mover.x,
            [this](std::size_t k) { return impulse(k) * m_working.ratio("cos", "φ" + indexOf(k), normal(k).x); });
        add(mover.symbol("v′", "y"), mover.y,
            [this](std::size_t k) { return impulse(k) * m_working.ratio("sin", "φ" + indexOf(k), normal(k).y); });
    }
}

void ImpulseSum::write()
{
    std::vector<BallIndex> shown;
    for (const Impact::Participant& participant : m_impact.participants) {
        if (!m_scene.balls[participant.ball].fixed && shown.size() < mostBallsWorkedOut) {
            shown.push_back(participant.ball);
        }
    }
    m_working.begin(tr("Impulse equals change of momentum:"));
    m_working.write(m_scene.track ? Equation{"m\u2009v′ − m\u2009v", "\\text{Σ}\u2009" + impulseSymbol()}
                                  : Equation{"m\u2009\\vec{v}′ − m\u2009\\vec{v}",
                                             "\\text{Σ}\u2009\\vec{" + impulseSymbol() + "}"});
    m_working.begin(tr("Several contacts act at once, so no single formula gives the result. Carom finds the "
                       "impulse J of all contacts together."));
    for (std::size_t k = 0; k < m_impact.contacts.size(); ++k) {
        const Impact::Contact& contact = m_impact.contacts[k];
        if (std::min(contact.ball, contact.other.value_or(contact.ball)) <= shown.back()) {
            stateContact(k);
        }
    }
    const bool isCutShort = shown.back() < m_impact.participants.back().ball && shown.size() == mostBallsWorkedOut;
    m_working.begin(isCutShort ? tr("The first %1 velocities afterwards:").arg(mostBallsWorkedOut)
                               : tr("The velocities afterwards:"));
    for (const BallIndex ball : shown) {
        concludeVelocity(ball);
    }
}

} // namespace

void workByImpulses(Working& working, const Scene& scene, const Impact& impact, bool asVectors)
{
    ImpulseSum(working, scene, impact, asVectors).write();
}

} // namespace carom
