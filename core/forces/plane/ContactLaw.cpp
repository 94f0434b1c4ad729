#include "core/forces/plane/ContactLaw.h"

#include "core/forces/plane/Crossing.h"

#include <boost/math/quadrature/gauss.hpp>

namespace carom {

namespace {

LineOfCentres lineAt(const Scene& scene, std::span<const WallFace> faces, const Body& body, const SoftContact& contact)
{
    if (contact.wall && !touchAt(faces, body, *contact.wall).isFlat) {
        return LineOfCentres::toBall(contact.normal * (body.radius - contact.compression));
    }
    if (!contact.other) {
        return LineOfCentres::toWall(contact.normal);
    }
    const double reach = scene.balls[contact.ball].radius + scene.balls[*contact.other].radius;
    return LineOfCentres::toBall(contact.normal * (reach - contact.compression));
}

} // namespace

WallTouch touchAt(std::span<const WallFace> faces, const Body& body, WallIndex wall)
{
    WallTouch nearest{{}, never};
    for (const WallFace& face : std::ranges::equal_range(faces, wall, {}, &WallFace::wall)) {
        nearest = std::ranges::min(nearest, touchWith(face, body.position, body.radius), {}, &WallTouch::gap);
    }
    return nearest;
}

ContactLaw::ContactLaw(const Scene& scene, std::span<const WallFace> faces, const SimulationState& state,
                       std::size_t place)
    : ForceLaw(state.contacts[place].ball, state.contacts[place].other), m_scene(&scene), m_place(place),
      m_line(lineAt(scene, faces, state.bodies[ball()], state.contacts[place]))
{
    const ContactState& contact = state.contacts[place];
    m_law = {scene.stiffness, restitutionAt(scene, contact)};
    m_force = contact.force;
    m_reloadingForce = SoftLaw::reloadingForceOf(contact);
    m_slope = m_law.slopeOf(contact);
    m_room = deepestCompression(scene, contact) - contact.compression;
    m_isUnloading = contact.isUnloading;
    m_isBearing = contact.isBearing;
    // Nearly critical, so that a lossy ball sinks into its rest without swinging.
    m_damping = m_isBearing && m_law.restitution < 1 ? 1.5 * std::sqrt(m_slope * reducedMassAt(scene, contact)) : 0;
    if (contact.wall) {
        findCorners(faces, state.bodies[ball()], *contact.wall);
    }
}

void ContactLaw::findCorners(std::span<const WallFace> faces, const Body& body, WallIndex wall)
{
    const WallTouch own = touchAt(faces, body, wall);
    const double margin = 2 * tolerance::wallEnd * body.radius;
    if (own.isFlat) {
        const double foot = dot(body.position - own.face->from, own.face->along);
        m_corners = {{-own.face->along, foot + margin}, {own.face->along, own.face->length - foot + margin}};
        return;
    }
    const Vec2 point = body.position + own.normal * (body.radius + own.gap);
    for (const WallFace& face : faces) {
        for (const auto& [end, inwards] : {std::pair(face.from, face.along), std::pair(face.to, -face.along)}) {
            if (const double way = dot(end - body.position, inwards);
                length(end - point) < margin && way > margin / 4) {
                m_corners.emplace_back(inwards, way);
            }
        }
    }
}

PlaneEvent ContactLaw::firstCorner(const TrialStep& trial) const
{
    PlaneEvent first;
    for (const auto& [direction, way] : m_corners) {
        const Crossing crossing(LineOfCentres::toWall(direction), trial.pathOf(ball(), other()), 0);
        for (std::optional stretch = crossing.firstStretch(); stretch; stretch = crossing.stretchAfter(*stretch)) {
            const std::optional<double> time =
                stretch->isClosing ? crossing.timeOfApproach(*stretch, way) : std::nullopt;
            first.takeIfEarlier({time.value_or(never), PlaneEvent::Kind::Corner});
        }
    }
    return first;
}

Vec2 ContactLaw::force(Vec2 shift, Vec2 velocity) const
{
    const auto [distance, normal] = m_line.after(shift);
    return normal * (m_force + m_slope * distance + m_damping * dot(velocity, normal));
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
        if (stretch->isClosing && m_isBearing) {
            if (const auto time = crossing.timeOfApproach(*stretch, m_room)) {
                return {*time, TooDeep, m_place};
            }
            continue;
        }
        if (stretch->isClosing && stretch->from > 0 && m_scene->isFromSide && m_law.restitution < 1) {
            return {stretch->from, Bear, m_place};
        }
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
    if (m_damping > 0 && trial.duration > 0) {
        const RelativePath path = trial.pathOf(ball(), other());
        const auto power = [&](double time) {
            const double speed = dot(path.velocityAt(time), m_line.after(path.shiftAt(time)).normal);
            return m_damping * speed * speed;
        };
        state.totals.energyConverted +=
            boost::math::quadrature::gauss<double, 7>::integrate(power, 0.0, trial.duration);
    }
}

void ContactLaw::bookImpulse(const Scene& scene, SoftContact& contact, Vec2 impulse, Totals& totals)
{
    contact.impulse += impulse;
    if (!contact.other || scene.balls[*contact.other].fixed) {
        totals.momentumToWalls += impulse;
        totals.wallImpulse += contact.other || contact.wall ? 0 : dot(impulse, contact.normal);
    }
}

} // namespace carom
