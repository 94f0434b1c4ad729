#pragma once

#include "core/scene/Scene.h"
#include "core/timeline/Moment.h"

#include <QMap>
#include <QString>

#include <algorithm>
#include <numbers>

/// The textbook's results for each kind of scene in the course. They read a scene's fields, and call no engine.
namespace carom::test::theory {

using std::numbers::pi;
inline constexpr double degrees = 180 / pi;

using Values = QMap<QString, double>;

/// The end of a run.
struct End {
    std::vector<Vec2> velocities{}; ///< Empty where no formula gives them.
    Values values{};                ///< By name, or by a whole formula.
    Values scatter{};               ///< By formula: how far chance can take it from its value.
};
using Law = End (*)(const Scene&, Moment);

inline double energyOf(const Ball& ball, Vec2 velocity)
{
    return ball.mass * dot(velocity, velocity) / 2;
}

inline double totalEnergy(const Scene& scene)
{
    double sum = 0;
    for (const Ball& ball : scene.balls) {
        sum += energyOf(ball, ball.velocity);
    }
    return sum;
}

inline Vec2 centreVelocity(const Scene& scene)
{
    Vec2 momentum;
    double mass = 0;
    for (const Ball& ball : scene.balls) {
        momentum += ball.velocity * ball.mass;
        mass += ball.mass;
    }
    return momentum / mass;
}

inline double angleBetween(Vec2 a, Vec2 b)
{
    return std::abs(std::atan2(cross(a, b), dot(a, b))) * degrees;
}

inline double heightOnRamp(const Scene& scene)
{
    const Section& ramp = scene.sections.at(0);
    return (scene.balls[0].position.x - ramp.length) * std::sin(ramp.slope / degrees);
}

/// A quarter of a vibration while the spring closes, and e times that while it opens.
inline Values softContact(double k, double reducedMass, double speed, double e)
{
    const double duration = pi / 2 * (1 + e) * std::sqrt(reducedMass / k);
    const double impulse = (1 + e) * reducedMass * speed;
    return {{"contactTime'", duration},
            {"impulse'", impulse},
            {"meanForce'", impulse / duration},
            {"peakForce'", speed * std::sqrt(k * reducedMass)},
            {"compression'", speed * std::sqrt(reducedMass / k)}};
}

/// Balls 1 and 2 meet in straight flight.
inline End onePair(const Scene& scene, Moment moment)
{
    const Ball& a = scene.balls[0];
    const Ball& b = scene.balls[1];
    const Vec2 apart = b.position - a.position;
    const Vec2 closing = a.velocity - b.velocity;
    const double reach = a.radius + b.radius;
    const double offset = cross(unit(closing), apart);
    const double time = (dot(unit(closing), apart) - std::sqrt(reach * reach - offset * offset)) / length(closing);
    const Vec2 normal = scene.track ? Vec2{1, 0} : (apart - closing * time) / reach;

    const bool isDeepest = moment.stage() == ContactMoment::Stage::DeepestPoint;
    const double e = scene.stick || isDeepest ? 0 : scene.restitution;
    const double mu = a.mass * b.mass / (a.mass + b.mass);
    const double u = dot(closing, normal);
    const Vec2 impulse = normal * ((1 + e) * mu * u);
    End end{{a.velocity - impulse / a.mass, b.velocity + impulse / b.mass}, softContact(scene.stiffness, mu, u, e)};
    end.values.insert({{isDeepest ? "Eel'" : "Q'", mu * u * u * (1 - e * e) / 2}, {"t'", time}});
    return end;
}

inline End offRightWall(const Ball& ball, const Scene& scene)
{
    const auto [vx, vy] = ball.velocity;
    const double e = scene.wallRestitution;
    End end{{{-e * vx, vy}}, softContact(scene.stiffness, ball.mass, vx, e)};
    end.values["wallx'"] = (1 + e) * ball.mass * vx;
    return end;
}

inline End oneWall(const Scene& scene, Moment /*moment*/)
{
    return offRightWall(scene.balls[0], scene);
}

/// By the time that is asked for, friction has stopped cart 2.
inline End hitThenFriction(const Scene& scene, Moment moment)
{
    End end = onePair(scene, moment);
    const Vec2 lost = std::exchange(end.velocities[1], {});
    end.values = {{"outside'", -scene.balls[1].mass * lost.x}, {"heat'", energyOf(scene.balls[1], lost)}};
    return end;
}

inline End oneTrain(const Scene& scene, Moment /*moment*/)
{
    return {std::vector(scene.balls.size(), centreVelocity(scene))};
}

/// Of each of two carts that a spring parts, seen from their centre of mass.
inline double momentumFrom(const SpringRelease& spring, const Scene& scene)
{
    return std::sqrt(2 * spring.energy / (1 / scene.balls[spring.first].mass + 1 / scene.balls[spring.second].mass));
}

inline End recoil(const Scene& scene, Moment /*moment*/)
{
    const Vec2 kick{momentumFrom(scene.springs[0], scene), 0};
    return {{centreVelocity(scene) - kick / scene.balls[0].mass, centreVelocity(scene) + kick / scene.balls[1].mass}};
}

/// Cart 1 throws off cart 2, which is on its left.
inline End rocket(const Scene& scene, Moment moment)
{
    const std::vector<Ball>& carts = scene.balls;
    const double time = moment.time().value_or(0);
    const Vec2 kick{momentumFrom(scene.springs[0], scene), 0};
    const Vec2 before = centreVelocity(scene);
    const double flown = before.x * time + kick.x / carts[0].mass * (time - scene.springs[0].time);
    return {{before + kick / carts[0].mass, before - kick / carts[1].mass}, {{"x1'", carts[0].position.x + flown}}};
}

/// Equal masses swap velocities until none is faster than the one ahead.
inline End cradle(const Scene& scene, Moment /*moment*/)
{
    End end;
    std::ranges::transform(scene.balls, std::back_inserter(end.velocities), &Ball::velocity);
    std::ranges::sort(end.velocities, {}, &Vec2::x);
    return end;
}

/// The first collision is that of cart 2 with the wall.
inline End pushed(const Scene& scene, Moment moment)
{
    std::vector<Ball> carts = scene.balls;
    for (const Push& push : scene.pushes) {
        carts[push.ball].velocity.x += push.force * (push.until - push.from) / carts[push.ball].mass;
    }
    End end = moment.time() ? End{{carts[1].velocity}} : offRightWall(carts[1], scene);
    end.velocities.insert(end.velocities.begin(), carts[0].velocity);
    return end;
}

inline End rampThenHit(const Scene& scene, Moment moment)
{
    Scene atFoot = scene;
    atFoot.balls[0].velocity.x = std::sqrt(2 * scene.gravity * heightOnRamp(scene));
    const End hit = onePair(atFoot, moment);
    return {hit.velocities,
            {{"Q'", hit.values["Q'"]}, {"hmax1'", std::pow(hit.velocities[0].x, 2) / (2 * scene.gravity)}}};
}

inline End hitThenSkid(const Scene& scene, Moment moment)
{
    const End hit = onePair(scene, moment);
    return {hit.velocities,
            {{"slide2'", std::pow(hit.velocities[1].x, 2) / (2 * scene.sections[1].friction * scene.gravity)}}};
}

inline End hitThenSwing(const Scene& scene, Moment moment)
{
    const End hit = onePair(scene, moment);
    return {hit.velocities,
            {{"Q'", hit.values["Q'"]}, {"hmax2'", std::pow(hit.velocities[1].x, 2) / (2 * scene.gravity)}}};
}

/// Both go on falling while the gap between them closes.
inline End stackedDrop(const Scene& scene, Moment moment)
{
    Scene atHit = scene;
    Ball& lower = atHit.balls[0];
    Ball& upper = atHit.balls[1];
    const double speed = std::sqrt(2 * scene.gravity * (lower.position.x - lower.radius));
    const double gap = upper.position.x - lower.position.x - upper.radius - lower.radius;
    lower.velocity.x = speed - scene.gravity * gap / (2 * speed);
    upper.velocity.x = lower.velocity.x - 2 * speed;
    const End hit = onePair(atHit, moment);
    const auto rise = [&](std::size_t ball) { return std::pow(hit.velocities[ball].x, 2) / (2 * scene.gravity); };
    const double hitHeight =
        (speed + lower.velocity.x) / 2 * gap / (2 * speed); // The lower one goes back to the floor.
    return {moment.time() ? std::vector<Vec2>() : hit.velocities,
            {{"slide1'", hitHeight + rise(0)}, {"slide2'", rise(1)}}};
}

/// Galperin's count for a cart, a lighter one and one wall.
inline End galperin(const Scene& scene, Moment /*moment*/)
{
    const double arc = std::atan(std::sqrt(scene.balls[0].mass / scene.balls[1].mass));
    const double count = std::ceil(pi / arc - 1e-9) - 1;
    const double turned = 2 * arc * std::ceil(count / 2); // Every other collision is with the wall.
    const double start = scene.balls[1].velocity.x;
    const Vec2 light{std::abs(start * std::sin(turned)) / std::tan(arc), 0};
    const Vec2 heavy{start * std::cos(turned), 0};
    const double toWall = scene.balls[1].mass * (start - heavy.x) - scene.balls[0].mass * light.x;
    return {{light, heavy}, {{"collisions'", count}, {"wallx'", toWall}}};
}

/// Only the totals are certain. Each ball is put at its mean distance from the middle line.
inline End chaos(const Scene& scene, Moment /*moment*/)
{
    End end{{}, {{"E'", totalEnergy(scene)}, {"px'+wallx'", 0}}};
    int number = 0;
    for (const Ball& ball : scene.balls) {
        end.values["px'+wallx'"] += ball.mass * ball.velocity.x;
        end.values[QString("y%1'").arg(++number)] = 0.75 * scene.arena.height - ball.radius / 2;
    }
    return end;
}

/// Four standard errors of the mean of `count` values, since some hundred such means are checked.
inline double chance(double deviation, double count)
{
    return 4 * deviation / std::sqrt(count);
}

/// In two dimensions the mean energy is kT, and the speeds follow Rayleigh's distribution.
inline End equilibrium(const Scene& scene, Moment /*moment*/)
{
    const double kT = totalEnergy(scene) / scene.ballCount();
    const auto other =
        std::ranges::find_if(scene.balls, [&](const Ball& b) { return b.color != scene.balls[0].color; });
    End end;
    for (const auto& [kind, ball] :
         {std::pair(QString("A'"), scene.balls[0]), {"B'", other == scene.balls.end() ? scene.balls[0] : *other}}) {
        const auto count = static_cast<double>(std::ranges::count(scene.balls, ball.color, &Ball::color));
        end.values.insert({{"meanv" + kind, std::sqrt(pi * kT / ball.mass / 2)}, {"meanE" + kind, kT}});
        end.scatter.insert({{"meanv" + kind, chance(std::sqrt((2 - pi / 2) * kT / ball.mass), count)},
                            {"meanE" + kind, chance(kT, 2 * count)}}); // The fixed total halves the variance.
    }
    return end;
}

/// Einstein's D = kT/γ, with the drag of a thin gas on a smooth disk. The bounds hold 99.9 % of all walks.
inline End brownian(const Scene& scene, Moment moment)
{
    const Ball& small = scene.balls[1];
    const double kT = totalEnergy(scene) / scene.ballCount();
    const double density = (scene.ballCount() - 1) / (scene.arena.width * scene.arena.height);
    const double drag = 2 * (scene.balls[0].radius + small.radius) * density * std::sqrt(2 * pi * kT * small.mass);
    const auto quantile = [&](double share) {
        return std::sqrt(-4 * kT / drag * moment.time().value_or(0) * std::log(1 - share));
    };
    const QString distance = "sqrt((x1'-x1)*(x1'-x1)+(y1'-y1)*(y1'-y1))";
    End end = equilibrium(scene, moment);
    end.values.insert({{"v1'", end.values["meanvA'"]}, {distance, (quantile(0.9995) + quantile(0.0005)) / 2}});
    end.scatter[distance] = (quantile(0.9995) - quantile(0.0005)) / 2;
    return end;
}

/// The slowest mode of the diffusion equation, with Enskog's D for disks.
inline End diffusion(const Scene& scene, Moment moment)
{
    const double count = scene.ballCount();
    const double density = count / (scene.arena.width * scene.arena.height);
    const double diameter = scene.balls.front().radius + scene.balls.back().radius;
    const double packing = density * pi * diameter * diameter / 4;
    const double crowding = (1 - 7 * packing / 16) / std::pow(1 - packing, 2);
    const double d =
        std::sqrt(totalEnergy(scene) / count / scene.balls[0].mass / pi) / (2 * density * diameter * crowding);
    const double share =
        0.5 - 4 / (pi * pi) * std::exp(-d * std::pow(pi / scene.arena.width, 2) * moment.time().value_or(0));
    return {{}, {{"rightA'", share}}, {{"100*rightA'", 100 * chance(std::sqrt(share * (1 - share)), count / 2)}}};
}

/// No frame changes a velocity.
inline End passingThrough(const Scene& scene, Moment moment)
{
    const std::vector<Ball>& balls = scene.balls;
    const double flown = balls[0].velocity.x * moment.time().value_or(0);
    return {{balls[0].velocity, {}, {}}, {{"x1'", balls[0].position.x + flown}, {"x2'", balls[1].position.x}}};
}

/// One hit turns the pair back, a second undoes that, and the next frame finds it just touching.
inline End falseHits(const Scene& /*scene*/, Moment /*moment*/)
{
    return {{}, {{"collisions'", 2}}};
}

/// Equal balls, taken in turn where the first frame with an overlap finds them.
inline End lopsidedHit(const Scene& scene, Moment /*moment*/)
{
    const double speed = scene.balls[0].velocity.x;
    const double step = speed / scene.frameRate;
    const auto [ahead, aside] = scene.balls[1].position - scene.balls[0].position;
    const double reach = std::sqrt(std::pow(scene.balls[0].radius + scene.balls[1].radius, 2) - aside * aside);
    const double left = ahead - step * std::ceil((ahead - reach) / step);
    const double cosine = left / std::hypot(left, aside);
    return {{},
            {{"v2'", speed * cosine}, {"v3'", 2 * speed * cosine * (1 - cosine * cosine)}, {"E'", totalEnergy(scene)}}};
}

/// What follows from the velocities, under names that end in `prime`.
inline Values valuesOfMotion(const Scene& scene, const std::vector<Vec2>& velocities, const QString& prime)
{
    constexpr std::size_t mostNamed = 5;
    Values values;
    Vec2 momentum;
    for (std::size_t k = 0; k < velocities.size(); ++k) {
        const Ball& ball = scene.balls[k];
        // What the sums leave of a zero is rounding.
        const auto clean = [&](double v) { return std::abs(v) < 1e-12 * length(scene.balls[0].velocity) ? 0 : v; };
        const Vec2 v{clean(velocities[k].x), clean(velocities[k].y)};
        momentum += v * ball.mass;
        values["E" + prime] += energyOf(ball, v);
        values["moving" + prime] += v == Vec2{} ? 0 : 1;
        if (const QString n = QString::number(k + 1) + prime; k < mostNamed) {
            values.insert({{"vx" + n, v.x}, {"vy" + n, v.y}, {"v" + n, length(v)}, {"E" + n, energyOf(ball, v)}});
            values.insert({{"px" + n, ball.mass * v.x}, {"py" + n, ball.mass * v.y}, {"p" + n, ball.mass * length(v)}});
            values.insert(
                {{"angle" + n, std::atan2(v.y, v.x) * degrees}, {"turn" + n, angleBetween(ball.velocity, v)}});
        }
    }
    if (!velocities.empty()) {
        momentum = length(momentum) < 1e-12 * values["p1" + prime] ? Vec2{} : momentum;
        values.insert({{"px" + prime, momentum.x}, {"py" + prime, momentum.y}, {"p" + prime, length(momentum)}});
        values["theta" + prime] = angleBetween(velocities.front(), velocities.back());
    }
    return values;
}

inline Values valuesAtStart(const Scene& scene)
{
    std::vector<Vec2> velocities;
    std::ranges::transform(scene.balls, std::back_inserter(velocities), &Ball::velocity);
    Values values = valuesOfMotion(scene, velocities, {});
    values.insert({{"e", scene.restitution}, {"eWall", scene.wallRestitution}, {"g", scene.gravity}});
    values.insert({{"N", scene.ballCount()}, {"rate", scene.frameRate}, {"meanmA", scene.balls[0].mass}});
    int number = 0;
    for (const Ball& ball : scene.balls) {
        if (const QString n = QString::number(++number); values.contains("v" + n)) {
            values.insert(
                {{"m" + n, ball.mass}, {"r" + n, ball.radius}, {"x" + n, ball.position.x}, {"y" + n, ball.position.y}});
        }
        values["meanvA"] += length(ball.velocity) / scene.ballCount(); // Only a gas of one kind is asked for it.
        if (ball.color != scene.balls[0].color) {
            values["meanmB"] = ball.mass;
        }
    }
    if (!scene.sections.empty()) {
        values.insert({{"h1", heightOnRamp(scene)}, {"friction2", scene.sections.back().friction}});
    }
    if (!scene.pushes.empty()) {
        values.insert({{"push1", scene.pushes[0].force}, {"pushTime1", scene.pushes[0].until - scene.pushes[0].from}});
    }
    return values;
}

/// The law's end, with the values of the start and all that follow from the velocities.
inline End worked(Law law, Scene scene, Moment moment, bool centreOfMassFrame)
{
    const Vec2 drift = centreOfMassFrame ? centreVelocity(scene) : Vec2{};
    for (Ball& ball : scene.balls) {
        ball.velocity -= drift;
    }
    End end = law(scene, moment);
    end.values.insert(valuesAtStart(scene));
    end.values.insert(valuesOfMotion(scene, end.velocities, "'"));
    if (const auto seconds = moment.time()) {
        end.values["t'"] = *seconds;
    }
    return end;
}

} // namespace carom::test::theory
