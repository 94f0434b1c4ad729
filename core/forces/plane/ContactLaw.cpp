#include "core/forces/plane/ContactLaw.h"

#include "core/forces/plane/Crossing.h"
#include "core/scene/SoftContacts.h"

namespace carom {

namespace {

LineOfCentres lineAt(const Scene& scene, const SoftContact& contact)
{
    if (!contact.other) {
        return LineOfCentres::toWall(contact.normal);
    }
    const double reach = scene.balls[contact.ball].radius + scene.balls[*contact.other].radius;
    return LineOfCentres::toBall(contact.normal * (reach - contact.compression));
}

} // namespace

ContactLaw::ContactLaw(const Scene& scene, const ContactState& contact)
    : ForceLaw(contact.ball, contact.other), m_line(lineAt(scene, contact)),
      m_law{scene.stiffness, restitutionAt(scene, contact)}, m_force(contact.force),
      m_reloadingForce(SoftLaw::reloadingForceOf(contact)), m_slope(m_law.slopeOf(contact)),
      m_room(deepestCompression(scene, contact) - contact.compression), m_isUnloading(contact.isUnloading)
{
}

Vec2 ContactLaw::force(Vec2 shift) const
{
    const auto [distance, normal] = m_line.after(shift);
    return normal * (m_force + m_slope * distance);
}

double ContactLaw::turningLength() const
{
    return m_line.isFlat() ? never : m_line.apart();
}

PlaneEvent ContactLaw::firstEvent(const TrialStep& trial) const
{
    using enum PlaneEvent::Kind;
    // Of a step. Contacts that end together by symmetry then do so at the very same time.
    constexpr double sameEnd = 1e-7;

    const Crossing crossing(m_line, trial.pathOf(ball(), other()), 0);
    if (!m_isUnloading) {
        const Crossing::Stretch first = crossing.firstStretch();
        if (!first.isClosing) {
            return {0, Turn};
        }
        if (const auto time = crossing.timeOfApproach(first, m_room)) {
            return {*time, TooDeep};
        }
        return first.until < trial.duration ? PlaneEvent{first.until, Turn} : PlaneEvent{};
    }
    for (std::optional stretch = crossing.firstStretch(); stretch; stretch = crossing.stretchAfter(*stretch)) {
        const double level = stretch->isClosing ? m_reloadingForce : 0;
        if (const auto time = crossing.timeOfApproach(*stretch, (level - m_force) / m_slope)) {
            return stretch->isClosing ? PlaneEvent{*time, Reload}
                                      : PlaneEvent{*time < sameEnd * trial.duration ? 0 : *time, Part};
        }
    }
    return {};
}

double ContactLaw::update(ContactState& contact, Vec2 shift, Vec2 impulse) const
{
    const auto [distance, normal] = m_line.after(shift);
    contact.normal = normal;
    contact.impulse += impulse;
    return m_law.compress(contact, distance);
}

} // namespace carom
