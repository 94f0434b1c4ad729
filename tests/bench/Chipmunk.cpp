#include "tests/bench/Chipmunk.h"

#include <algorithm>
#include <array>
#include <chipmunk/chipmunk.h>
#include <ctime>

namespace carom {

double cpuSeconds(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double chipmunkCpuPerSecond(const Scene& scene, double warmUp, double seconds)
{
    constexpr double zoom = 50; // Chipmunk's tolerances suit lengths 50 times ours.
    constexpr double rate = 60;
    cpSpace* space = cpSpaceNew();
    cpSpaceSetCollisionSlop(space, 0.005);
    cpSpaceUseSpatialHash(space, 3 * zoom * scene.balls.front().radius, 10 * static_cast<int>(scene.ballCount()));
    std::vector<cpShape*> shapes;
    std::vector<cpBody*> bodies;
    const double right = zoom * scene.arena.width + 1;
    const double top = zoom * scene.arena.height + 1;
    const std::array<cpVect, 5> corners{{{-1, -1}, {right, -1}, {right, top}, {-1, top}, {-1, -1}}};
    shapes.reserve(4 + scene.balls.size());
    for (std::size_t wall = 0; wall < 4; ++wall) {
        shapes.push_back(cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners.at(wall), corners.at(wall + 1), 1));
    }
    for (const auto& [from, to, restitution] : scene.walls) {
        shapes.push_back(cpSegmentShapeNew(cpSpaceGetStaticBody(space), cpv(zoom * from.x, zoom * from.y),
                                           cpv(zoom * to.x, zoom * to.y), 0));
    }
    cpSpaceSetGravity(space, cpv(0, scene.isFromSide ? -zoom * scene.gravity : 0));
    for (const Ball& ball : scene.balls) {
        cpBody* body = bodies.emplace_back(cpSpaceAddBody(space, cpBodyNew(ball.mass, INFINITY)));
        cpBodySetPosition(body, cpv(zoom * ball.position.x, zoom * ball.position.y));
        cpBodySetVelocity(body, cpv(zoom * ball.velocity.x, zoom * ball.velocity.y));
        shapes.push_back(cpCircleShapeNew(body, zoom * ball.radius, cpvzero));
    }
    for (cpShape* shape : shapes) {
        // A contact takes the product of its two shapes' values.
        cpShapeSetElasticity(cpSpaceAddShape(space, shape), std::sqrt(scene.restitution));
    }
    const auto run = [&](double duration) {
        for (int step = 0; step < duration * rate; ++step) {
            cpSpaceStep(space, 1 / rate);
        }
    };
    run(warmUp);
    const double cpu = cpuSeconds([&] { run(seconds); });
    cpSpaceFree(space);
    std::ranges::for_each(shapes, cpShapeFree);
    std::ranges::for_each(bodies, cpBodyFree);
    return cpu / seconds;
}

} // namespace carom
