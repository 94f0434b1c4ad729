#include "core/forces/plane/ContactLaw.h"

#include "core/forces/plane/Crossing.h"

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

ContactLaw::ContactLaw(const Scene& scene, const ContactState& contact, std::size_t place)
    : ForceLaw(contact.ball, contact.other), m_scene(&scene), m_place(place), m_line(lineAt(scene, contact)),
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

PlaneEvent ContactLaw::firstKink(const TrialStep& trial) const
{
    using enum PlaneEvent::Kind;

    const Crossing crossing(m_line, trial.pathOf(ball(), other()), 0);
    if (!m_isUnloading) {
        const Crossing::Stretch first = crossing.firstStretch();
        if (!first.isClosing) {
            return {0, Turn, m_place};
        }
        if (const auto time = crossing.timeOfApproach(first, m_room)) {
            return {*time, TooDeep, m_place};
        }
        return first.until < trial.duration ? PlaneEvent{first.until, Turn, m_place} : PlaneEvent{};
    }
    for (std::optional stretch = crossing.firstStretch(); stretch; stretch = crossing.stretchAfter(*stretch)) {
        const double level = stretch->isClosing ? m_reloadingForce : 0;
        if (const auto time = crossing.timeOfApproach(*stretch, (level - m_force) / m_slope)) {
            return stretch->isClosing
                       ? PlaneEvent{*time, Reload, m_place}
                       : PlaneEvent{*time < tolerance::sameParting * trial.duration ? 0 : *time, Part, m_place};
        }
    }
    return {};
}

void ContactLaw::book(const TrialStep& trial, Vec2 impulse, SimulationState& state) const
{
    ContactState& contact = state.contacts[m_place];
    const auto [distance, normal] = m_line.after(trial.shiftOf(ball(), other()));
    contact.normal = normal;
    m_law.compress(contact, distance, state.totals);
    bookImpulse(*m_scene, contact, impulse, state.totals);
}

void ContactLaw::bookImpulse(const Scene& scene, SoftContact& contact, Vec2 impulse, Totals& totals)
{
    contact.impulse += impulse;
    if (!contact.other || scene.balls[*contact.other].fixed) {
        totals.momentumToWalls += impulse;
        totals.wallImpulse += contact.other ? 0 : dot(impulse, contact.normal);
    }
}

} // namespace carom
