#include "core/physics/Frame.h"

#include "core/scene/Geometry.h"
#include "core/scene/SoftContacts.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace carom {

Frame startFrame(const Scene& scene)
{
    Frame frame;
    frame.balls.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        frame.balls.push_back({ball.position, ball.velocity});
    }
    std::ranges::copy_if(scene.contacts, std::back_inserter(frame.contacts),
                         [](const SoftContact& contact) { return contact.force > 0; });
    sumUp(scene, frame);
    return frame;
}

void sumUp(const Scene& scene, Frame& frame)
{
    frame.totals.kineticEnergy = 0;
    frame.totals.momentum = {};
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        frame.totals.kineticEnergy += kineticEnergy(scene.balls[ball].mass, frame.balls[ball].velocity);
        frame.totals.momentum += frame.balls[ball].velocity * scene.balls[ball].mass;
    }
    frame.totals.elasticEnergy = 0;
    for (const SoftContact& contact : frame.contacts) {
        frame.totals.elasticEnergy += elasticEnergyOf(scene, contact);
    }
}

std::vector<std::size_t> releaseOrder(const Scene& scene)
{
    std::vector<std::size_t> order(scene.springs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return scene.springs[place].time; });
    return order;
}

std::vector<Spring> loadedSprings(const Scene& scene, const Frame& frame)
{
    std::vector<std::size_t> places = releaseOrder(scene);
    places.erase(places.begin(),
                 places.begin() + static_cast<std::ptrdiff_t>(std::min(frame.springsReleased, places.size())));
    std::ranges::sort(places);
    std::vector<Spring> springs(places.size());
    std::ranges::transform(places, springs.begin(), [&](std::size_t place) { return scene.springs[place]; });
    return springs;
}

Scene sceneFrom(const Scene& scene, const Frame& frame)
{
    Scene result = scene;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        result.balls[ball].position = frame.balls[ball].position;
        result.balls[ball].velocity = frame.balls[ball].velocity;
    }
    result.springs = loadedSprings(scene, frame);
    for (Spring& spring : result.springs) {
        spring.time = spring.time > frame.time ? spring.time - frame.time : 0;
    }
    if (scene.isSoft()) {
        result.contacts = frame.contacts;
        std::erase_if(result.contacts, [](const SoftContact& contact) { return contact.force == 0; });
        std::ranges::copy(unlistedDents(result), std::back_inserter(result.contacts));
    }
    return result;
}

Vec2 forceOn(const Frame& frame, BallIndex ball)
{
    Vec2 force;
    for (const SoftContact& contact : frame.contacts) {
        if (contact.ball == ball || contact.other == ball) {
            force += contact.normal * (contact.ball == ball ? -contact.force : contact.force);
        }
    }
    return force;
}

bool movingBallsAreOutside(const Scene& scene, const Frame& frame)
{
    bool anyMoves = false;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (frame.balls[ball].velocity != Vec2{}) {
            if (!hasLeft(scene.arena, frame.balls[ball].position, scene.balls[ball].radius)) {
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

double movingMass(const Scene& scene)
{
    double mass = 0;
    for (const Ball& ball : scene.balls) {
        mass += ball.fixed ? 0 : ball.mass;
    }
    return mass;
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
