#include "core/forces/ContactLaw.h"

#include "core/forces/Crossing.h"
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
    : ForceLaw(contact.ball, contact.other), m_line(lineAt(scene, contact)), m_force(contact.force),
      m_peakForce(contact.peakForce), m_slope(scene.stiffness),
      m_room(deepestCompression(scene, contact) - contact.compression), m_isUnloading(contact.isUnloading)
{
    const double restitution = restitutionAt(scene, contact);
    m_slope /= m_isUnloading ? restitution * restitution : 1;
    m_lossShare = m_isUnloading ? 0 : 1 - restitution * restitution;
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

ForceEvent ContactLaw::firstEvent(const Stride& stride) const
{
    using enum ForceEvent::Kind;
    // A vibration on the steep line comes back to the very peak, which must not count as passing it.
    constexpr double beyondPeak = 1 + 1e-9;
    // Of a step. Contacts that end together by symmetry then do so at the very same time.
    constexpr double sameEnd = 1e-7;

    const Crossing crossing(m_line, stride.pathOf(ball(), other()), 0);
    if (!m_isUnloading) {
        const Crossing::Stretch first = crossing.firstStretch();
        if (!first.isClosing) {
            return {0, Turn};
        }
        if (const auto time = crossing.timeOfApproach(first, m_room)) {
            return {*time, TooDeep};
        }
        return first.until < stride.duration ? ForceEvent{first.until, Turn} : ForceEvent{};
    }
    for (std::optional stretch = crossing.firstStretch(); stretch; stretch = crossing.stretchAfter(*stretch)) {
        const double level = stretch->isClosing ? m_peakForce * beyondPeak : 0;
        if (const auto time = crossing.timeOfApproach(*stretch, (level - m_force) / m_slope)) {
            return stretch->isClosing ? ForceEvent{*time, Reload}
                                      : ForceEvent{*time < sameEnd * stride.duration ? 0 : *time, Part};
        }
    }
    return {};
}

double ContactLaw::update(ContactState& contact, Vec2 shift, Vec2 impulse) const
{
    const auto [distance, normal] = m_line.after(shift);
    const double force = m_force + m_slope * distance;
    const double converted = m_lossShare * (m_force + force) / 2 * distance;
    contact.normal = normal;
    contact.compression += distance;
    contact.force = std::max(force, 0.0);
    contact.peakForce = std::max(contact.peakForce, force);
    contact.impulse += impulse;
    contact.energyConverted += converted;
    return converted;
}

} // namespace carom
