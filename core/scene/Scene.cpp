#include "core/scene/Scene.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace carom {

namespace {

// Each has a contrast of at least 3:1 on white; the first four are safe for colour-blind viewers.
constexpr std::array<Rgb, 8> palette{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0x7a52cc, 0xa67c00, 0xc2294b, 0x2b8c9e};

} // namespace

double Rules::softestStiffness() const
{
    double softest = stiffness;
    for (const Bumper& bumper : bumpers) {
        softest = std::min(softest, bumper.stiffness.value_or(rigid));
    }
    return softest;
}

void copyAppearance(const Ball& model, Ball& ball)
{
    ball.name = model.name;
    ball.color = model.color;
    ball.look = model.look;
}

Scene withLabelsOf(const Scene& model, Scene scene, const std::vector<BallIndex>& origins)
{
    scene.units = model.units;
    scene.editing = model.editing;
    scene.sizeFollowsMass = model.sizeFollowsMass;
    for (std::size_t ball = 0; ball < origins.size(); ++ball) {
        if (origins[ball] < model.ballCount()) {
            copyAppearance(model.balls[origins[ball]], scene.balls[ball]);
        }
    }
    return scene;
}

bool moveAlike(const Scene& a, const Scene& b)
{
    return a.rules() == b.rules() && std::ranges::equal(a.balls, b.balls, [](Ball one, const Ball& other) {
               copyAppearance(other, one);
               return one == other;
           });
}

std::vector<BallIndex> firstBalls(std::size_t count)
{
    std::vector<BallIndex> balls(count);
    std::iota(balls.begin(), balls.end(), 0);
    return balls;
}

std::vector<BallIndex> ballsFromLeft(const Scene& scene)
{
    std::vector<BallIndex> order = firstBalls(scene.balls.size());
    std::ranges::stable_sort(order, {}, [&](BallIndex ball) { return scene.balls[ball].position.x; });
    return order;
}

double movingMass(const Scene& scene)
{
    double mass = 0;
    for (const Ball& ball : scene.balls) {
        mass += ball.fixed ? 0 : ball.mass;
    }
    return mass;
}

bool convertsEnergy(const Scene& scene)
{
    const auto isLossy = [](const Bumper& bumper) {
        return bumper.restitution.value_or(1) < 1 || bumper.stick.value_or(false);
    };
    return scene.restitution < 1 || hasLossyWalls(scene) || scene.stick || !scene.springs.empty() ||
           hasOutsideForces(scene) || std::ranges::any_of(scene.bumpers, isLossy);
}

bool isIsolated(const Scene& scene)
{
    return !hasAnyWalls(scene) && std::ranges::none_of(scene.balls, &Ball::fixed) && !hasOutsideForces(scene);
}

Vec2 onTrackIfAny(const Scene& scene, Vec2 position)
{
    return scene.track ? Vec2{position.x, scene.arena.centre().y} : position;
}

Rgb paletteColor(BallIndex ball)
{
    return palette[ball % palette.size()];
}

Rgb freshColor(const Scene& scene)
{
    // Balls that are added one by one stay apart for longer than the palette would let them.
    std::vector<Rgb> colors(palette.begin(), palette.end());
    colors.insert(colors.end(), {0x27408b, 0x808a1e, 0xb23fb2, 0x5f6b76});
    return std::ranges::min(colors, {},
                            [&](Rgb color) { return std::ranges::count(scene.balls, color, &Ball::color); });
}

double energyIn(const std::vector<SpringRelease>& springs)
{
    double energy = 0;
    for (const SpringRelease& spring : springs) {
        energy += spring.energy;
    }
    return energy;
}

} // namespace carom
