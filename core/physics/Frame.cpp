#include "core/physics/Frame.h"

#include "core/physics/Instant.h"
#include "core/scene/Geometry.h"

namespace carom {

Frame startFrame(const Scene& scene)
{
    Frame frame;
    frame.balls.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        frame.balls.push_back({ball.position, ball.velocity});
    }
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
}

bool isLoaded(const Spring& spring, const Frame& frame)
{
    // A release is an impact, so a spring that is due later than the last impact is still loaded.
    return !frame.lastImpactTime || spring.time > *frame.lastImpactTime;
}

Scene sceneFrom(const Scene& scene, const Frame& frame)
{
    Scene result = scene;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        result.balls[ball].position = frame.balls[ball].position;
        result.balls[ball].velocity = frame.balls[ball].velocity;
    }
    std::erase_if(result.springs, [&](const Spring& spring) { return !isLoaded(spring, frame); });
    for (Spring& spring : result.springs) {
        spring.time = spring.time > frame.time ? spring.time - frame.time : 0;
    }
    return result;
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
