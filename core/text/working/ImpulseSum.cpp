#include "core/text/working/ImpulseSum.h"

#include "core/text/BallNames.h"
#include "core/text/Barrier.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/Mover.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// More balls than this in one impact would fill pages with the same formula.
constexpr std::size_t mostBallsWorkedOut = 16;

struct ImpulseWords {
    Q_DECLARE_TR_FUNCTIONS(carom::ImpulseSum)
};

/// One term for each axis in the plane. A track and a vector have only one.
using AxisTerms = std::vector<Expression>;

/// Writes the step for one contact, and returns the terms of its impulse.
AxisTerms stateContact(Working& working, const Scene& scene, const Impact::Contact& contact, std::size_t number,
                       bool asVectors)
{
    working.begin(ImpulseWords::tr("Contact %1, from %2 to %3:")
                      .arg(number)
                      .arg(ballCalled(scene, contact.ball), contact.other ? ballCalled(scene, *contact.other)
                                                                          : barrierAt(scene, contact.normal).partner));
    const QString index = QStringLiteral("_{%1}").arg(number);
    const Expression impulse = working.state(
        working.scalar(impulseSymbol() + index, contact.impulse, Dimension::Impulse, Working::Origin::Found));
    if (asVectors) {
        const Expression normal = working.state(working.direction("\\vec{n}" + index, contact.normal));
        return {scene.track ? impulse : impulse * normal};
    }
    if (scene.track) {
        return {impulse};
    }
    const QString angle = working.state(working.angle("φ" + index, contact.normal)).name;
    return {impulse * working.ratio("cos", angle, contact.normal.x),
            impulse * working.ratio("sin", angle, contact.normal.y)};
}

void addImpulse(AxisTerms& sums, const AxisTerms& impulse, bool backwards)
{
    for (std::size_t axis = 0; axis < impulse.size(); ++axis) {
        if (axis == sums.size()) {
            sums.push_back(backwards ? -impulse[axis] : impulse[axis]);
        } else {
            sums[axis] = {backwards ? Operation::Difference : Operation::Sum, std::move(sums[axis]), impulse[axis]};
        }
    }
}

} // namespace

void workByImpulses(Working& working, const Scene& scene, const Impact& impact, bool asVectors)
{
    std::vector<BallIndex> shown;
    for (const Impact::Participant& participant : impact.participants) {
        if (!scene.balls[participant.ball].fixed && shown.size() < mostBallsWorkedOut) {
            shown.push_back(participant.ball);
        }
    }
    working.begin(ImpulseWords::tr("Impulse equals change of momentum:"));
    working.write(
        scene.track ? Equation{"m\u2009v′ − m\u2009v", "\\text{Σ}\u2009" + impulseSymbol()}
                    : Equation{"m\u2009\\vec{v}′ − m\u2009\\vec{v}", "\\text{Σ}\u2009\\vec{" + impulseSymbol() + "}"});
    working.begin(
        ImpulseWords::tr("Several contacts act at once, so no single formula gives the result. Carom finds the "
                         "impulse J of all contacts together."));
    std::map<BallIndex, AxisTerms> impulseOn;
    for (std::size_t k = 0; k < impact.contacts.size(); ++k) {
        const Impact::Contact& contact = impact.contacts[k];
        if (std::min(contact.ball, contact.other.value_or(contact.ball)) <= shown.back()) {
            const AxisTerms impulse = stateContact(working, scene, contact, k + 1, asVectors);
            const bool pointsLeft = scene.track && contact.normal.x < 0;
            addImpulse(impulseOn[contact.ball], impulse, !pointsLeft);
            if (contact.other) {
                addImpulse(impulseOn[*contact.other], impulse, pointsLeft);
            }
        }
    }
    const bool isCutShort = shown.back() < impact.participants.back().ball && shown.size() == mostBallsWorkedOut;
    working.begin(isCutShort ? ImpulseWords::tr("The first %1 velocities afterwards:").arg(mostBallsWorkedOut)
                             : ImpulseWords::tr("The velocities afterwards:"));
    for (const BallIndex ball : shown) {
        const Mover mover(working, scene, impact, ball);
        AxisTerms& sums = impulseOn[ball];
        sums.resize(2); // A coupled cart may have no contact of its own.
        if (scene.track) {
            working.conclude(mover.symbol("v′"), mover.x + sums[0] / mover.mass, Dimension::Speed);
        } else if (asVectors) {
            working.conclude(mover.symbol("\\vec{v}′"), mover.velocity + sums[0] / mover.mass, Dimension::Speed);
        } else {
            working.conclude(mover.symbol("v′", "x"), mover.x + sums[0] / mover.mass, Dimension::Speed);
            working.conclude(mover.symbol("v′", "y"), mover.y + sums[1] / mover.mass, Dimension::Speed);
        }
    }
}

} // namespace carom
