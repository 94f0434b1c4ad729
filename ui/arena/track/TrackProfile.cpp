#include "ui/arena/track/TrackProfile.h"

#include "core/physics/Heights.h"
#include "core/physics/Instant.h"
#include "core/scene/Geometry.h"
#include "core/scene/track/TrackEdits.h"

#include <algorithm>

namespace carom {

Vec2 TrackProfile::pointAt(const Scene& scene, double x) const
{
    return pointOnTrack(scene, x) +
           (m_pin ? m_pin->point - pointOnTrack(scene, m_pin->x) : Vec2{0, scene.arena.centre().y});
}

Vec2 TrackProfile::pivotOf(const Scene& scene, const Pendulum& thread) const
{
    return pointAt(scene, thread.restX) + Vec2{0, thread.length};
}

Pose TrackProfile::poseAt(const Scene& scene, const Ball& ball, double x) const
{
    if (ball.thread) {
        const double swing = swingOf(scene, *ball.thread, x);
        return {pivotOf(scene, *ball.thread) + rotated({0, -ball.thread->length}, swing), rotated({1, 0}, swing)};
    }
    const Vec2 chord = pointOnTrack(scene, x + ball.radius) - pointOnTrack(scene, x - ball.radius);
    const bool isAtBend = sectionAt(scene, x - ball.radius) != sectionAt(scene, x + ball.radius) && chord != Vec2{};
    const double slope = scene.sections.empty() ? 0 : scene.sections[sectionAt(scene, x)].slope;
    return {pointAt(scene, x), isAtBend ? unit(chord) : fromPolar(1, slope)};
}

Pose TrackProfile::poseIn(const Scene& scene, const Frame& frame, BallIndex ball) const
{
    const BallIndex carrier = carrierOf(scene, frame, ball).value_or(ball);
    Pose pose = poseAt(scene, scene.balls[carrier], frame.balls[carrier].position.x);
    pose.centre += pose.along * separation(scene.arena, frame.balls[carrier].position, frame.balls[ball].position).x;
    return pose;
}

double TrackProfile::placeNear(const Scene& scene, Vec2 point) const
{
    const std::vector<Section> sections = sectionsOf(scene);
    double place = 0;
    double nearest = never;
    for (std::size_t section = 0; section < sections.size(); ++section) {
        const double start = sectionStart(scene, section);
        const double x = start + std::clamp(dot(point - pointAt(scene, start), fromPolar(1, sections[section].slope)),
                                            section == 0 ? -never : 0,
                                            section + 1 == sections.size() ? never : sections[section].length);
        if (const double distance = length(pointAt(scene, x) - point); distance < nearest) {
            nearest = distance;
            place = x;
        }
    }
    return place;
}

double TrackProfile::swingTowards(const Scene& scene, const Pendulum& thread, Vec2 point) const
{
    const Vec2 way = point - pivotOf(scene, thread);
    return degreesOf({-way.y, way.x});
}

Region TrackProfile::regionBetween(const Scene& scene, double from, double to) const
{
    Region region{pointAt(scene, from), pointAt(scene, from)};
    // The region is never as thin as a line, which would stand for a level track.
    region.include(pointAt(scene, to), (to - from) / 100);
    for (std::size_t section = 0; section < scene.sections.size(); ++section) {
        region.include(pointAt(scene, std::clamp(sectionStart(scene, section), from, to)));
    }
    for (const Ball& ball : scene.balls) {
        if (ball.thread) {
            for (const double side : {-1, 1}) {
                region.include(pivotOf(scene, *ball.thread) + Vec2{side * (ball.thread->length + ball.radius), 0});
            }
            region.include(pointAt(scene, ball.thread->restX), ball.radius);
        }
    }
    for (const BallIndex ball : ballsThatGoAloft(scene)) {
        const Pendulum thread = scene.balls[ball].thread.value_or(Pendulum());
        region.include(pivotOf(scene, thread), thread.length + scene.balls[ball].radius);
    }
    return region;
}

} // namespace carom
