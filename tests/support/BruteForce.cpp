#include "tests/support/BruteForce.h"

#include <array>
#include <functional>

namespace carom::test {

namespace {

using Real = long double;
using Pair = std::array<Real, 2>;

struct Disk {
    Pair position;
    Pair velocity;
    Real radius;
    Real inverseMass;
};

struct Next {
    Real delay;
    std::function<void()> bounce;
};

void considerPair(Disk& a, Disk& b, const Pair& shift, Real restitution, Next& next)
{
    const Pair d{b.position[0] + shift[0] - a.position[0], b.position[1] + shift[1] - a.position[1]};
    const Pair u{b.velocity[0] - a.velocity[0], b.velocity[1] - a.velocity[1]};
    const Real reach = a.radius + b.radius;
    const Real du = d[0] * u[0] + d[1] * u[1];
    const Real uu = u[0] * u[0] + u[1] * u[1];
    const Real discriminant = du * du - uu * (d[0] * d[0] + d[1] * d[1] - reach * reach);
    if (du >= 0 || discriminant <= 0) {
        return;
    }
    const Real delay = (-du - std::sqrt(discriminant)) / uu;
    if (delay < next.delay) {
        next = {delay, [=, &a, &b] {
                    const Pair n{(d[0] + u[0] * delay) / reach, (d[1] + u[1] * delay) / reach};
                    const Real impulse =
                        -(1 + restitution) * (u[0] * n[0] + u[1] * n[1]) / (a.inverseMass + b.inverseMass);
                    for (const int axis : {0, 1}) {
                        a.velocity[axis] -= impulse * a.inverseMass * n[axis];
                        b.velocity[axis] += impulse * b.inverseMass * n[axis];
                    }
                }};
    }
}

void considerBoundary(Disk& disk, const Scene& scene, Next& next)
{
    const Pair size{scene.arena.width, scene.arena.height};
    const bool walls = scene.arena.boundary == Boundary::Walls;
    const Real margin = walls ? disk.radius : 0;
    for (const int axis : {0, 1}) {
        const Real speed = disk.velocity[axis];
        const Real delay =
            speed == 0 ? next.delay : ((speed > 0 ? size[axis] - margin : margin) - disk.position[axis]) / speed;
        if (delay < next.delay && walls) {
            next = {delay, [&, axis] { disk.velocity[axis] *= -scene.wallRestitution; }};
        } else if (delay < next.delay) {
            next = {delay, [=, &disk] { disk.position[axis] -= std::copysign(size[axis], speed); }};
        }
    }
}

} // namespace

std::vector<BallState> bruteForce(const Scene& scene, double until)
{
    std::vector<Disk> disks;
    disks.reserve(scene.balls.size());
    for (const Ball& ball : scene.balls) {
        disks.push_back({{ball.position.x, ball.position.y},
                         {ball.velocity.x, ball.velocity.y},
                         ball.radius,
                         ball.fixed ? 0 : 1 / static_cast<Real>(ball.mass)});
    }
    const int laps = scene.arena.boundary == Boundary::Wrap ? 1 : 0;
    for (Real left = until; left > 0;) {
        Next next{left, [] {}};
        for (std::size_t a = 0; a < disks.size(); ++a) {
            if (scene.arena.boundary != Boundary::Open) {
                considerBoundary(disks[a], scene, next);
            }
            for (std::size_t b = 0; b < a; ++b) {
                for (int x = -laps; x <= laps; ++x) {
                    for (int y = -laps; y <= laps; ++y) {
                        considerPair(disks[a], disks[b], {x * scene.arena.width, y * scene.arena.height},
                                     scene.restitution, next);
                    }
                }
            }
        }
        for (Disk& disk : disks) {
            disk.position = {disk.position[0] + disk.velocity[0] * next.delay,
                             disk.position[1] + disk.velocity[1] * next.delay};
        }
        next.bounce();
        left -= next.delay;
    }

    std::vector<BallState> states;
    states.reserve(disks.size());
    const auto narrow = [](const Pair& pair) {
        return Vec2{static_cast<double>(pair[0]), static_cast<double>(pair[1])};
    };
    for (const Disk& disk : disks) {
        states.push_back({narrow(disk.position), narrow(disk.velocity)});
    }
    return states;
}

} // namespace carom::test
