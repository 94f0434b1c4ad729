#include "ui/arena/construction/CloseUp.h"

#include "core/scene/Geometry.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom {

namespace {

/// The metres that the longest arrow of the construction can have before any arrow meets a wall.
double roomForArrows(const Arena& arena, const Impact& impact)
{
    double seconds = never;
    double fastest = 0;
    for (const Impact::Participant& ball : impact.participants) {
        for (const Vec2 way : {-ball.before, ball.after}) {
            fastest = std::max(fastest, length(way));
            for (const auto axis : {&Vec2::x, &Vec2::y}) {
                const double wall = way.*axis > 0 ? Vec2{arena.width, arena.height}.*axis : 0;
                seconds = way.*axis == 0 ? seconds : std::min(seconds, (wall - ball.position.*axis) / way.*axis);
            }
        }
    }
    return arena.hasWalls() && fastest > 0 && seconds > 0 ? seconds * fastest : never;
}

Camera::Focus focusFor(const ArenaContext& context, const std::vector<Impact>& impacts)
{
    constexpr double readableRadius = 28; // Units of the paint style.
    constexpr double readableArrow = 90;
    constexpr double widest = 0.75; // Of the fitted view. To close in less is not worth the unrest.
    const Scene& scene = context.scene();
    const Vec2 first = impacts.front().participants.front().position;
    Region balls{first, first};
    double largest = 0;
    double arrow = never;
    for (const Impact& impact : impacts) {
        arrow = std::min(arrow, roomForArrows(scene.arena, impact));
        for (const Impact::Participant& participant : impact.participants) {
            const double radius = scene.balls[participant.ball].radius;
            balls.include(first + separation(scene.arena, first, participant.position), radius);
            largest = std::max(largest, radius);
        }
    }
    balls.include(balls.centre(), maxNorm(balls.size())); // The arrows need as much room again.
    const double needed = std::max(readableRadius / largest, readableArrow / arrow) * context.style.unit;
    const Camera::Focus focus = context.camera.focusOn(balls, needed, scene.arena.hasWalls());
    return focus.share > widest ? Camera::Focus() : focus;
}

} // namespace

CloseUp::CloseUp(ArenaContext& context, std::function<void()> repaint) : m_context(context)
{
    m_animation.setDuration(400);
    m_animation.setEasingCurve(QEasingCurve::InOutQuad);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged,
                     [this, repaint = std::move(repaint)](const QVariant& value) {
                         const double part = value.toDouble();
                         if (part == 0) {
                             return;
                         }
                         if (m_context.camera.focus() != m_reached || m_context.camera.isMovedByUser()) {
                             m_animation.stop();
                             return;
                         }
                         // With the width and the centre in proportion, the view never leaves the box on its way.
                         m_reached = {m_from.offset * (1 - part) + m_target.offset * part,
                                      std::lerp(m_from.share, m_target.share, part)};
                         m_context.camera.setFocus(m_reached);
                         repaint();
                     });
}

void CloseUp::update()
{
    const Playback& playback = m_context.lab.playback();
    // Nothing may slide away under a hand, and an edit at the collision leaves the view as it is.
    if (m_context.lab.isInGesture() || (m_time == playback.time() && !playback.isPlaying())) {
        return;
    }
    const Scene& scene = m_context.scene();
    const bool mayCloseIn = !scene.track && scene.ballCount() > mostBallsToCompare;
    const std::vector<Impact> impacts = mayCloseIn ? m_context.constructedImpacts() : std::vector<Impact>();
    if (!impacts.empty()) {
        m_time = playback.time();
        moveTo(focusFor(m_context, impacts));
    } else if (std::exchange(m_time, std::nullopt)) {
        moveTo({});
    }
}

void CloseUp::moveTo(const Camera::Focus& target)
{
    m_animation.stop();
    m_from = m_reached = m_context.camera.focus();
    m_target = target;
    if (m_target != m_from && !m_context.camera.isMovedByUser()) {
        m_animation.start();
    }
}

} // namespace carom
