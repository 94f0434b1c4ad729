#include "core/physics/Frame.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/scene/SoftContacts.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace carom {

namespace {

/// Whether gravity, friction, a thread, or a section that the cart is on or heading for, holds it back.
bool willBeSlowed(const Scene& scene, const Ball& ball, const BallState& state)
{
    if (!scene.track) { // A ball that has flown over the top falls back.
        return pullOf(scene) > 0 &&
               (!scene.isFromSide ||
                !hasLeft(scene.arena, {state.position.x, std::min(state.position.y, 0.0)}, ball.radius));
    }
    const std::size_t own = sectionAt(scene, state.position.x);
    const bool goesRight = state.velocity.x > 0;
    for (std::size_t place = 0; place < scene.sections.size(); ++place) {
        const Section& section = scene.sections[place];
        const Vec2 along = fromPolar(scene.gravity, section.slope);
        if ((goesRight ? place >= own : place <= own) &&
            (goesRight ? along.y : -along.y) + section.friction * along.x > 0) {
            return true;
        }
    }
    return ball.thread.has_value();
}

} // namespace

Frame startFrame(const Scene& scene)
{
    Frame frame;
    frame.balls.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        frame.balls.push_back({ball.position, ball.velocity});
    }
    std::ranges::copy_if(scene.contacts, std::back_inserter(frame.contacts),
                         [](const SoftContact& contact) { return contact.force > 0; });
    frame.pushes = pushesAt(scene, 0);
    sumUp(scene, frame);
    return frame;
}

void sumUp(const Scene& scene, Frame& frame)
{
    Totals& totals = frame.totals;
    totals.kineticEnergy = 0;
    totals.momentum = {};
    Vec2 sizes; // kg m/s of all that the total momentum was computed from.
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const Ball& given = scene.balls[ball];
        const Vec2 velocity = frame.balls[ball].velocity;
        totals.kineticEnergy += kineticEnergy(given.mass, velocity);
        totals.momentum += velocity * given.mass;
        sizes += Vec2{std::max(std::abs(velocity.x), std::abs(given.velocity.x)),
                      std::max(std::abs(velocity.y), std::abs(given.velocity.y))} *
                 given.mass;
    }
    totals.momentum = withoutNoise(totals.momentum, sizes);
    // A ball in a wedge is pushed far harder than anything that it passes on.
    const double pushes = std::min(totals.wallImpulse, maxNorm(sizes));
    totals.momentumToWalls = withoutNoise(totals.momentumToWalls, {pushes, pushes});
    totals.energyConverted = withoutNoise(totals.energyConverted, energyIn(scene.springs));
    totals.elasticEnergy = elasticEnergyIn(scene, frame.contacts);
}

std::vector<std::size_t> releaseOrder(const Scene& scene)
{
    std::vector<std::size_t> order(scene.springs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return scene.springs[place].time; });
    return order;
}

std::vector<SpringRelease> loadedSprings(const Scene& scene, const Frame& frame)
{
    std::vector<std::size_t> places = releaseOrder(scene);
    places.erase(places.begin(),
                 places.begin() + static_cast<std::ptrdiff_t>(std::min(frame.springsReleased, places.size())));
    std::ranges::sort(places);
    std::vector<SpringRelease> springs(places.size());
    std::ranges::transform(places, springs.begin(), [&](std::size_t place) { return scene.springs[place]; });
    return springs;
}

Scene sceneAt(const Scene& scene, const Frame& frame)
{
    Scene result = scene;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        result.balls[ball].position = frame.balls[ball].position;
        result.balls[ball].velocity = frame.balls[ball].velocity;
    }
    if (scene.isSoft()) {
        result.contacts = frame.contacts;
        std::erase_if(result.contacts, [](const SoftContact& contact) { return contact.force == 0; });
        std::ranges::copy(unlistedDents(result), std::back_inserter(result.contacts));
    }
    return result;
}

Scene sceneFrom(const Scene& scene, const Frame& frame)
{
    Scene result = sceneAt(scene, frame);
    result.springs = loadedSprings(scene, frame);
    for (SpringRelease& spring : result.springs) {
        spring.time = spring.time > frame.time ? spring.time - frame.time : 0;
    }
    std::erase_if(result.pushes, [&](const Push& push) { return push.until <= frame.time; });
    for (Push& push : result.pushes) {
        push.from = std::max(push.from - frame.time, 0.0);
        push.until = std::max(push.until - frame.time, std::nextafter(push.from, limits::maxTime));
    }
    return result;
}

std::vector<double> pushesAt(const Scene& scene, double time)
{
    std::vector<double> forces(scene.pushes.empty() ? 0 : scene.balls.size());
    for (const Push& push : scene.pushes) {
        if (push.from <= time && time < push.until && !scene.balls[push.ball].fixed) {
            forces[push.ball] += push.force;
        }
    }
    return forces;
}

Vec2 forceOn(const Frame& frame, BallIndex ball)
{
    Vec2 force{frame.pushes.empty() ? 0 : frame.pushes[ball], 0};
    for (const SoftContact& contact : frame.contacts) {
        if (contact.ball == ball || contact.other == ball) {
            force += contact.normal * (contact.ball == ball ? -contact.force : contact.force);
        }
    }
    return force;
}

bool movingBallsAreOutside(const Scene& scene, const Frame& frame)
{
    if (std::ranges::any_of(scene.pushes, [&](const Push& push) { return push.until > frame.time; })) {
        return false;
    }
    bool anyMoves = false;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (frame.balls[ball].velocity != Vec2{}) {
            if (!hasLeft(scene.arena, frame.balls[ball].position, scene.balls[ball].radius) ||
                willBeSlowed(scene, scene.balls[ball], frame.balls[ball])) {
                return false;
            }
            anyMoves = true;
        }
    }
    return anyMoves;
}

double wallPressure(const Arena& arena, const Frame& frame)
{
    return frame.time > 0 ? frame.totals.wallImpulse / (frame.time * 2 * (arena.width + arena.height)) : 0;
}

std::optional<BallState> centreOfMass(const Scene& scene, const Frame& frame)
{
    const double mass = movingMass(scene);
    if (mass == 0) {
        return std::nullopt;
    }
    Vec2 moment;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        moment += frame.balls[ball].position * (scene.balls[ball].fixed ? 0 : scene.balls[ball].mass);
    }
    return BallState{moment / mass, frame.totals.momentum / mass};
}

} // namespace carom
