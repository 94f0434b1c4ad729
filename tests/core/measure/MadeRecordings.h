#pragma once

// Recordings from closed formulas, which share no code with the analysis or the engine.

#include "core/measure/Motion.h"
#include "core/scene/Random.h"

#include <algorithm>
#include <functional>

namespace carom::test {

inline double normalDraw(Random& random)
{
    const double size = std::sqrt(-2 * std::log(1 - random.between(0, 1)));
    return size * std::cos(random.between(0, 2 * std::numbers::pi));
}

using TruePath = std::function<Vec2(double time)>;

struct MadeSensor {
    double rate = 50;       ///< Hz.
    double duration = 2;    ///< s.
    double noise = 0.0005;  ///< m.
    double memory = 0;      ///< The correlation of neighbouring errors.
    double rounding = 0;    ///< m.
    double timeDecimal = 0; ///< s.
    double lostShare = 0;
    bool isInPlane = false;

    MeasuredMotion record(const std::vector<TruePath>& paths, Random& random) const
    {
        const auto rounded = [](double value, double step) {
            return step > 0 ? std::round(value / step) * step : value;
        };
        MeasuredMotion motion{{}, isInPlane};
        for (const TruePath& path : paths) {
            MeasuredPath& body = motion.bodies.emplace_back();
            const auto draw = [&] { return Vec2{normalDraw(random), isInPlane ? normalDraw(random) : 0} * noise; };
            Vec2 error = draw();
            for (int row = 0; row <= duration * rate; ++row) {
                error = error * memory + draw() * std::sqrt(1 - memory * memory);
                const Vec2 seen = path(row / rate) + error;
                if (random.between(0, 1) >= lostShare) {
                    body.times.push_back(rounded(row / rate, timeDecimal));
                    body.positions.push_back({rounded(seen.x, rounding), rounded(seen.y, rounding)});
                }
            }
        }
        return motion;
    }
};

/// Two bodies whose centres are 0.1 m apart as they collide, or the first alone against a wall.
struct MadeHit {
    std::array<double, 2> masses{0.25, 0.5};
    std::array<Vec2, 2> before{{{0.6, 0}, {0, 0}}};
    double restitution = 0.8;
    double time = 1.007;
    Vec2 normal{1, 0};
    double slowing = 0; ///< m/s².
    Vec2 fall{};        ///< m/s².
    double contact = 0; ///< s of a spring's half sine of force; for magnets, the s in which 96 % of the impulse passes.
    bool isMagnetic = false;
    bool isAgainstWall = false;
    double drag = 0; ///< 1/s: the share of its speed that a body loses in a second, in place of `slowing`.

    Vec2 after(std::size_t body) const
    {
        if (isAgainstWall) {
            return before[0] - normal * ((1 + restitution) * dot(before[0], normal));
        }
        const double impulse = (1 + restitution) * dot(before[0] - before[1], normal) / (1 / masses[0] + 1 / masses[1]);
        return before.at(body) + normal * ((body == 0 ? -impulse : impulse) / masses.at(body));
    }

    /// s by which a soft contact cuts the corner, for each m/s of change.
    double cornerAt(double delay) const
    {
        const double away = std::abs(delay);
        if (isMagnetic) {
            return contact / 8 * std::log1p(std::exp(-8 * away / contact));
        }
        const double radian = contact / std::numbers::pi;
        return 2 * away < contact ? (contact / 2 - away - radian * std::cos(away / radian)) / 2 : 0;
    }

    Vec2 placeAt(std::size_t body, double at) const
    {
        const Vec2 velocity = at < time ? before.at(body) : after(body);
        const double delay = drag > 0 ? -std::expm1(-drag * (at - time)) / drag : at - time;
        const double moving = slowing > 0 ? std::min(delay, length(velocity) / slowing) : delay;
        const Vec2 acceleration = fall - unit(velocity) * slowing;
        return Vec2{1, 0} + normal * (body == 0 ? 0 : 0.1) + velocity * moving + acceleration * (moving * moving / 2) +
               (after(body) - before.at(body)) * cornerAt(at - time);
    }

    std::vector<TruePath> paths() const
    {
        std::vector<TruePath> all{[*this](double at) { return placeAt(0, at); }};
        if (!isAgainstWall) {
            all.emplace_back([*this](double at) { return placeAt(1, at); });
        }
        return all;
    }
};

inline MadeHit randomHit(Random& random, bool isInPlane)
{
    MadeHit hit;
    hit.masses = {random.between(0.2, 0.6), random.between(0.2, 0.6)};
    hit.before = {{{random.between(0.4, 0.9), 0}, {random.below(2) == 0 ? 0 : random.between(-0.6, 0.1), 0}}};
    hit.restitution = std::clamp(random.between(-0.2, 1.1), 0.0, 1.0);
    hit.time = random.between(0.9, 1.1);
    hit.slowing = random.between(0, 0.06);
    if (isInPlane) {
        const double turn = random.between(0, 2 * std::numbers::pi);
        hit.before = {rotated(hit.before[0], turn), rotated(hit.before[1], turn + random.between(-0.3, 0.3))};
        hit.normal = rotated({1, 0}, turn + random.between(-0.8, 0.8));
    }
    return hit;
}

/// A body on a line that starts from rest. Each change is the time of its middle, its m/s and its s.
inline TruePath pathWithChanges(double start, std::vector<std::array<double, 3>> changes)
{
    return [start, changes = std::move(changes)](double time) {
        double x = start;
        for (const auto& [middle, change, duration] : changes) {
            x += change * (std::max(0.0, time - middle) + MadeHit{.contact = duration}.cornerAt(time - middle));
        }
        return Vec2{x, 0};
    };
}

/// A table as it is typed, with a row for each second.
inline MeasuredMotion typedTable(const std::vector<std::vector<double>>& columns)
{
    MeasuredMotion motion;
    for (const std::vector<double>& column : columns) {
        MeasuredPath& body = motion.bodies.emplace_back();
        for (const double x : column) {
            body.times.push_back(static_cast<double>(body.times.size()));
            body.positions.push_back({x, 0});
        }
    }
    return motion;
}

} // namespace carom::test
