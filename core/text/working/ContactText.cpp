#include "core/text/working/ContactText.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/physics/Heights.h"
#include "core/scene/Scales.h"
#include "core/scene/SoftContacts.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/Mover.h"

#include <QCoreApplication>

#include <algorithm>

namespace carom {

namespace {

struct ContactWords {
    Q_DECLARE_TR_FUNCTIONS(carom::ContactText)
};

QString describeStop(const Scene& scene, const Frame& frame, const ContactMoment& stop,
                     const std::vector<MotionPhase>& phases)
{
    const QString cart = ballCalled(scene, stop.ball);
    const QString place = withUnit(formatReading(frame.balls[stop.ball].position.x, scene.arena.width), units::length);
    if (stop.stage == ContactMoment::Stage::Rest) {
        const std::vector<Slide> slides = slidesOf(phases, stop.ball, stop.time);
        const double slid = !slides.empty() && slides.back().until == stop.time ? std::abs(slides.back().way) : 0;
        return slid > 0 ? ContactWords::tr("%1 comes to rest at x = %2, after sliding %3.")
                              .arg(cart, place, withUnit(formatNumber(slid), units::length))
                        : ContactWords::tr("%1 comes to rest at x = %2.").arg(cart, place);
    }
    const double rise = withoutNoise(heightIn(scene, frame, stop.ball), scene.arena.width);
    const QString height = withUnit(formatNumber(rise), units::length);
    if (const std::optional<double> swing = swingIn(scene, frame, stop.ball)) {
        return ContactWords::tr("%1 turns round at a height of %2, with the thread at %3.")
            .arg(cart, height, withUnit(formatNumber(std::abs(*swing)), units::angle));
    }
    return rise != 0 ? ContactWords::tr("%1 turns round at a height of %2.").arg(cart, height)
                     : ContactWords::tr("%1 turns round at x = %2.").arg(cart, place);
}

QString describeDeepestPoint(const Scene& scene, const Frame& frame)
{
    const auto closingSpeed = [&](const SoftContact& contact) {
        const Vec2 other = contact.other ? frame.balls[*contact.other].velocity : Vec2{};
        return std::abs(dot(frame.balls[contact.ball].velocity - other, contact.normal));
    };
    const SoftContact contact = std::ranges::min(frame.contacts, {}, closingSpeed);
    const QString stored = withUnit(formatNumber(elasticEnergyOf(scene, contact)), units::energy);
    if (scene.track && contact.other && !scene.balls[*contact.other].fixed) {
        const QString velocity = formatReading(frame.balls[contact.ball].velocity.x, scalesOf(scene).speed);
        return ContactWords::tr("Deepest point: both move at %1, and %2 are stored in the spring.")
            .arg(withUnit(velocity, units::speed), stored);
    }
    return ContactWords::tr("Deepest point: the closing speed is zero, and %1 are stored as elastic energy.")
        .arg(stored);
}

} // namespace

QString describeStage(const Scene& scene, const Frame& frame, ContactMoment::Stage stage,
                      const std::vector<MotionPhase>& phases)
{
    if (stage >= ContactMoment::Stage::Rest && frame.lastContactMoment) {
        return describeStop(scene, frame, *frame.lastContactMoment, phases);
    }
    if (stage == ContactMoment::Stage::FirstTouch) {
        return ContactWords::tr("First touch: two equal and opposite forces begin to grow.");
    }
    if (stage == ContactMoment::Stage::DeepestPoint && !frame.contacts.empty()) {
        return describeDeepestPoint(scene, frame);
    }
    const std::optional<ContactSummary>& last = frame.lastContact;
    if (stage != ContactMoment::Stage::Parting || !last ||
        frame.time - last->start > last->duration * (1 + 1e-6) + 1e-12 * frame.time) {
        return {};
    }
    return (last->peakEnergy > 0
                ? ContactWords::tr("Parting: the contact lasted %1, and its impulse was %2. The mean force was %3.")
                : ContactWords::tr(
                      "The force ends at the deepest point, after %1. Its impulse was %2. The mean force was %3."))
        .arg(withUnit(formatNumber(last->duration), units::time), withUnit(formatNumber(last->impulse), units::impulse),
             withUnit(formatNumber(last->meanForce()), units::force));
}

std::vector<ContactFigure> figuresOf(const ContactSummary& contact)
{
    return {{ContactWords::tr("Contact time"), contact.duration, units::time},
            {ContactWords::tr("Impulse"), contact.impulse, units::impulse},
            {ContactWords::tr("Mean force"), contact.meanForce(), units::force},
            {ContactWords::tr("Peak force"), contact.peakForce, units::force},
            {ContactWords::tr("Greatest compression"), contact.compression, units::length}};
}

SolutionStep impulseStep(const Scene& scene, const Impact& impact)
{
    const ContactSummary contact = impact.soft.value_or(ContactSummary());
    SolutionStep step{contact.isAlone
                          ? ContactWords::tr("The impulse J equals the change of momentum, and gives the mean force:")
                          : ContactWords::tr("Other forces acted during this contact, so it alone does not give the "
                                             "velocities. Its impulse J, the area under F(t), gives the mean force:"),
                      {}};
    Term impulse = Term::scalar(impulseSymbol(), contact.impulse);
    if (const BallIndex ball = impact.contacts.front().ball; contact.isAlone) {
        const Mover mover(scene, impact, ball);
        const Impact::Participant& own = participantOf(impact, ball);
        const Term change =
            Term::scalar('|' + mover.symbol(scene.track ? "Δv" : "Δ\\vec{v}") + '|', length(own.after - own.before));
        impulse = define(step, impulseSymbol(), mover.mass() * change, units::impulse);
    } else {
        state(step, impulse, units::impulse);
    }
    const Term duration = state(step, Term::scalar("Δt", contact.duration), units::time);
    define(step, "⟨F⟩", impulse / duration, units::force);
    return step;
}

} // namespace carom
