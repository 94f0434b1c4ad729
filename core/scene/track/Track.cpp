#include "core/scene/track/Track.h"

#include "core/scene/Geometry.h"

#include <algorithm>

namespace carom {

bool hasSlopes(const Rules& rules)
{
    return std::ranges::any_of(rules.sections, &Section::slope);
}

bool hasFriction(const Rules& rules)
{
    return rules.friction > 0 || std::ranges::any_of(rules.sections, &Section::friction);
}

bool hasThreads(const Scene& scene)
{
    return std::ranges::any_of(scene.balls, [](const Ball& ball) { return ball.thread.has_value(); });
}

bool hasHeights(const Scene& scene)
{
    return scene.track && (hasSlopes(scene) || hasThreads(scene));
}

bool isUpright(const Rules& rules)
{
    return !rules.sections.empty() && std::ranges::all_of(rules.sections, [&](const Section& section) {
        return section.slope == std::copysign(90, rules.sections.front().slope);
    });
}

Look lookOf(const Scene& scene, const Ball& ball)
{
    return !scene.track || (ball.look == Look::Cart && !standsOnRail(scene, ball)) ? Look::Ball : ball.look;
}

Look lookOf(const Scene& scene, BallIndex ball)
{
    return ball < scene.ballCount() ? lookOf(scene, scene.balls[ball]) : lookOf(scene, Ball());
}

bool standsOnRail(const Scene& scene, const Ball& ball)
{
    return scene.track && (ball.look == Look::Cart || ball.look == Look::Block) && !ball.thread && !isUpright(scene);
}

bool hasCarts(const Scene& scene)
{
    const auto stands = [&](const Ball& ball) { return standsOnRail(scene, ball); };
    return scene.track && (scene.balls.empty() ? stands({}) : std::ranges::any_of(scene.balls, stands));
}

bool hasTrackParts(const Scene& scene)
{
    return !scene.sections.empty() || !scene.bumpers.empty() || !scene.pushes.empty() ||
           scene.arena.boundary == Boundary::OneWall || (scene.track && hasThreads(scene));
}

bool hasOutsideForces(const Scene& scene)
{
    return scene.track ? !scene.pushes.empty() || hasFriction(scene) || hasHeights(scene) : pullOf(scene) > 0;
}

bool usesWholeTrack(const Scene& scene)
{
    return scene.track && (hasTrackParts(scene) || (scene.stick && !isLonePair(scene)));
}

bool isLonePair(const Scene& scene)
{
    return scene.balls.size() == 2 && std::ranges::none_of(scene.balls, &Ball::fixed) &&
           scene.arena.boundary == Boundary::Open && scene.springs.empty() && !hasPlaneParts(scene);
}

const Bumper* bumperBetween(const Rules& rules, BallIndex first, BallIndex second)
{
    const auto found = std::ranges::find_if(rules.bumpers, [=](const Bumper& bumper) {
        return std::minmax(bumper.first, bumper.second) == std::minmax(first, second);
    });
    return found == rules.bumpers.end() ? nullptr : &*found;
}

std::size_t sectionAt(const Rules& rules, double x)
{
    std::size_t section = 0;
    for (double end = 0; section + 1 < rules.sections.size(); ++section) {
        end += rules.sections[section].length;
        if (x < end) {
            break;
        }
    }
    return section;
}

double sectionStart(const Rules& rules, std::size_t section)
{
    double start = 0;
    for (std::size_t earlier = 0; earlier < std::min(section, rules.sections.size()); ++earlier) {
        start += rules.sections[earlier].length;
    }
    return start;
}

Vec2 pointOnTrack(const Rules& rules, double x)
{
    if (rules.sections.empty()) {
        return {x, 0};
    }
    const std::size_t own = sectionAt(rules, x);
    Vec2 point = fromPolar(x - sectionStart(rules, own), rules.sections[own].slope);
    for (std::size_t earlier = 0; earlier < own; ++earlier) {
        point += fromPolar(rules.sections[earlier].length, rules.sections[earlier].slope);
    }
    return point;
}

double heightOf(const Scene& scene, BallIndex ball, double x)
{
    const Ball& own = scene.balls[ball];
    if (own.thread) {
        return 2 * own.thread->length * std::pow(std::sin(swingOf(scene, *own.thread, x) / 2), 2);
    }
    const double margin = scene.arena.boundary == Boundary::Walls ? own.radius : 0;
    const double end = std::max(margin, scene.arena.width - (scene.arena.hasWalls() ? own.radius : 0));
    double lowest = pointOnTrack(scene, end).y;
    for (std::size_t section = 0; section < scene.sections.size(); ++section) {
        lowest = std::min(lowest, pointOnTrack(scene, std::clamp(sectionStart(scene, section), margin, end)).y);
    }
    return pointOnTrack(scene, x).y - lowest;
}

double swingOf(const Rules& rules, const Pendulum& thread, double x)
{
    return separation(rules.arena, {thread.restX, 0}, {x, 0}).x / thread.length;
}

double greatestLoad(const Scene& scene)
{
    if (!hasOutsideForces(scene)) {
        return 0;
    }
    if (!scene.track) {
        return movingMass(scene) * pullOf(scene);
    }
    double steepest = 0;
    for (const Section& section : scene.sections) {
        const Vec2 direction = fromPolar(1, section.slope);
        steepest = std::max(steepest, std::abs(direction.y) + section.friction * direction.x);
    }
    double load = 0;
    for (const Ball& ball : scene.balls) {
        load += ball.fixed ? 0 : ball.mass * scene.gravity * (ball.thread ? 1 : steepest);
    }
    for (const Push& push : scene.pushes) {
        load += std::abs(push.force);
    }
    return load;
}

} // namespace carom
