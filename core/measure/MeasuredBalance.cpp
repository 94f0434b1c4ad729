#include "core/measure/MeasuredBalance.h"

#include "core/measure/VelocityChange.h"
#include "core/scene/Limits.h"
#include "core/scene/Scene.h"

#include <algorithm>

namespace carom {
namespace {

/// The share by which a good school experiment may be off. Most real recordings stay within it.
constexpr double usualDeviation = 0.03;

bool isLargeShare(Uncertain share)
{
    return share.value - 2 * share.error > usualDeviation;
}

/// A sum whose parts cancel but for the rounding of a fit is 0.
double unlessCancelled(double sum, double size)
{
    return std::abs(sum) > 1e-10 * size ? sum : 0;
}

struct SummedSide {
    MeasuredBalance::Side side;
    Vec2 momentum;
    Vec2 momentumError;
    double momentumSize = 0; ///< The sum of m|v|.
};

SummedSide sumOf(const MeasuredCollision& collision, FittedFlight MeasuredBody::* which,
                 const std::vector<double>& masses)
{
    SummedSide sum;
    auto& [side, momentum, momentumError, momentumSize] = sum;
    for (std::size_t body = 0; body < masses.size(); ++body) {
        const double mass = masses[body];
        const Vec2 velocity = (collision.bodies[body].*which).flight.velocity;
        const Vec2 error = (collision.bodies[body].*which).velocityError;
        side.velocities.push_back({Uncertain{velocity.x, error.x}, Uncertain{velocity.y, error.y}});
        side.speeds.push_back(amountOf(velocity, error));
        momentum += velocity * mass;
        momentumError = {std::hypot(momentumError.x, mass * error.x), std::hypot(momentumError.y, mass * error.y)};
        momentumSize += mass * length(velocity);
        side.energy.value += kineticEnergy(mass, velocity);
        // The second term is all that is left for a body at rest.
        side.energy.error = std::hypot(side.energy.error, mass * errorAlong(error, velocity),
                                       mass * errorAlong(error, error) / std::numbers::sqrt2);
    }
    momentum = {unlessCancelled(momentum.x, momentumSize), unlessCancelled(momentum.y, momentumSize)};
    side.momentum = {Uncertain{momentum.x, momentumError.x}, Uncertain{momentum.y, momentumError.y}};
    side.momentumAmount = amountOf(momentum, momentumError);
    return sum;
}

/// Bodies that are pushed apart have next to none before.
double baseOf(const SummedSide& before, const SummedSide& after)
{
    return before.momentumSize > after.momentumSize / 4 ? before.momentumSize : after.momentumSize;
}

/// The error is that of the change alone, which is what tells whether there is one.
Uncertain momentumChangeOf(const SummedSide& before, const SummedSide& after)
{
    const double size = baseOf(before, after);
    const Vec2 errors{std::hypot(before.momentumError.x, after.momentumError.x),
                      std::hypot(before.momentumError.y, after.momentumError.y)};
    const auto [change, error] = amountOf(after.momentum - before.momentum, errors);
    return size > 0 ? Uncertain{unlessCancelled(change, size) / size, error / size} : Uncertain();
}

std::optional<Uncertain> energyConvertedOf(Uncertain before, Uncertain after)
{
    if (before.value <= std::max(2 * before.error, 0.01 * after.value)) {
        return std::nullopt;
    }
    const double kept = after.value / before.value;
    return Uncertain{unlessCancelled(1 - kept, 1), std::hypot(after.error, kept * before.error) / before.value};
}

/// Whether the momentum would be kept if one velocity had the other sign, as when a gate's minus is forgotten.
bool lacksOneSign(const MeasuredCollision& collision, const std::vector<double>& masses, Vec2 change, double size)
{
    for (std::size_t body = 0; body < masses.size(); ++body) {
        const auto& [before, after] = collision.bodies[body];
        for (const Vec2 velocity : {before.flight.velocity, -after.flight.velocity}) {
            if (length(change + velocity * (2 * masses[body])) <
                std::min(2 * usualDeviation * size, length(change) / 3)) {
                return true;
            }
        }
    }
    return false;
}

std::vector<LikelyCause> causesOfChange(const MeasuredCollision& collision, const std::vector<double>& masses,
                                        const SummedSide& before, const SummedSide& after)
{
    using enum LikelyCause::Kind;
    if (masses.size() == 1) {
        return {{Wall}};
    }
    const Vec2 change = after.momentum - before.momentum;
    const bool isTyped = before.momentumError == Vec2{} && collision.before == collision.after;
    std::vector<LikelyCause> causes;
    if (dot(velocityChangeOf(collision.bodies[0]), velocityChangeOf(collision.bodies[1])) > 0 ||
        (isTyped && lacksOneSign(collision, masses, change, std::max(before.momentumSize, after.momentumSize)))) {
        causes.push_back({Direction});
    }
    // No mass explains a change across the impulse.
    const Vec2 normal = impulseDirectionOf(collision);
    const std::optional<Uncertain> ratio = massRatioOf(collision);
    if (ratio && std::abs(dot(change, normal)) > std::abs(cross(change, normal))) {
        causes.push_back({MassRatio, *ratio});
    }
    causes.push_back({OuterForce});
    return causes;
}

} // namespace

std::optional<MeasuredBalance> balanceOf(const MeasuredCollision& collision, const Masses& masses)
{
    std::vector<double> known;
    for (const std::optional<double>& mass : masses) {
        if (known.size() < collision.bodies.size()) {
            if (!mass || !limits::isBetween(*mass, limits::minMass, limits::maxMass)) {
                return std::nullopt;
            }
            known.push_back(*mass);
        }
    }
    if (known.empty()) {
        return std::nullopt;
    }
    const SummedSide before = sumOf(collision, &MeasuredBody::before, known);
    const SummedSide after = sumOf(collision, &MeasuredBody::after, known);
    MeasuredBalance balance{before.side,
                            after.side,
                            momentumChangeOf(before, after),
                            energyConvertedOf(before.side.energy, after.side.energy),
                            collision.restitution,
                            {},
                            baseOf(before, after)};
    if (isLargeShare(balance.momentumChange)) {
        balance.causes = causesOfChange(collision, known, before, after);
    }
    // A gain that only a wrong mass gives leaves e below 1.
    const auto [earlier, earlierError] = before.side.energy;
    const auto [later, laterError] = after.side.energy;
    const bool gains = later > 0 && isLargeShare({1 - earlier / later, std::hypot(earlierError, laterError) / later});
    if (gains && known.size() == 2 &&
        (!collision.restitution || collision.restitution->value - 2 * collision.restitution->error > 1)) {
        balance.causes.push_back({LikelyCause::Kind::PushedApart});
    }
    return balance;
}

std::optional<MeasuredCollision> collisionAtGates(const GateTable& table, const GateRun& run)
{
    const double flag = table.flagLength.value_or(0);
    if (table.readsTimes && !(flag > 0)) {
        return std::nullopt;
    }
    std::vector<FittedFlight> flights;
    for (const std::optional<double>& reading : run.readings) {
        if (!reading) {
            return std::nullopt;
        }
        const double velocity = *reading == 0 ? 0 : table.readsTimes ? flag / *reading : *reading;
        if (!(std::abs(velocity) <= limits::maxSpeed)) {
            return std::nullopt;
        }
        flights.push_back({{{}, {velocity, 0}, {}}, {}});
    }
    MeasuredCollision collision;
    collision.bodies = {{flights[0], flights[2]}, {flights[1], flights[3]}};
    collision.restitution = restitutionOf(collision);
    return collision;
}

} // namespace carom
