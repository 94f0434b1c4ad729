#include "core/lesson/StandardSetUps.h"

#include "core/lesson/PlaneSetUps.h"
#include "core/scene/Gas.h"

#include <QCoreApplication>

#include <numbers>

namespace carom {

namespace {

struct BodyAtStart {
    double x;
    double velocity;
    double mass;
    double radius;
    Look look = Look::Cart;
    std::optional<Pendulum> thread{};
};

Scene trackWith(double length, const std::vector<BodyAtStart>& bodies)
{
    Scene scene;
    scene.track = true;
    scene.arena = {length, 2, Boundary::Open};
    for (const auto& [x, velocity, mass, radius, look, thread] : bodies) {
        const Vec2 position{x, scene.arena.centre().y};
        const Rgb color = paletteColor(scene.ballCount());
        scene.balls.push_back({position, {velocity, 0}, mass, radius, false, color, {}, thread, look});
    }
    return scene;
}

Scene recoilSetUp()
{
    Scene scene = trackWith(6, {{2.75, 0, 1, 0.25}, {3.25, 0, 2, 0.25}});
    scene.springs = {{0, 1, 0.75, 0.5}};
    return scene;
}

Scene wallSetUp()
{
    Scene scene = trackWith(6, {{3.5, 2, 1, 0.25}});
    scene.arena.boundary = Boundary::OneWall;
    return scene;
}

/// The push takes away 3 kg m/s, and so turns the cart round.
Scene pushSetUp()
{
    Scene scene = trackWith(6, {{3, 2, 1, 0.25}});
    scene.pushes = {{0, -3, 0, 1}};
    return scene;
}

/// The first cart starts 0.3 m up.
Scene rampSetUp()
{
    Scene scene = trackWith(3.5, {{0.4, 0, 0.15, 0.1}, {2, 0, 0.3, 0.1}});
    scene.sections = {{1, -30}, {2.5}};
    return scene;
}

/// The block leaves at 2 m/s, and slides about a metre.
Scene slidingBlockSetUp()
{
    Scene scene = trackWith(5, {{0.5, 2, 1, 0.2}, {2.6, 0, 1, 0.2, Look::Block}});
    scene.sections = {{2.4}, {2.6, 0, 0.2}};
    return scene;
}

/// The ball falls from a height of 2 m.
Scene dropSetUp()
{
    Scene scene = trackWith(2.5, {{2.1, 0, 0.5, 0.1, Look::Ball}});
    scene.arena.boundary = Boundary::Walls;
    scene.sections = {{2.5, 90}};
    scene.wallRestitution = 0.8;
    return scene;
}

Scene ballisticPendulumSetUp()
{
    Scene scene =
        trackWith(3, {{0.3, 150, 0.01, 0.03, Look::Bullet}, {1.5, 0, 0.99, 0.12, Look::Block, Pendulum{1, 1.5}}});
    scene.stick = true;
    return scene;
}

/// The bob is let go at 45°, and hits the block at its lowest point.
Scene pendulumAndBlockSetUp()
{
    Scene scene = trackWith(
        4, {{1.5 - std::numbers::pi / 4, 0, 1, 0.1, Look::Ball, Pendulum{1, 1.5}}, {1.7, 0, 1, 0.1, Look::Block}});
    scene.sections = {{4, 0, 0.3}};
    return scene;
}

Scene cradleSetUp()
{
    constexpr double radius = 0.1;
    std::vector<BodyAtStart> balls;
    for (const double x : {1.1, 1.3, 1.5, 1.7, 1.9}) {
        balls.push_back({x, 0, 0.5, radius, Look::Ball, Pendulum{1, x}});
    }
    balls.front().x -= std::numbers::pi / 6;
    return trackWith(3, balls);
}

Scene gasSetUp()
{
    Scene scene;
    scene.editing = Editing::Now;
    return std::get<Scene>(applied(fillWithGas({{{200, 1, 0.05}}}), scene));
}

struct SetUpList {
    Q_DECLARE_TR_FUNCTIONS(carom::StandardSetUps)

public:
    static std::vector<StandardSetUp> all()
    {
        const Text above = LIVE_TR("From above");
        const Text side = LIVE_TR("From the side");
        const Text track = LIVE_TR("On the track");
        return {{"box", LIVE_TR("Box of balls"), boxOfBalls(), above},
                {"billiards", LIVE_TR("Billiards"), billiardsSetUp(), above},
                {"curling", LIVE_TR("Curling"), curlingSetUp(), above},
                {"gas", LIVE_TR("Gas"), gasSetUp(), above},
                {"partition", LIVE_TR("Gas behind a partition"), partitionSetUp(), above},
                {"bouncing", LIVE_TR("Bouncing balls"), bouncingSetUp(), side},
                {"ledge", LIVE_TR("Hit on a ledge"), ledgeSetUp(), side},
                {"galton", LIVE_TR("Galton board"), galtonSetUp(), side},
                {"drop", LIVE_TR("Drop", "a ball falls"), dropSetUp(), side},
                {"ballistic-pendulum", LIVE_TR("Ballistic pendulum"), ballisticPendulumSetUp(), side},
                {"pendulum-and-block", LIVE_TR("Pendulum and block"), pendulumAndBlockSetUp(), side},
                {"cradle", LIVE_TR("Newton’s cradle"), cradleSetUp(), side},
                {"two-carts", LIVE_TR("Two carts"), trackWith(6, {{1, 1.5, 2, 0.25}, {3, 0, 1, 0.25}}), track},
                {"wall", LIVE_TR("Cart and wall"), wallSetUp(), track},
                {"recoil", LIVE_TR("Recoil"), recoilSetUp(), track},
                {"push", LIVE_TR("Force for a time"), pushSetUp(), track},
                {"ramp", LIVE_TR("Ramp"), rampSetUp(), track},
                {"sliding-block", LIVE_TR("Sliding block"), slidingBlockSetUp(), track}};
    }
};

} // namespace

Scene boxOfBalls()
{
    const Ball model{{}, {}, 1, 0.25}; // A ball of 10 kg still has room to be thrown among them.
    Scene scene;
    scene.editing = Editing::Now;
    scene.sizeFollowsMass = true;
    // The lightest ball hits the heaviest after 0.75 s, and the next hits come one by one.
    scene.balls = {{{1, 1.5}, {1, 0.5}, 4},
                   {{4, 1}, {-0.5, 1}, 2},
                   {{1, 3}, {0.5, 0.5}, 1},
                   {{4.5, 3}, {0.5, -1}, 1},
                   {{2.8, 3}, {-0.5, -1.5}, 0.5}};
    for (BallIndex index = 0; Ball & ball : scene.balls) {
        ball.radius = radiusLike(model, ball.mass);
        ball.color = paletteColor(index++);
    }
    return scene;
}

std::vector<StandardSetUp> standardSetUps()
{
    return SetUpList::all();
}

} // namespace carom
