#include "ui/arena/ArenaTools.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"

namespace carom {

namespace {

/// Pixels within which a ball comes level with another and an arrow lies along an axis: no hand hits head-on exactly.
constexpr double pull = 6;

} // namespace

ArenaTools::Grip ArenaTools::gripAt(Vec2 pixel) const
{
    const double finger = 13 * m_context.style.unit;
    const Scene& scene = m_context.scene();
    if (const auto ball = m_lab.lesson().ballWithPredictedArrow(); ball && m_lab.lesson().hidesResults()) {
        return {Kind::Predict, *ball, pixel, {}, true}; // Wherever it is pressed, the arrow's tip goes there.
    }
    if (m_context.shows(Option::VelocityArrows) && m_context.constructedImpacts().empty()) {
        std::vector<BallIndex> balls = m_context.featuredBalls(mostDetailedBalls);
        std::ranges::stable_partition(balls, [&](BallIndex ball) { return m_lab.selection().current() == ball; });
        for (const BallIndex ball : balls) {
            const Vec2 tip = m_context.centreOf(ball) + m_context.velocityArrow(m_context.frame().balls[ball].velocity);
            const Vec2 handle = m_context.handleOf(ball);
            if (!scene.balls[ball].fixed && length(handle - pixel) <= finger &&
                (handle == tip || m_lab.selection().current() == ball)) {
                return {Kind::Aim, ball, pixel, handle == tip ? tip - pixel : Vec2{}};
            }
        }
    }
    Grip grip{m_context.shows(Option::PlaceBalls) ? Kind::Place : Kind::Pan, 0, pixel};
    double nearest = never;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Vec2 offset = Camera::directionToPixels(separation(scene.arena, m_context.camera.toMetres(pixel),
                                                                 m_context.frame().balls[ball].position)) *
                            m_context.camera.scale();
        if (length(offset) <= std::max(m_context.radiusOf(ball), finger) &&
            length(offset) - m_context.radiusOf(ball) < nearest) {
            nearest = length(offset) - m_context.radiusOf(ball);
            grip = {Kind::Move, ball, pixel, offset};
        }
    }
    return grip;
}

void ArenaTools::press(Vec2 pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    if (cancel()) {
        return;
    }
    const Grip grip = button == Qt::LeftButton ? gripAt(pixel) : Grip{Kind::Pan, 0, pixel};
    if (grip.kind == Kind::Place) {
        place(pixel);
    } else if (grip.kind == Kind::Predict) {
        drag(m_grip.emplace(grip), pixel);
    } else if (grip.kind != Kind::Pan && (modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ||
                                          m_context.shows(Option::SelectSeveral))) {
        m_lab.selection().toggle(grip.ball);
    } else {
        if (grip.kind != Kind::Pan) {
            m_lab.selection().set({grip.ball});
        }
        m_grip = grip;
    }
}

void ArenaTools::doubleClick(Vec2 pixel)
{
    if (gripAt(pixel).kind == Kind::Pan) {
        place(pixel);
    } else {
        press(pixel, Qt::LeftButton, {});
    }
}

/// Dragging on from there gives the new ball its velocity.
void ArenaTools::place(Vec2 pixel)
{
    if (!mayEdit()) {
        return;
    }
    const BallIndex ball = m_lab.scene().ballCount();
    m_lab.beginGesture();
    const auto problem = m_lab.preview(edits::addBallAt(placeFor(pixel)));
    if (problem) {
        m_lab.cancelGesture();
        announce(m_lab, problem);
    } else {
        m_grip = Grip{Kind::Place, ball, pixel, placeFor(pixel)};
        m_context.ghost.reset();
    }
}

Qt::CursorShape ArenaTools::move(Vec2 pixel)
{
    if (m_grip) {
        const Kind kind = m_grip->kind;
        drag(*m_grip, pixel);
        return kind == Kind::Pan || kind == Kind::Move ? Qt::ClosedHandCursor : Qt::CrossCursor;
    }
    const Kind kind = gripAt(pixel).kind;
    m_context.ghost = kind == Kind::Place ? std::optional(placeFor(pixel)) : std::nullopt;
    return kind == Kind::Pan ? Qt::ArrowCursor : (kind == Kind::Move ? Qt::OpenHandCursor : Qt::CrossCursor);
}

