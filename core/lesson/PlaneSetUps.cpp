#include "core/lesson/PlaneSetUps.h"

#include "core/scene/Gas.h"
#include "core/scene/Random.h"
#include "core/scene/Rounding.h"

#include <numbers>

namespace carom {

Scene billiardsSetUp()
{
    constexpr double radius = 0.04;
    constexpr double mass = 0.17;
    Scene scene;
    scene.arena = {2.4, 1.2, Boundary::Walls};
    scene.editing = Editing::Now;
    scene.restitution = 0.95;
    scene.wallRestitution = 0.8;
    scene.friction = 0.015; // What a rolling ball loses on cloth.
    scene.cover = Cover::Cloth;
    scene.balls.push_back({{0.6, 0.61}, {3, 0}, mass, radius, false, 0xf4f1e6});
    for (int row = 0; row < 4; ++row) {
        for (int place = 0; place <= row; ++place) {
            const Vec2 position{1.7 + row * std::numbers::sqrt3 * radius, 0.6 + (2 * place - row) * radius};
            const std::array<Rgb, 5> colors{0xe0a800, 0x27408b, 0xc2294b, 0x7a52cc, 0xd55e00};
            scene.balls.push_back(
                {position, {}, mass, radius, false, colors.at((scene.balls.size() - 1) % colors.size())});
        }
    }
    return scene;
}

/// The first stone knocks the second out of the ring, and stays in it.
Scene curlingSetUp()
{
    Scene scene;
    scene.arena = {6, 3, Boundary::Walls};
    scene.restitution = 0.85;
    scene.wallRestitution = 0.5;
    scene.friction = 0.02;
    scene.cover = Cover::Ice;
    scene.ring = {{3.5, 1.5}, 0.9};
    scene.balls = {{{1.2, 1.5}, {1.6, 0}, 19, 0.15, false, 0xc2294b}, {{3.2, 1.6}, {}, 19, 0.15, false, 0xa67c00}};
    return scene;
}

Scene partitionSetUp()
{
    Scene scene;
    scene.arena.width = 2.9;
    scene = std::get<Scene>(applied(fillWithGas({{{200, 1, 0.04}}}), scene));
    scene.arena.width = 6;
    scene.editing = Editing::Now;
    scene.walls = {{{3, 0}, {3, 1.7}}, {{3, 2.3}, {3, 4}}};
    return scene;
}

/// Both balls leave the same edge and fall by 1 m, so their ranges are in proportion to their speeds.
Scene ledgeSetUp()
{
    Scene scene;
    scene.arena = {2.6, 1.3, Boundary::Walls};
    scene.isFromSide = true;
    scene.wallRestitution = 0;
    scene.units[Dimension::Mass] = "g";
    scene.walls = {{{0, 1}, {1, 1}}, {{1, 1}, {1, 0}}};
    scene.balls = {{{0.2, 1.04}, {2, 0}, 0.03, 0.04, false, paletteColor(0)},
                   {{1, 1.04}, {}, 0.01, 0.04, false, paletteColor(1)}};
    return scene;
}

Scene bouncingSetUp()
{
    Scene scene = {};
    scene.editing = Editing::Now;
    scene.sizeFollowsMass = true;
    scene.isFromSide = true;
    scene.restitution = scene.wallRestitution = 0.9;
    scene.walls = {{{0, 2.5}, {2, 1.5}}};
    scene.balls = {{{0.7, 3.5}, {}, 1}, {{3, 3.4}, {0.5, 0}, 2}, {{5, 3}, {-1, 1}, 0.5}};
    for (BallIndex index = 0; Ball & ball : scene.balls) {
        ball.radius = radiusLike({{}, {}, 1, 0.2}, ball.mass);
        ball.color = paletteColor(index++);
    }
    return scene;
}

Scene galtonSetUp()
{
    constexpr double radius = 0.035;
    constexpr double spacing = 0.26; // m between pegs, and between bins.
    constexpr int rows = 8;
    const auto at = [](double x, double y) { return roundedToStep(Vec2{2 + x, y}, 0.0001); };
    Scene scene;
    scene.arena = {4, 4, Boundary::Walls};
    scene.editing = Editing::Now;
    scene.isFromSide = true;
    scene.restitution = scene.wallRestitution = 0.3;
    scene.walls = {{at(-1.3, 3.5), at(-0.07, 3.05)}, {at(1.3, 3.5), at(0.07, 3.05)}};
    for (int bin = -7; bin < 7; ++bin) {
        scene.walls.push_back({at((bin + 0.5) * spacing, 0), at((bin + 0.5) * spacing, 1.15)});
    }
    Random random(1);
    for (int ball = 0; ball < 120; ++ball) {
        const int row = ball / 24;
        const double x = (ball % 24 - 11.5) * 0.1 + random.between(-0.01, 0.01);
        scene.balls.push_back({at(x, 3.58 + 0.09 * row), {}, 0.01, radius, false, paletteColor(0)});
    }
    for (int row = 0; row < rows; ++row) {
        for (int peg = 0; peg <= row + 6; ++peg) {
            const Vec2 place = at((peg - (row + 6) / 2.0) * spacing, 2.85 - 0.21 * row);
            scene.balls.push_back({place, {}, 0.01, 0.05, true, 0x8a919c});
        }
    }
    return scene;
}

} // namespace carom
