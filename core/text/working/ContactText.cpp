#include "core/text/working/ContactText.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/physics/Heights.h"
#include "core/scene/Limits.h"
#include "core/scene/Scales.h"
#include "core/scene/SoftContacts.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/DisplayUnit.h"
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
    const QString place = readingIn(scene, Dimension::Length, frame.balls[stop.ball].position.x, scene.arena.width);
    if (stop.stage == ContactMoment::Stage::Rest) {
        const std::vector<Slide> slides = slidesOf(phases, stop.ball, stop.time);
        const double slid = !slides.empty() && slides.back().until == stop.time ? std::abs(slides.back().way) : 0;
        return slid > 0 ? ContactWords::tr("%1 comes to rest at x = %2, after sliding %3.")
                              .arg(cart, place, readingIn(scene, Dimension::Length, slid))
                        : ContactWords::tr("%1 comes to rest at x = %2.").arg(cart, place);
    }
    const double rise = withoutNoise(heightIn(scene, frame, stop.ball), scene.arena.width);
    const QString height = readingIn(scene, Dimension::Length, rise);
    if (const std::optional<double> swing = swingIn(scene, frame, stop.ball)) {
        return ContactWords::tr("%1 turns round at a height of %2, with the thread at %3.")
            .arg(cart, height, readingIn(scene, Dimension::Angle, std::abs(*swing)));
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
    const QString stored = readingIn(scene, Dimension::Energy, elasticEnergyOf(scene, contact));
    if (scene.track && contact.other && !scene.balls[*contact.other].fixed) {
        const QString velocity =
            readingIn(scene, Dimension::Speed, frame.balls[contact.ball].velocity.x, scalesOf(scene).speed);
        return ContactWords::tr("Deepest point: both move at %1, and %2 are stored in the spring.")
            .arg(velocity, stored);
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
        frame.time - last->start >
            last->duration * (1 + tolerance::justParted) + tolerance::clockRounding * frame.time) {
        return {};
    }
    return (last->peakEnergy > 0
                ? ContactWords::tr("Parting: the contact lasted %1, and its impulse was %2. The mean force was %3.")
                : ContactWords::tr(
                      "The force ends at the deepest point, after %1. Its impulse was %2. The mean force was %3."))
        .arg(readingIn(scene, Dimension::Time, last->duration), readingIn(scene, Dimension::Impulse, last->impulse),
             readingIn(scene, Dimension::Force, last->meanForce()));
}

std::vector<ContactFigure> figuresOf(const ContactSummary& contact)
{
    return {{ContactWords::tr("Contact time"), contact.duration, Dimension::Time},
            {ContactWords::tr("Impulse"), contact.impulse, Dimension::Impulse},
            {ContactWords::tr("Mean force"), contact.meanForce(), Dimension::Force},
            {ContactWords::tr("Peak force"), contact.peakForce, Dimension::Force},
            {ContactWords::tr("Greatest compression"), contact.compression, Dimension::Length}};
}

void workOutMeanForce(Working& working, const Scene& scene, const Impact& impact)
{
    const ContactSummary contact = impact.soft.value_or(ContactSummary());
    working.begin(contact.isAlone
                      ? ContactWords::tr("The impulse J equals the change of momentum, and gives the mean force:")
                      : ContactWords::tr("Other forces acted during this contact, so it alone does not give the "
                                         "velocities. Its impulse J, the area under F(t), gives the mean force:"));
    const Expression impulse =
        working.scalar(impulseSymbol(), contact.impulse, Dimension::Impulse, Working::Origin::Found);
    if (const BallIndex ball = impact.contacts.front().ball; contact.isAlone) {
        const Mover mover(working, scene, impact, ball);
        const Impact::Participant& own = participantOf(impact, ball);
        const Expression change =
            working.scalar('|' + mover.symbol(scene.track ? "Δv" : "Δ\\vec{v}") + '|', length(own.after - own.before),
                           Dimension::Speed, Working::Origin::Found);
        working.conclude(impulse.name, mover.mass * change, Dimension::Impulse);
    } else {
        working.state(impulse);
    }
    const Expression duration =
        working.state(working.scalar("Δt", contact.duration, Dimension::Time, Working::Origin::Found));
    working.conclude("⟨F⟩", impulse / duration, Dimension::Force);
}

} // namespace carom
