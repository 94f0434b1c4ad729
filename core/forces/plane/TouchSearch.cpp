#include "core/forces/plane/TouchSearch.h"

#include "core/forces/plane/Crossing.h"
#include "core/scene/Geometry.h"
#include "core/scene/SoftContacts.h"

namespace carom {

namespace {

/// s until things in straight flight have come nearer by `gap`; never if they miss or only graze.
double timeToClose(const LineOfCentres& line, Vec2 velocity, double gap)
{
    const Vec2 normal = line.after({}).normal;
    const double closing = dot(velocity, normal);
    if (line.isFlat()) {
        return gap / closing;
    }
    const double reach = line.apart() - gap;
    const double headOn = dot(velocity, velocity) * reach * reach;
    const double sideways = cross(normal, velocity) * line.apart();
    const double discriminant = headOn - sideways * sideways;
    return discriminant > 2 * tolerance::touch * headOn
               ? gap * (line.apart() + reach) / (std::sqrt(discriminant) + closing * line.apart())
               : never;
}

} // namespace

double TouchSearch::longestStep(const SimulationState& state) const
{
    constexpr double shareOfSide = 0.2;
    const Arena& arena = m_scene.arena;
    if (arena.boundary != Boundary::Wrap) {
        return never;
    }
    double lapsPerSecond = 0;
    for (const Body& body : state.bodies) {
        lapsPerSecond =
            std::max(lapsPerSecond, maxNorm({body.velocity.x / arena.width, body.velocity.y / arena.height}));
    }
    return lapsPerSecond > 0 ? shareOfSide / lapsPerSecond : never;
}

PlaneEvent TouchSearch::firstTouch(const SimulationState& state, const TrialStep& trial)
{
    m_state = &state;
    m_trial = &trial;
    m_first = {};
    const Arena& arena = m_scene.arena;
    const BallIndex count = m_scene.ballCount();
    for (BallIndex ball = 0; ball < count && !m_faces.empty(); ++ball) {
        lookAtWalls(ball);
    }
    for (BallIndex ball = 0; ball < count && arena.boundary == Boundary::Walls; ++ball) {
        const Body& body = state.bodies[ball];
        const double range = trial.rangeOf(ball, std::min(trial.duration, m_first.delay));
        for (const WallGap& wall : wallGaps(arena, body.position, body.radius)) {
            if (wall.gap <= range + tolerance::touch * body.radius) {
                lookAt({ball, std::nullopt, LineOfCentres::toWall(wall.normal), wall.gap, body.radius});
            }
        }
    }

    m_boxes.resize(count);
    double horizon = never;
    const bool wraps = arena.boundary == Boundary::Wrap;
    for (BallIndex first = 0; first < count; ++first) {
        // What comes after the first touch found so far is of no interest, so the boxes shrink.
        if (const double time = std::min(trial.duration, m_first.delay); time < horizon / 2) {
            horizon = time;
            for (BallIndex ball = first; ball < count; ++ball) {
                const Body& body = state.bodies[ball];
                m_boxes[ball] = {body.position, body.radius * (1 + tolerance::touch) + trial.rangeOf(ball, horizon)};
            }
        }
        const Box own = m_boxes[first];
        for (BallIndex second = first + 1; second < count; ++second) {
            const Vec2 offset = m_boxes[second].centre - own.centre;
            Vec2 apart{std::abs(offset.x), std::abs(offset.y)};
            if (wraps) {
                apart = {std::min(apart.x, arena.width - apart.x), std::min(apart.y, arena.height - apart.y)};
            }
            if (const double range = own.range + m_boxes[second].range; std::max(apart.x, apart.y) <= range) {
                lookAtImages(first, second, offset, range);
            }
        }
    }
    return m_first;
}

void TouchSearch::lookAtImages(BallIndex first, BallIndex second, Vec2 offset, double range)
{
    if (m_scene.balls[first].fixed) {
        std::swap(first, second);
        offset = -offset;
    }
    const Arena& arena = m_scene.arena;
    const double reach = m_scene.balls[first].radius + m_scene.balls[second].radius;
    const int laps = arena.boundary == Boundary::Wrap ? 1 : 0;
    const Vec2 nearest = separation(arena, {}, offset);
    for (int column = -laps; column <= laps; ++column) {
        for (int row = -laps; row <= laps; ++row) {
            const Vec2 image = nearest + Vec2{column * arena.width, row * arena.height};
            if (maxNorm(image) <= range && image != Vec2{}) {
                const LineOfCentres line = LineOfCentres::toBall(image);
                lookAt({first, second, line, line.apart() - reach, reach});
            }
        }
    }
}

void TouchSearch::lookAtWalls(BallIndex ball)
{
    const Body& body = m_state->bodies[ball];
    const double radius = body.radius;
    const double range = std::numbers::sqrt2 * m_trial->rangeOf(ball, std::min(m_trial->duration, m_first.delay)) +
                         tolerance::touch * radius;
    for (const WallFace& face : m_faces) {
        const WallTouch touch = touchWith(face, body.position, radius);
        if (touch.gap > range) {
            continue;
        }
        const double aside = cross(face.along, body.position - face.from);
        if (touch.isFlat || std::abs(aside) > radius) {
            const Vec2 normal = perpendicular(face.along) * (aside > 0 ? -1 : 1) + Vec2{};
            lookAt({ball, std::nullopt, LineOfCentres::toWall(normal), std::abs(aside) - radius, radius, face.wall});
        }
        for (const Vec2 end : {face.from, face.to}) {
            if (const LineOfCentres line = LineOfCentres::toBall(end - body.position); line.apart() - radius <= range) {
                lookAt({ball, std::nullopt, line, line.apart() - radius, radius, face.wall});
            }
        }
    }
}

/// Whether the ball does not touch the drawn wall so after a shift: it is beyond an end, or a nearer one is in
/// the way.
bool TouchSearch::isHidden(const SoftContact& place, Vec2 shift) const
{
    const Body& body = m_state->bodies[place.ball];
    return std::ranges::none_of(
        touchesInRange(m_scene, m_faces, body.position + shift, body.radius, tolerance::wedge * body.radius),
        [&](const WallTouch& touch) {
            return touch.face && touch.face->wall == place.wall &&
                   length(touch.normal - place.normal) < tolerance::wedge;
        });
}

void TouchSearch::lookAt(const Candidate& candidate)
{
    const auto& [ball, other, line, gap, reach, wall] = candidate;
    const RelativePath path = m_trial->pathOf(ball, other);
    // A slower contact would change the velocities by too little for their rounding.
    const double leastSpeed = tolerance::velocityNoise * (maxNorm(m_state->bodies[ball].velocity) +
                                                          (other ? maxNorm(m_state->bodies[*other].velocity) : 0));
    PlaneEvent event;
    if (!m_trial->deviations[ball].isPushed && !(other && m_trial->deviations[*other].isPushed)) {
        event = inStraightFlight(candidate, path.startVelocity, leastSpeed);
    } else {
        const SoftContact place{.ball = ball, .other = other, .normal = line.after({}).normal, .wall = wall};
        if (std::ranges::any_of(m_state->contacts, [&](const SoftContact& known) {
                return (known.ball == place.ball || known.other == place.ball) && isSamePlace(known, place);
            })) {
            return;
        }
        const Crossing crossing(line, path, std::max(leastSpeed, m_restingSpeed));
        for (std::optional stretch = crossing.firstStretch(); stretch; stretch = crossing.stretchAfter(*stretch)) {
            if (const auto time = stretch->isClosing ? crossing.timeOfApproach(*stretch, gap) : std::nullopt) {
                event = {*time, PlaneEvent::Kind::Touch};
                if (*time == stretch->from) {
                    event.place.compression = std::max(line.after(path.shiftAt(*time)).distance - gap, 0.0);
                }
                break;
            }
        }
    }
    if (event.delay <= path.duration && event.delay < m_first.delay) {
        const Vec2 shift = path.shiftAt(event.delay);
        event.place = {.ball = ball,
                       .other = other,
                       .normal = line.after(shift).normal,
                       .compression = event.place.compression,
                       .wall = wall};
        if (wall && isHidden(event.place, shift)) { // It may come out from behind, so the step ends soon after.
            event = {event.delay + 0.02 * reach / length(path.velocityAt(event.delay)), PlaneEvent::Kind::None};
        }
        m_first.takeIfEarlier(event);
    }
}

PlaneEvent TouchSearch::inStraightFlight(const Candidate& candidate, Vec2 velocity, double leastSpeed) const
{
    constexpr double roundingShare = 4 * tolerance::closing / tolerance::velocityNoise;

    const double closing = candidate.line.closingSpeed({}, velocity);
    if (closing <= roundingShare * leastSpeed) {
        return {};
    }
    const bool touches = candidate.gap <= tolerance::touch * candidate.reach;
    if (closing <= std::max(leastSpeed, touches ? m_restingSpeed : 0)) {
        return {timeToClose(candidate.line, velocity,
                            std::max(candidate.gap, 0.0) + tolerance::softCreep * candidate.reach),
                PlaneEvent::Kind::Creep};
    }
    PlaneEvent touch{candidate.gap > 0 ? timeToClose(candidate.line, velocity, candidate.gap) : 0,
                     PlaneEvent::Kind::Touch};
    touch.place.compression = std::max(-candidate.gap, 0.0);
    return touch;
}

} // namespace carom