void ArenaTools::drag(Grip& grip, Vec2 pixel)
{
    if (!grip.dragged) {
        if (length(pixel - grip.start) < (grip.kind == Kind::Place ? 16 : 4) * m_context.style.unit) {
            return;
        }
        grip.dragged = true;
        if ((grip.kind == Kind::Move || grip.kind == Kind::Aim) && grip.ball < m_lab.scene().ballCount() && mayEdit()) {
            m_lab.beginGesture();
        }
    }
    if (grip.kind == Kind::Pan) {
        m_context.camera.pan(pixel - std::exchange(grip.start, pixel));
        return;
    }
    if (grip.ball >= m_lab.scene().ballCount()) {
        return;
    }
    const auto velocityTo = [&](Vec2 tip) {
        const Vec2 arrow = tip - m_context.centreOf(grip.ball);
        const auto straightened = [&](double part) { return std::abs(part) < pull * m_context.style.unit ? 0 : part; };
        const Vec2 velocity = Camera::directionToPixels({straightened(arrow.x), straightened(arrow.y)}) /
                              m_context.velocityArrow({1, 0}).x;
        return roundedToStep(velocity, velocityStep());
    };
    const auto aimAt = [&](Vec2 tip) { return edits::setVelocity(grip.ball, velocityTo(tip)); };
    if (grip.kind == Kind::Predict) {
        if (m_lab.lesson().hidesResults()) {
            m_lab.lesson().predict(velocityTo(pixel));
        }
        return;
    }
    // A spot that is refused leaves the ball at the last one that was not.
    const auto problem = m_lab.preview(
        grip.kind == Kind::Move
            ? edits::dragBall(grip.ball, inLine(m_context.camera.toMetres(pixel + grip.offset), grip.ball),
                              positionStep())
        : grip.kind == Kind::Aim ? aimAt(pixel + grip.offset)
                                 : edits::inTurn({edits::addBallAt(grip.offset), aimAt(pixel)}));
    if (problem && problem->kind == Problem::Kind::Locked) {
        announce(m_lab, problem);
    }
}

void ArenaTools::release()
{
    const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt);
    if (grip && grip->kind == Kind::Move) {
        m_lab.commitGesture(LIVE_TR("Move ball"));
    } else if (grip && grip->kind == Kind::Aim) {
        m_lab.commitGesture(LIVE_TR("Change velocity"));
    } else if (grip && grip->kind == Kind::Place) {
        m_lab.commitGesture(LIVE_TR("Add ball"));
    }
}

bool ArenaTools::cancel()
{
    const bool held = std::exchange(m_grip, std::nullopt).has_value();
    if (held) {
        m_lab.cancelGesture();
    }
    return held;
}

bool ArenaTools::arrowKey(Vec2 direction, Qt::KeyboardModifiers modifiers)
{
    const std::optional<BallIndex> ball = m_lab.selection().current();
    const BallIndex count = m_lab.scene().ballCount();
    if (modifiers == Qt::AltModifier || modifiers == (Qt::ControlModifier | Qt::ShiftModifier)) {
        m_context.camera.pan(Camera::directionToPixels(direction) * (-30 * m_context.style.unit));
        return true;
    }
    if (!ball) {
        return false;
    }
    if (modifiers == Qt::NoModifier && direction.x == 0) {
        m_lab.selection().set({(*ball + (direction.y < 0 ? 1 : count - 1)) % count});
    } else if (modifiers == Qt::ControlModifier && mayEdit()) {
        const double step = m_context.shows(Option::Snap) ? positionStep() : m_context.gridStep() / 5;
        const Edit nudge = edits::fromBall(*ball, [=](const Ball& now) {
            return edits::dragBall(*ball, now.position + direction * step, std::min(step, powerOfTenAtMost(step) / 10));
        });
        announce(m_lab, m_lab.edit(LIVE_TR("Move ball"), nudge, QStringLiteral("move %1").arg(*ball)));
    } else if (modifiers == Qt::ShiftModifier && mayEdit()) {
        const double step = powerOfTenAtMost(20 * m_context.style.unit / m_context.velocityArrow({1, 0}).x);
        const Edit nudge = edits::fromBall(*ball, [=](const Ball& now) {
            return edits::setVelocity(*ball, roundedToStep(now.velocity + direction * step, step / 10));
        });
        announce(m_lab, m_lab.edit(LIVE_TR("Change velocity"), nudge, QStringLiteral("aim %1").arg(*ball)));
    } else {
        return false;
    }
    return true;
}

/// An edit changes the motion of the centre of mass, so the view would slide away under the pointer.
bool ArenaTools::mayEdit()
{
    if (!m_lab.playback().viewpoint().isLab()) {
        emit m_lab.noticeGiven(LIVE_TR("To drag or place balls, leave the centre-of-mass frame."));
        return false;
    }
    return true;
}

double ArenaTools::positionStep() const
{
    const double grid = m_context.gridStep();
    return m_context.shows(Option::Snap) ? grid / 2 : powerOfTenAtMost(3 / m_context.camera.scale());
}

double ArenaTools::velocityStep() const
{
    const double perPixel = 1 / m_context.velocityArrow({1, 0}).x;
    return m_context.shows(Option::Snap) ? positionStep() / m_context.arrowSeconds : niceAtLeast(2 * perPixel);
}

Vec2 ArenaTools::placeFor(Vec2 pixel) const
{
    const Scene& scene = m_lab.scene();
    const Vec2 spot = roundedToStep(wrapped(scene.arena, m_context.camera.toMetres(pixel)), positionStep());
    return onTrackIfAny(scene, inLine(spot, scene.ballCount()));
}

Vec2 ArenaTools::inLine(Vec2 position, BallIndex own) const
{
    constexpr BallIndex mostBalls = 10; // Among more, nearly every height would be some ball's.
    const BallIndex count = m_lab.scene().ballCount();
    for (BallIndex ball = 0; ball < count && count <= mostBalls; ++ball) {
        const double height = m_context.frame().balls[ball].position.y;
        if (ball != own && std::abs(height - position.y) * m_context.camera.scale() < pull * m_context.style.unit) {
            return {position.x, height};
        }
    }
    return position;
}

} // namespace carom
